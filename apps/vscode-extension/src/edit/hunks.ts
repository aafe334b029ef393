import { followLines } from '@germane/changes/internal';
import { type LineRange, lineRange, sumOf } from '@germane/core';
import type { ProposedFile, Splice } from '@germane/engine';
import { exactFingerprintOf, type Fingerprint } from '../places/fingerprint.js';

/** Puts `added`, which is whole lines, in the place of `removed` lines from `line` on. */
export interface Hunk {
  readonly line: number;
  readonly removed: number;
  readonly added: string;
}

/** What the user has yet to decide of one file's change. */
export interface PendingFile extends Pick<ProposedFile, 'path' | 'oldPath' | 'change' | 'before'> {
  /** In order, with lines counted in `before`. */
  readonly hunks: readonly Hunk[];
}

/** Edits with no more unchanged lines between them than this are decided together. */
const MAX_GAP = 2;

export function pendingFileOf({ path, oldPath, change, before, splices }: ProposedFile): PendingFile {
  const lines = linesOf(before);
  const hunks: Hunk[] = [];
  for (const next of splices.map((splice) => hunkOf(splice, lines))) {
    const last = hunks.at(-1);
    const between = last && lines.slice(last.line + last.removed - 1, next.line - 1);
    if (last && between && between.length <= MAX_GAP) {
      const removed = next.line + next.removed - last.line;
      hunks[hunks.length - 1] = { line: last.line, removed, added: last.added + between.join('') + next.added };
    } else hunks.push(next);
  }
  return { path, oldPath, change, before, hunks };
}

/** The file's text with some of its hunks, by default all. */
export function textAfter({ before, hunks: all }: PendingFile, hunks = all): string {
  const lines = linesOf(before);
  for (const { line, removed, added } of hunks.toReversed()) lines.splice(line - 1, removed, added);
  return lines.join('');
}

/** What is left to decide once these hunks are part of the file. */
export function afterAccepting(file: PendingFile, accepted: readonly Hunk[]): PendingFile {
  const rest = file.hunks.filter((hunk) => !accepted.includes(hunk));
  const hunks = rest.map((hunk) => ({ ...hunk, line: lineAfter(hunk, accepted) }));
  return { ...file, before: textAfter(file, accepted), hunks };
}

/** Where a hunk stands in the proposed text. One that only removes lines is at the line before them. */
export function proposedLines({ hunks }: PendingFile, hunk: Hunk): LineRange {
  const first = lineAfter(hunk, hunks);
  return hunk.added ? lineRange(first, first + linesOf(hunk.added).length - 1) : lineRange(Math.max(1, first - 1));
}

/** Unlike other places, a hunk does not fit lines whose indentation has changed. */
export function hunkBasisOf(text: string): Fingerprint {
  return exactFingerprintOf(linesOf(text));
}

/** Each hunk at its place in `text`, or undefined if its lines have changed. An insertion goes by the lines around it. */
export function followHunks(hunks: readonly Hunk[], basis: Fingerprint, text: string): (Hunk | undefined)[] {
  const [now, lastLine] = [hunkBasisOf(text), linesOf(basis).length];
  return hunks.map((hunk) => {
    if (now === basis) return hunk;
    const { line, removed } = hunk;
    const own = removed
      ? lineRange(line, line + removed - 1)
      : lineRange(Math.max(1, line - 1), Math.min(line, lastLine));
    const { range, isSame } = followLines(basis, own, now);
    return range && isSame ? { ...hunk, line: line + range.startLine - own.startLine } : undefined;
  });
}

function lineAfter({ line }: Hunk, applied: readonly Hunk[]): number {
  return line + sumOf(applied, (other) => (other.line < line ? linesOf(other.added).length - other.removed : 0));
}

/** A splice may start and end inside a line. */
function hunkOf({ start, end, text }: Splice, lines: readonly string[]): Hunk {
  const old = lines.slice(start.line - 1, end.line);
  const [head, tail] = [lines[start.line - 1]?.slice(0, start.column), lines[end.line - 1]?.slice(end.column)];
  const fresh = linesOf((head ?? '') + text + (tail ?? ''));
  let line = start.line;
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) for (const side of [old, fresh]) side.pop();
  for (; old.length > 0 && old[0] === fresh[0]; line++) for (const side of [old, fresh]) side.shift();
  return { line, removed: old.length, added: fresh.join('') };
}

/** Each with its line break. */
function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
