import { type ChangeSpec, GermaneError } from '@germane/core';
import type { Command } from '../command.js';
import { readInput } from '../inputs.js';
import type { ReadingSession } from '../session.js';

export interface ChangeFlags {
  readonly staged?: boolean;
  readonly base?: string;
  readonly diff?: string;
  readonly sarif?: boolean;
}

/** The ways to name a change. `verb` is what the command does to it. */
export function withChangeFlags(command: Command, verb: string): Command {
  return command
    .argument('[revision]', 'a commit, A..B or A...B (default: all uncommitted work, new files included)')
    .option('--staged', `${verb} what is staged`)
    .option('--base <branch>', `${verb} everything since the merge base with this branch`)
    .option('--diff <file>', `${verb} a unified diff; - reads stdin`);
}

export function checkChangeFlags(command: Command, revision: string | undefined, flags: ChangeFlags): void {
  const { staged, base, diff, sarif } = flags;
  const given = Object.entries({ 'a revision': revision, '--staged': staged, '--base': base, '--diff': diff })
    .filter(([, value]) => value !== undefined)
    .map(([name]) => name);
  if (given.length > 1)
    throw new GermaneError('usage', `The change is named more than once: by ${given.join(' and ')}.`, 'Give only one.');
  if (sarif && command.optsWithGlobals().json)
    throw new GermaneError('usage', '--sarif and --json both take stdout.', 'Give only one.');
}

export async function changeOf(
  revision: string | undefined,
  { staged, base, diff }: ChangeFlags,
  session: ReadingSession,
): Promise<ChangeSpec> {
  if (revision !== undefined) return { kind: 'revisions', range: revision };
  if (base !== undefined) return { kind: 'branch', base };
  if (diff !== undefined) return { kind: 'patch', patch: await readInput(diff, session) };
  return { kind: staged ? 'staged' : 'uncommitted' };
}
