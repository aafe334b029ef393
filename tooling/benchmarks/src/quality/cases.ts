import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

interface Named {
  readonly id: string;
  /** `owner/name` on GitHub, or `registry/name` for the releases of a package. */
  readonly repo: string;
  readonly commit: string;
  /** The only folder of the repository that is checked out. */
  readonly root?: string;
}

/** Any one of the lines will do. */
export interface GoldLines {
  readonly path: string;
  readonly lines: readonly number[];
}

/** `commit` is reviewed without its edit to one file. */
export interface ReviewCase extends Named {
  readonly task: 'review';
  readonly base: string;
  readonly withheld: string;
  /** Reviewed in place of `commit`, on a clean work tree. */
  readonly patch?: string;
  readonly gold: readonly GoldLines[];
}

/** The lines that `commit` went on to edit are selected, and its message is the instruction. */
export interface EditCase extends Named {
  readonly task: 'edit';
  readonly base: string;
  readonly path: string;
  readonly selection: readonly [number, number];
  /** Stands in for the commit's message. */
  readonly instruction?: string;
  readonly gold: readonly (GoldLines & { readonly name: string; readonly group: 'new' | 'used' })[];
}

/** A `search` query is a phrase or a name, a `locate` query a bug report, an `ask` query either, and an `explore` query a task. */
export interface QueryCase extends Named {
  readonly task: 'search' | 'locate' | 'ask' | 'explore';
  readonly query: string;
  /** The texts that an agent would grep for, in an `explore` case. */
  readonly find?: readonly string[];
  readonly gold: readonly { readonly path: string; readonly start?: number; readonly end?: number }[];
}

/** A method whose name also means something else. A compiler has sorted the name's uses, each written `path:line`. */
export interface CallersCase extends Named {
  readonly task: 'callers';
  readonly name: string;
  readonly path: string;
  readonly line: number;
  /** The uses that mean this method. */
  readonly gold: readonly string[];
  /** The uses that mean something else. */
  readonly others: readonly string[];
}

export type Case = ReviewCase | EditCase | QueryCase | CallersCase;

const TASKS = ['review', 'edit', 'search', 'locate', 'ask', 'explore', 'callers'];

/** A file has one case a line, and its name begins with the task's. */
export function readCases(file: string): Case[] {
  const task = TASKS.find((name) => basename(file).startsWith(name));
  if (!task) throw new Error(`The name of ${file} must begin with one of ${TASKS.join(', ')}.`);
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => ({ ...JSON.parse(line), task }));
}
