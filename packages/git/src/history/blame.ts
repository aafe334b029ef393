import type { LineRange } from '@germane/core';
import type { Git } from '../git.js';

/** A commit that last changed some lines. */
export interface Authorship {
  readonly id: string;
  /** The author's date in UTC, as YYYY-MM-DD. */
  readonly date: string;
  readonly lines: number;
}

/**
 * The commits that wrote some lines of a file as it is in `tip`, those with most lines first. Changes of white space do
 * not count. Lines that are older than a shallow clone are left out, since git gives them to its oldest commit.
 */
export async function blame(
  git: Git,
  tip: string,
  path: string,
  { startLine, endLine }: LineRange,
  signal?: AbortSignal,
): Promise<Authorship[]> {
  const isShallow = (await git.run(['rev-parse', '--is-shallow-repository'], { signal })).trim() === 'true';
  // Without `--root`, git marks the lines of a commit that has no parent as a boundary.
  const options = [
    '--line-porcelain',
    '-w',
    '--no-textconv',
    '--no-ignore-revs-file',
    isShallow ? '--no-root' : '--root',
  ];
  const output = await git.run(['blame', ...options, '-L', `${startLine},${endLine}`, tip, '--', path], { signal });
  const commits = new Map<string, Authorship>();
  for (const [record, id = '', text = ''] of output.matchAll(/^([\da-f]{40,64}) \d+ \d+[\s\S]*?\n\t([^\n]*)/gm)) {
    if (!/\w/.test(text) || record.includes('\nboundary\n')) continue;
    const date = new Date(1000 * Number(/\nauthor-time (-?\d+)/.exec(record)?.[1] ?? 0)).toISOString().slice(0, 10);
    commits.set(id, { id, date, lines: (commits.get(id)?.lines ?? 0) + 1 });
  }
  return [...commits.values()].sort((a, b) => b.lines - a.lines);
}
