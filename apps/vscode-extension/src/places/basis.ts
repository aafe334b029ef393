import { followDiffLine } from '@germane/changes/internal';
import { type FileDiff, lineCount, lineRange, type Span, splitLines } from '@germane/core';
import { type Fingerprint, type Followed, followRange, hashOf } from './fingerprint.js';

/** The files as they were when the engine read them. The line numbers of a prompt, an answer or a check count in these. */
export type Basis = readonly (readonly [path: string, fingerprint: Fingerprint])[];

/** Reads the given files as they were when it was made. */
export type BasisReader = (paths: readonly string[]) => Promise<Basis>;

/** Where a place stands in `text`, its file as it is now. A review's places count in the new side of its `diff`. */
export function followPlace(place: Span, text: string, basis: Basis, diff: readonly FileDiff[] = []): Followed {
  const lines = lineRange(place.startLine, place.endLine);
  const earlier = basis.find(([path]) => path === place.path)?.[1];
  if (earlier === undefined) return { range: lines, state: 'same' };
  // The reviewed code may be a commit's, whose lines had already moved when the request was made.
  const hashed = diff.filter(({ path }) => path === place.path).map(withHashedLines);
  const first = followDiffLine(place.path, place.startLine, hashed, splitLines(earlier));
  if (first === undefined) return { range: lines, state: 'gone' };
  const last = Math.min(first + lineCount(lines) - 1, splitLines(earlier).length);
  return followRange(earlier, lineRange(first, last), text);
}

/** A masked line stays as it is, for `followDiffLine` to recognise. */
function withHashedLines(file: FileDiff): FileDiff {
  const hashed = (text: string): string => (text.includes('[REDACTED:') ? text : hashOf(text.trim()));
  const hunks = file.hunks.map(({ lines }) => ({ lines: lines.map((line) => ({ ...line, text: hashed(line.text) })) }));
  return { ...file, hunks };
}
