import { groupBy } from '@germane/core';
import { diffArrays } from 'diff';
import type { Row } from '../reply/edit.js';

/** A diff's time is quadratic in the lines that differ. Past this many, all from the first to the last count as new. */
export const MAX_DIFFERENCES = 1000;

/** Tells which lines a replacement keeps. Those are left as the file has them, to the byte. */
export function align(search: readonly string[], replace: readonly string[]): Row[] {
  const shorter = Math.min(search.length, replace.length);
  let [head, tail] = [0, 0];
  while (head < shorter && search[head] === replace[head]) head++;
  while (head + tail < shorter && search.at(-1 - tail) === replace.at(-1 - tail)) tail++;
  const [old, fresh] = [search.slice(head, search.length - tail), replace.slice(head, replace.length - tail)];
  const rows = (mark: Row['mark'], lines: readonly string[]): Row[] => lines.map((text) => ({ mark, text }));
  const middle = diffArrays(old, fresh, { maxEditLength: MAX_DIFFERENCES })?.flatMap(({ added, removed, value }) =>
    rows(added ? '+' : removed ? '-' : ' ', value),
  ) ?? [...rows('-', old), ...rows('+', fresh)];
  return [...rows(' ', search.slice(0, head)), ...middle, ...rows(' ', search.slice(search.length - tail))];
}

export function wordsIn(line: string): string[] {
  return line.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** Past this many pairs of lines, only equal lines are paired. */
const MAX_COMPARISONS = 100_000;

/** Pairs each removed line with an added one that is the same line moved or reworded. Gives the indexes of both. */
export function counterparts(removed: readonly string[], added: readonly string[]): Map<number, number> {
  const free = groupBy(added.keys(), (i) => added[i]?.trim());
  const pairs = new Map<number, number>();
  for (const [i, line] of removed.entries()) {
    const equal = free.get(line.trim())?.pop();
    if (equal !== undefined) pairs.set(i, equal);
  }
  const left = new Map([...free.values()].flat().map((i) => [i, new Set(wordsIn(added[i] ?? ''))]));
  if ((removed.length - pairs.size) * left.size > MAX_COMPARISONS) return pairs;
  for (const [i, line] of removed.entries()) {
    if (pairs.has(i)) continue;
    const words = new Set(wordsIn(line));
    const [like] = [...left].find(([, other]) => sharesHalf(words, other)) ?? [];
    if (like !== undefined && left.delete(like)) pairs.set(i, like);
  }
  return pairs;
}

function sharesHalf(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  return a.size > 0 && 4 * [...a].filter((word) => b.has(word)).length >= a.size + b.size;
}
