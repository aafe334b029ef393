import {
  type FileDiff,
  groupBy,
  type Hunk,
  type LineMark,
  type LineRange,
  type Listing,
  lineRange,
} from '@germane/core';

/** The file after a change, marked with it. Without the file's `lines`, it has only those that the hunks show. */
export function diffListing(diff: FileDiff, language: string, lines: readonly string[] | undefined): Listing {
  const all = diff.hunks.flatMap((hunk) => hunk.lines);
  const { path } = diff;
  const shown: string[] = [];
  if (diff.change === 'deleted') {
    for (const { oldLine, text } of all) shown[oldLine - 1] = text;
    const marks = new Map(all.map(({ oldLine }): [number, LineMark] => [oldLine, 'removed']));
    return { path, language, lines: shown, marks, detached: true };
  }
  if (!lines) for (const { kind, newLine, text } of all) if (kind !== 'removed') shown[newLine - 1] = text;
  const removals = groupBy(
    all.filter(({ kind }) => kind === 'removed'),
    ({ newLine }) => newLine,
  );
  return {
    path,
    language,
    lines: lines ?? shown,
    marks: new Map(all.filter(({ kind }) => kind === 'added').map(({ newLine }) => [newLine, 'added'])),
    removed: new Map([...removals].map(([line, gone]) => [line, gone.map(({ text }) => text)])),
    detached: !lines,
  };
}

/** Where a hunk lies in its `diffListing`. */
export function rangeOf({ lines }: Hunk, { change }: FileDiff): LineRange {
  const side = change === 'deleted' ? 'oldLine' : 'newLine';
  return lineRange(Math.max(1, lines[0]?.[side] ?? 1), Math.max(1, lines.at(-1)?.[side] ?? 1));
}
