import { groupBy } from '@germane/core';
import type { Git } from '../git.js';

export interface CommitSummary {
  readonly id: string;
  /** The author's date, as YYYY-MM-DD. */
  readonly date: string;
  readonly subject: string;
}

export interface Commit extends CommitSummary {
  readonly parent?: string;
  /** The changed files. Empty for the commit at which a shallow clone is cut. */
  readonly paths: readonly string[];
}

/** Starts a `git log` whose output no setting can change, and which runs no signature checker or converter. */
const LOG: readonly string[] = [
  'log',
  '--no-show-signature',
  '--no-notes',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--encoding=UTF-8',
  '--diff-algorithm=myers',
  '--ignore-submodules=dirty',
  '-O/dev/null',
  '--root',
];

/** The ids of the newest commits that lead to `tip`, without merges. */
export async function listCommits(git: Git, tip: string, limit: number, signal?: AbortSignal): Promise<string[]> {
  const count = Math.min(Math.max(0, Math.floor(limit)), 2 ** 30);
  const output = await git.run(['rev-list', '--parents', '--no-merges', `--max-count=${count}`, tip, '--'], { signal });
  const rows = output.split('\n').slice(0, -1);
  return childrenFirst(rows.map((row) => row.split(' ')));
}

/** `isCut` marks the commit at which a shallow clone ends, whose changes are not known. */
export async function describeCommits(
  git: Git,
  ids: readonly string[],
  signal?: AbortSignal,
): Promise<{ commit: Commit; isCut: boolean }[]> {
  const format = ['-z', '--name-only', '--no-renames', '--date=short', '--format=%x00%H %ad %P %D%n%s'];
  // With no ref to show, the decoration is only ever "grafted".
  const args = [...LOG, ...format, '--decorate-refs=refs/none', '--no-walk=unsorted', '--stdin', '--'];
  const log = await git.run(args, { input: `${ids.join('\n')}\n`, signal });
  const records = log.split(/(?:^|\0)\0(?=[0-9a-f]{40,64} )/).slice(1);
  return records.map((record) => {
    const [head = '', ...names] = record.replace('\0\n', '\0').split('\0');
    const [facts = '', subject = ''] = head.split('\n');
    const [id = '', date = ''] = facts.split(' ');
    const parent = /^\S+ \S+ ([\da-f]{40,64}) /.exec(facts)?.[1];
    const isCut = facts.includes('grafted');
    return { commit: { id, date, subject, parent, paths: isCut ? [] : names.filter(Boolean) }, isCut };
  });
}

/** `selection` holds the arguments with which `git log` lists the commits. */
export function commitMessages(
  git: Git,
  selection: readonly string[],
  limit: number,
  signal?: AbortSignal,
): Promise<string[]> {
  return git.fields([...LOG, '-z', '--format=%B', `--max-count=${limit}`, ...selection, '--'], { signal });
}

/**
 * Orders the commits of `[id, parent]` rows so that each child precedes its parent. Where dates are equal or wrong, git
 * may not, and `--date-order` would read the whole history.
 */
function childrenFirst(rows: readonly (readonly string[])[]): string[] {
  const children = groupBy(rows, ([, parent]) => parent);
  const ids = new Set<string>();
  const add = ([id = '']: readonly string[]): void => {
    if (ids.has(id)) return;
    for (const child of children.get(id) ?? []) add(child);
    ids.add(id);
  };
  for (const row of rows) add(row);
  return [...ids];
}
