import { memoizeWeakly } from '@germane/core';
import { hasGateMarks } from '@germane/workspace';
import { isBlank } from '../reply/lines.js';
import { startsInBlockComment } from './comments.js';
import { type Draft, digestOf, type Line } from './draft.js';
import { type Reindent, reindenting, styleOf } from './indentation.js';
import { isSafePart } from './partial-lines.js';
import type { Reading } from './readings.js';

export interface Match {
  /** The index of the first line. */
  readonly at: number;
  readonly reindent?: Reindent;
  /** The rest of the first and of the last line, for a match inside lines. */
  readonly around?: readonly [string, string];
}

/** More matches than this are ambiguous without a closer look, which would cost their number times their length. */
const MAX_WEIGHED = 50;

/** Every place where a draft holds SEARCH, at the strictest level that finds any which starts where `isAllowed`. */
export function locate(draft: Draft, reading: Reading, isAllowed: (at: number) => boolean = () => true): Match[] {
  const [from, to] = candidateRange(draft.lines, reading.search);
  const matches = wholeLines(draft.lines.slice(from, to), reading, draft, (at) => isAllowed(from + at));
  if (matches.length > 0 || reading.isWholeLines) return matches.map((match) => ({ ...match, at: from + match.at }));
  return withinLines(textsOf(draft.lines), reading).filter(({ at }) => isAllowed(at));
}

/** A range that holds every match of whole lines, found from SEARCH's longest line. Slower searches skip the rest. */
function candidateRange(lines: readonly Line[], search: readonly string[]): [number, number] {
  const lengths = search.map((line) => (hasGateMarks(line) ? -1 : line.trim().length));
  const offset = lengths.reduce((best, length, i) => (length > (lengths[best] ?? 0) ? i : best), 0);
  if (lengths[offset] === -1) return [0, lines.length];
  const wanted = digestOf(search[offset] ?? '');
  const first = lines.findIndex(({ digest }) => digest === wanted);
  const last = lines.findLastIndex(({ digest }) => digest === wanted);
  return first < 0 ? [0, 0] : [Math.max(0, first - offset), last - offset + search.length];
}

const styleOfFile = memoizeWeakly((lines: readonly Line[]) => styleOf(textsOf(lines)));

function textsOf(lines: readonly Line[]): string[] {
  return lines.map(({ text }) => text);
}

function wholeLines(
  lines: readonly Line[],
  { search, replace }: Reading,
  { original }: Draft,
  isAllowed: (at: number) => boolean,
): Match[] {
  const texts = textsOf(lines);
  const views = search.some(hasGateMarks) ? [texts, lines.map(({ shown }) => shown)] : [texts];
  const find = (key: (line: string) => string): number[] => {
    const places = views.flatMap((view) => occurrences(view.map(key), search.map(key)));
    return [...new Set(places)].filter(isAllowed).sort((a, b) => a - b);
  };
  for (const key of [(line: string) => line, (line: string) => line.trimEnd().normalize()]) {
    const places = find(key);
    if (places.length > 0) return places.map((at) => ({ at }));
  }
  const loose = find((line) => line.trim().normalize());
  if (loose.length > MAX_WEIGHED) return loose.map((at) => ({ at, reindent: () => undefined }));
  const style = styleOf([...search, ...replace]);
  return loose.flatMap((at) => {
    const reindent = reindenting(search, texts.slice(at, at + search.length), style, styleOfFile(original));
    return reindent ? [{ at, reindent }] : [];
  });
}

/** Where `part` starts in `whole`, overlaps included, in linear time (Knuth, Morris and Pratt). */
export function occurrences(whole: ArrayLike<string>, part: ArrayLike<string>): number[] {
  if (part.length === 0 || part.length > whole.length) return [];
  const borders = new Int32Array(part.length);
  const extend = (matched: number, item: string | undefined): number => {
    let length = matched;
    while (length > 0 && part[length] !== item) length = borders[length - 1] ?? 0;
    return part[length] === item ? length + 1 : 0;
  };
  for (let i = 1; i < part.length; i++) borders[i] = extend(borders[i - 1] ?? 0, part[i]);
  const starts: number[] = [];
  for (let i = 0, matched = 0; i < whole.length; i++) {
    matched = extend(matched, whole[i]);
    if (matched === part.length) starts.push(i + 1 - matched);
  }
  return starts;
}

function withinLines(texts: readonly string[], reading: Reading): Match[] {
  const { search } = reading;
  if (search.every(isBlank)) return [];
  const inComment = startsInBlockComment(texts);
  let [at, lineStart] = [0, 0];
  return occurrences(texts.join('\n'), search.join('\n')).flatMap((start) => {
    while (lineStart + (texts[at]?.length ?? 0) < start) lineStart += (texts[at++]?.length ?? 0) + 1;
    const column = (search.length === 1 ? start - lineStart : 0) + (search.at(-1)?.length ?? 0);
    const before = texts[at]?.slice(0, start - lineStart) ?? '';
    const after = texts[at + search.length - 1]?.slice(column) ?? '';
    return isSafePart(before, reading, after, inComment[at] === true) ? [{ at, around: [before, after] as const }] : [];
  });
}
