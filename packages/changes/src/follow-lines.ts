import { type LineRange, lineCount, lineRange } from '@germane/core';
import { alignLines } from './align-lines.js';

/** Where some lines of a text are in another version of it. */
export interface FollowedLines {
  /** With all the new lines that took the place of some of them. Absent if nothing stands in their place. */
  readonly range?: LineRange;
  /** `range`, with only as many new lines at each end as were lost there. Absent if every line was lost. */
  readonly trimmed?: LineRange;
  /** The lines are all there, and nothing has come between them. */
  readonly isSame: boolean;
}

/** Finds the lines of `range` in another version of their text, older or newer. History, pins and findings all use it. */
export function followLines(text: string, range: LineRange, other: string): FollowedLines {
  const unchanged = other === text ? range : findUnchanged(text, range, other);
  if (unchanged) return { range: unchanged, trimmed: unchanged, isSame: true };
  const otherLines = linesOf(other);
  const matches = alignLines(linesOf(text), otherLines)?.flatMap((to, from) =>
    to === undefined ? [] : { from: from + 1, to: to + 1 },
  );
  if (!matches) return { isSame: false };
  const { startLine, endLine } = range;
  const kept = matches.filter(({ from }) => startLine <= from && from <= endLine);
  const [first, last] = [kept[0], kept.at(-1)];
  const above = matches.findLast(({ from }) => from < startLine)?.to ?? 0;
  const below = matches.find(({ from }) => from > endLine)?.to ?? otherLines.length + 1;
  const top = first?.from === startLine ? first.to : above + 1;
  const bottom = last?.from === endLine ? last.to : below - 1;
  if (top > bottom) return { isSame: false };
  if (!first || !last) return { range: lineRange(top, bottom), isSame: false };
  return {
    range: lineRange(top, bottom),
    trimmed: lineRange(
      Math.max(top, first.to - (first.from - startLine)),
      Math.min(bottom, last.to + (endLine - last.from)),
    ),
    isSame: kept.length === lineCount(range) && kept.every(({ to }, i) => to === top + i),
  };
}

/** The quick case of `followLines`, which needs no diff: the lines stand exactly once in each version. */
export function findUnchanged(text: string, range: LineRange, other: string): LineRange | undefined {
  const start = skipLines(text, 0, range.startLine - 1);
  const lines = text.slice(start, skipLines(text, start, lineCount(range)));
  const offset = onlyOffsetOf(lines, other);
  if (lines === '' || offset === undefined || onlyOffsetOf(lines, text) === undefined) return undefined;
  let startLine = 1;
  for (let at = 0; at < offset; at = skipLines(other, at, 1)) startLine++;
  return lineRange(startLine, startLine + lineCount(range) - 1);
}

function onlyOffsetOf(lines: string, text: string): number | undefined {
  const start = text.indexOf(lines);
  const startsLine = start === 0 || text[start - 1] === '\n';
  const endsLine = lines.endsWith('\n') || start + lines.length === text.length;
  return startsLine && endsLine && !text.includes(lines, start + 1) ? start : undefined;
}

function skipLines(text: string, from: number, count: number): number {
  let at = from;
  for (let i = 0; i < count && at < text.length; i++) at = text.indexOf('\n', at) + 1 || text.length;
  return at;
}

/** Each with its line break. */
function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
