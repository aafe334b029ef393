import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { codeOf } from '@germane/core';
import { Argument } from 'commander';
import { CLIENT_IDS, type ClientId, MOMENTS, type Moment } from '../agents/names.js';
import type { Command } from '../command.js';
import { failureOf } from '../failure.js';
import { type GlobalOptions, openReader } from '../open.js';
import { printJson, printWarning } from '../terminal.js';

export function hookCommand(program: Command): void {
  const command = program
    .command('hook')
    .description("answer an agent's hook with what its turn broke; `setup --hook` installs it")
    .addArgument(new Argument('<client>', 'whose JSON is on stdin').choices(CLIENT_IDS))
    .addArgument(new Argument('<moment>', 'of the turn').choices(MOMENTS))
    .examples(`echo '{"session_id":"1"}' | germane hook claude end`)
    .action(async (client: ClientId, moment: Moment) => {
      const globals = command.optsWithGlobals<GlobalOptions>();
      try {
        const { answerHook } = await import('../agents/turn.js');
        const reply = await answerHook(client, moment, await text(process.stdin), (directory) =>
          openReader(globals, resolve(globals.C ?? directory ?? '.'), { needsGit: true }),
        );
        if (reply) printJson(reply);
      } catch (error) {
        // The status stays 0, so that the agent goes on. A hook for all projects also runs in folders that have no git.
        if (codeOf(error) === 'not-a-repository') return;
        printWarning(`The turn was not checked. ${(await failureOf(error)).message}`);
      }
    });
}
