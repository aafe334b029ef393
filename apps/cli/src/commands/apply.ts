import { GermaneError } from '@germane/core';
import type { Applied, ApplyOptions } from '@germane/engine';
import type { Command } from '../command.js';
import { readInput, wholeNumber } from '../inputs.js';
import { type Session } from '../session.js';
import { printToStderr } from '../terminal.js';
import { changeNote, diffText } from '../views/changes.js';

interface ApplyFlags {
  readonly fromLog?: number;
  readonly in?: string;
  readonly dryRun?: boolean;
  readonly force?: boolean;
}

export const FORCE = 'only warn of stand-in comments and of code blocks that cannot be written';

export function applyCommand(program: Command): void {
  program
    .command('apply')
    .description("apply the edits in a model's reply: every one or none")
    .argument('[file]', 'the reply, with SEARCH/REPLACE blocks, diffs or whole files; - reads stdin')
    .option('--from-log <id>', 'take the reply to a past request instead', wholeNumber)
    .option('--in <file>', 'the file for edits that name none')
    .option('--dry-run', 'show the diff, and write nothing')
    .option('--force', FORCE)
    .examples('germane apply reply.md --dry-run', 'pbpaste | germane apply -')
    .run(async (session, file: string | undefined, flags: ApplyFlags) => {
      const { engine, signal, show } = session;
      const { dryRun, force } = flags;
      const result = await engine.apply({ ...(await replyOf(file, flags, session)), dryRun, force, signal });
      show(result, ({ files }) => diffText(files));
      printToStderr(appliedNote(result, 'Leave out --dry-run to write them.'));
    });
}

async function replyOf(file: string | undefined, flags: ApplyFlags, session: Session): Promise<ApplyOptions> {
  const { fromLog } = flags;
  if (file !== undefined && fromLog === undefined)
    return { reply: await readInput(file, session), defaultPath: flags.in };
  if (file !== undefined || fromLog === undefined)
    throw new GermaneError(
      'usage',
      'It is not clear which reply to apply.',
      'Give a file, - for stdin, or --from-log.',
    );
  const { answer, finish, pack } = await session.engine.log.get(fromLog);
  if (!answer)
    throw new GermaneError('not-found', `Request ${fromLog} has no reply.`, 'Only a request with --send has one.');
  return { reply: answer, finish, pack, defaultPath: flags.in };
}

export function undoCommand(program: Command): void {
  program
    .command('undo')
    .description('take back the last applied change, unless its files have changed since')
    .examples('germane undo')
    .run(
      async ({ engine, show }) => {
        const result = await engine.undo();
        show(result, ({ files }) => diffText(files));
        printToStderr(changeNote('Restored', result));
      },
      { toUndo: true },
    );
}

export function appliedNote(result: Applied, howToWrite: string): string {
  return result.applied
    ? `${changeNote('Changed', result)} \`germane undo\` takes it back.`
    : `${changeNote('The edits would change', result)} ${howToWrite}`;
}
