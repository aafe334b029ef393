import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { memoizeWeakly } from '@germane/core';
import type { RepositoryCopy } from './repository-copy.js';
import type { Sample } from './samples.js';
import { median } from './table.js';

export const COMMANDS_PER_FIGURE = 7;

const CLI = fileURLToPath(new URL('../../../../apps/cli/bin/germane.js', import.meta.url));

export function germane({ root }: RepositoryCopy, ...args: string[]): string[] {
  return [process.execPath, CLI, '-C', root, ...args];
}

/** A whole command's time in milliseconds. It throws if the command fails, but gives NaN if `excuse` matches its stderr. */
export function time(
  copy: RepositoryCopy,
  [program = '', ...args]: readonly string[],
  { env = copy.env, excuse }: { env?: NodeJS.ProcessEnv; excuse?: RegExp } = {},
): number {
  const started = performance.now();
  const { status, stderr, error } = spawnSync(program, args, { env, maxBuffer: 1 << 28 });
  const ms = performance.now() - started;
  if (status === 0) return ms;
  if (excuse?.test(`${stderr}`)) return Number.NaN;
  throw new Error(`${[program, ...args].join(' ')} failed: ${error ?? stderr}`);
}

/** The requests that every figure for a whole command is made of. */
export function commandSamples(copy: RepositoryCopy): readonly Sample[] {
  return copy.samples.slice(0, COMMANDS_PER_FIGURE);
}

/** The median time of the peer's commands on a warm index. */
export function peerTime(copy: RepositoryCopy, commands: readonly string[][]): number | undefined {
  const { peer } = copy.plan;
  if (!peer) return undefined;
  if (!existsSync(join(copy.peerRoot, '.codegraph'))) time(copy, [peer, 'init', '--yes', copy.peerRoot]);
  return median(commands.map((args) => time(copy, [peer, ...args])));
}

/** The peer's figure for most rows, measured once: `explore` with the words of the same samples. */
export const exploreTime = memoizeWeakly((copy: RepositoryCopy): number | undefined =>
  peerTime(
    copy,
    commandSamples(copy).map(({ words }) => ['explore', '-p', copy.peerRoot, words]),
  ),
);

export function heading({ plan }: RepositoryCopy, title: string): string[] {
  return plan.peer ? [title, 'Germane', 'CodeGraph', 'Ratio'] : [title, 'Germane'];
}
