import { groupBy, shortened } from '@germane/core';
import { isBlank } from '../reply/lines.js';
import { wordsIn } from './align.js';
import type { Line } from './draft.js';

const SHOWN_LINES = 6;
const SHOWN_COLUMNS = 160;
/** A line that SEARCH repeats more often, such as a closing brace, says little about where it is. */
const MAX_REPEATS = 4;

/** For an error: the lines most like SEARCH, masked and numbered, from just before the first difference. */
export function nearestLines(lines: readonly Line[], search: readonly string[]): string[] {
  const start = bySharedLines(lines, search) ?? bySharedWords(lines, search);
  if (start === undefined) return [];
  const differs = search.findIndex((line, i) => line.trim() !== lines[start + i]?.shown.trim());
  const from = Math.max(0, start + Math.max(0, differs - 2));
  return lines
    .slice(from, Math.min(from + SHOWN_LINES, start + search.length))
    .map(({ origin, shown }) => `${origin} ${excerptOf(shown)}`.trimEnd());
}

export function excerptOf(line: string): string {
  return shortened(line, SHOWN_COLUMNS);
}

/** Each line in common votes, by its length, for where SEARCH would start. */
function bySharedLines(lines: readonly Line[], search: readonly string[]): number | undefined {
  const places = groupBy(search.keys(), (i) => search[i]?.trim());
  const votes = new Map<number, number>();
  for (const [index, { shown }] of lines.entries()) {
    const text = shown.trim();
    const offsets = places.get(text) ?? [];
    if (offsets.length > MAX_REPEATS || !/\w/.test(text)) continue;
    for (const offset of offsets) votes.set(index - offset, (votes.get(index - offset) ?? 0) + text.length);
  }
  return best(votes);
}

function bySharedWords(lines: readonly Line[], search: readonly string[]): number | undefined {
  const first = search.findIndex((line) => !isBlank(line));
  const wanted = new Set(wordsIn(search[first] ?? ''));
  const shares = lines.map(({ shown }, index): [number, number] => {
    const words = [...new Set(wordsIn(shown))];
    return [index - first, words.filter((word) => wanted.has(word)).length / Math.max(wanted.size, words.length)];
  });
  return best(shares.filter(([, share]) => share >= 1 / 3));
}

function best(scores: Iterable<[number, number]>): number | undefined {
  let top: [number, number] | undefined;
  for (const entry of scores) if (!top || entry[1] > top[1]) top = entry;
  return top?.[0];
}
