import { homedir } from 'node:os';
import type { Check, Engine } from '@germane/engine';
import type { Command } from '../command.js';
import { printable, resultColours } from '../terminal.js';

export function doctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('say what works, what is missing and how to get it')
    .argument('[path]', 'say why this file is or is not indexed')
    .examples('germane doctor', 'germane doctor dist/bundle.js')
    .run(async ({ engine, show }, path: string | undefined) => {
      const own = await engine.doctor(path);
      const diagnosis = { ...own, checks: [...own.checks, ...(path === undefined ? await ownChecks(engine) : [])] };
      show(diagnosis, ({ checks }) => checks.map(checkText).join('\n'));
      if (diagnosis.checks.some(({ status }) => status === 'broken')) process.exitCode = 1;
    });
}

/** The checks of what only the command line has. */
async function ownChecks(engine: Engine): Promise<Check[]> {
  const [{ serviceCheck }, { agentChecks }] = await Promise.all([
    import('../service/check.js'),
    import('../agents/agent-checks.js'),
  ]);
  return [await serviceCheck(engine), ...agentChecks({ root: engine.root, home: homedir(), env: process.env })];
}

function checkText({ id, status, detail, remedy }: Check): string {
  const { green, yellow, red } = resultColours;
  const colour = { ok: green, missing: yellow, broken: red }[status];
  return `${colour(status.padEnd(8))} ${id.padEnd(13)} ${printable(remedy ? `${detail.replace(/\.$/, '')}. ${remedy}` : detail)}`;
}
