import { type FileDiff, lineRange } from '@germane/core';
import { findUnchanged, followLines } from './follow-lines.js';

/**
 * Where a line of a diff's new side stands in `lines`, the file as it is now, whatever its indentation. Undefined if it
 * has gone. A line that the diff does not show, or shows masked, is taken to be where it was.
 */
export function followDiffLine(
  path: string,
  line: number,
  diff: readonly FileDiff[],
  lines: readonly string[],
): number | undefined {
  const hunks = diff.find((file) => file.path === path)?.hunks ?? [];
  const newSides = hunks.map((hunk) => hunk.lines.filter(({ kind }) => kind !== 'removed'));
  const shown = newSides.find((side) => side.some(({ newLine }) => newLine === line)) ?? [];
  const index = shown.findIndex(({ newLine }) => newLine === line);
  const text = shown[index]?.text.trim();
  if (text === undefined || text.includes('[REDACTED:') || text === lines[line - 1]?.trim())
    return line <= lines.length ? line : undefined;
  const hunk = shown.map((each) => `${each.text.trim()}\n`).join('');
  const now = lines.map((each) => `${each.trim()}\n`).join('');
  const wholeHunk = findUnchanged(hunk, lineRange(1, shown.length), now);
  return wholeHunk ? wholeHunk.startLine + index : followLines(hunk, lineRange(index + 1), now).trimmed?.startLine;
}
