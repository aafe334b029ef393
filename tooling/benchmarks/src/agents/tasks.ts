import { readFileSync } from 'node:fs';

export interface Task {
  readonly id: string;
  readonly repo: string;
  readonly commit: string;
  /** One file of a later commit, which is left uncommitted for a review. */
  readonly change?: { readonly commit: string; readonly path: string };
  readonly task: string;
  /** A right answer matches every one of these patterns, and none of `mustNot`. */
  readonly must: readonly string[];
  readonly mustNot: readonly string[];
}

export const WAYS = ['shell', 'tools'] as const;

const SET_NAMES = ['agents', 'agents.more', 'agents.larger', 'agents.larger.held-out'];

export const TASK_SETS: readonly (readonly Task[])[] = SET_NAMES.map((name) =>
  readLines(new URL(`../../cases/${name}.jsonl`, import.meta.url)),
);

export function readLines<T>(file: string | URL): T[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
