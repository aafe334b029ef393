import { groupBy } from '@germane/core';
import { maskText } from '../secrets/mask.js';

export interface CommitSummary {
  readonly id: string;
  /** The author's date, as YYYY-MM-DD. */
  readonly date: string;
  readonly subject: string;
}

export interface Commit extends CommitSummary {
  readonly parent?: string;
  /** The changed files that the gate lets through by name. Empty for the commit at which a shallow clone is cut. */
  readonly paths: readonly string[];
}

const MAX_SUBJECT = 200;

/** From a line that starts with the id and the date, and one with the subject. */
export async function gateSummary(head: string): Promise<CommitSummary> {
  const [facts = '', subject = ''] = head.split('\n');
  const [id = '', date = ''] = facts.split(' ');
  const { text } = await maskText(subject);
  return { id, date, subject: text.length > MAX_SUBJECT ? `${[...text].slice(0, MAX_SUBJECT).join('')}…` : text };
}

/** Arguments for git that list so many commits, without merges. */
export function newest(limit: number): string[] {
  return ['--no-merges', `--max-count=${Math.min(Math.max(0, Math.floor(limit)), 2 ** 30)}`];
}

/**
 * The ids of rows that hold an id and its parent's. Where dates are equal or wrong, git may list a parent before its
 * child, and `--date-order` mends that only by reading the whole history.
 */
export function childrenFirst(rows: readonly (readonly string[])[]): string[] {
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
