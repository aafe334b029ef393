import type { FileDiff } from '@germane/core';

/**
 * Where a line of the reviewed code stands in the file as it is now, which a commit or the staged tree need not match.
 * Undefined if it has gone. A line that the diff does not show, or shows masked, is taken to be where it was.
 */
export function lineToday(
  path: string,
  line: number,
  diff: readonly FileDiff[],
  lines: readonly string[],
): number | undefined {
  const reviewed = diff
    .find((file) => file.path === path)
    ?.hunks.flatMap((hunk) => hunk.lines)
    .find(({ kind, newLine }) => kind !== 'removed' && newLine === line);
  if (!reviewed || reviewed.text.includes('[REDACTED:')) return line <= lines.length ? line : undefined;
  const same = lines.flatMap((text, i) => (text.trim() === reviewed.text.trim() ? i + 1 : []));
  return same.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0];
}
