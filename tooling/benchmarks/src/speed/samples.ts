import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { roleOf, splitLines, uniqueBy } from '@germane/core';

/** The words of a comment in the repository, and the lines below it. */
export interface Sample {
  readonly words: string;
  readonly path: string;
  /** The first of those lines. */
  readonly line: number;
  readonly target: string;
  /** The last function that a keyword defines above the comment. */
  readonly functionName?: string;
}

const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|c|cc|cpp|cs|rb|php)$/;
const COMMENT = /^\s+(?:\/\/|#) ((?:[A-Za-z]+[,.]? ){5,11}[A-Za-z]+)\.?$/;
const FUNCTION = /^\s*(?:\w+ )*(?:def|function|func|fn) (\w+)/;
const TARGET_LINES = 10;
/** Germane refuses a larger file. */
const MAX_BYTES = 1_000_000;

/** Distinct requests in the repository's own words, from files spread evenly over it. They are the same on every run. */
export function samplesOf(root: string, paths: readonly string[], count: number): Sample[] {
  const sources = paths.filter((path) => CODE.test(path) && roleOf(path) === 'source');
  const all = uniqueBy(
    sources.flatMap((path) => sampleIn(root, path) ?? []),
    ({ words }) => words,
  );
  if (all.length === 0) throw new Error(`${root} has no commented code to make requests from.`);
  const length = Math.min(count, all.length);
  return Array.from({ length }, (_, i) => all[Math.floor((i * all.length) / length)] as Sample);
}

function sampleIn(root: string, path: string): Sample | undefined {
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined;
  const lines = splitLines(readFileSync(join(root, path), 'utf8'));
  const at = lines.slice(0, -TARGET_LINES - 1).findIndex((line) => COMMENT.test(line));
  const words = COMMENT.exec(lines[at] ?? '')?.[1];
  if (!words) return undefined;
  const functionName = lines
    .slice(0, at)
    .flatMap((line) => FUNCTION.exec(line)?.[1] ?? [])
    .at(-1);
  return { words, path, line: at + 2, target: `${path}:${at + 2}-${at + 1 + TARGET_LINES}`, functionName };
}
