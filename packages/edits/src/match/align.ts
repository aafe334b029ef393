import { diffArrays } from 'diff';
import type { Row } from '../reply/edit.js';

/** A diff costs the square of the lines that differ. Past this many, those between the first and last count as new. */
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
