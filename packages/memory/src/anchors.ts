import { createHash } from 'node:crypto';
import { type LineRange, lineCount, lineRange } from '@germane/core';

/** A range, with enough of its file as it then was to find it again. */
export interface Anchor extends LineRange {
  /** Four bytes for each line of the file. */
  readonly lineHashes: Buffer;
}

/** Comparing takes time in the square of the edits. */
const MAX_EDITS = 3000;

export function anchorOf(lines: readonly string[], { startLine, endLine }: LineRange): Anchor {
  return { startLine, endLine, lineHashes: Buffer.concat(lines.map(hashOf)) };
}

/** Where the anchored lines are now that their file has been edited, or nothing if they are gone. */
export async function follow(anchor: Anchor, lines: readonly string[]): Promise<LineRange | undefined> {
  const [before, now] = [numbersIn(anchor.lineHashes), numbersIn(Buffer.concat(lines.map(hashOf)))];
  const pinned = before.slice(anchor.startLine - 1, anchor.endLine);
  const [copy, ...otherCopies] = copiesOf(pinned, now);
  if (copy !== undefined && otherCopies.length === 0 && copiesOf(pinned, before).length === 1)
    return lineRange(copy + 1, copy + pinned.length);
  const moves = await survivors(before, now);
  return moves && throughEdits(anchor, moves, lines);
}

/** Indentation does not count, so wrapping code in a block does not lose it. */
function hashOf(line: string): Buffer {
  return createHash('sha256').update(line.trim()).digest().subarray(0, 4);
}

function numbersIn(hashes: Buffer): number[] {
  return Array.from({ length: hashes.length / 4 }, (_, i) => hashes.readInt32LE(i * 4));
}

function copiesOf(part: readonly number[], whole: readonly number[]): number[] {
  return [...whole.keys()].filter((start) => part.every((hash, i) => whole[start + i] === hash));
}

interface Move {
  readonly from: number;
  readonly to: number;
}

/** The old and new number of each line that both versions have. */
async function survivors(before: number[], now: number[]): Promise<Move[] | undefined> {
  const { diffArrays } = await import('diff');
  let [from, to] = [1, 1];
  return diffArrays(before, now, { maxEditLength: MAX_EDITS })?.flatMap(({ added, removed, value }) => {
    const moves = added || removed ? [] : value.map((_, i) => ({ from: from + i, to: to + i }));
    if (!added) from += value.length;
    if (!removed) to += value.length;
    return moves;
  });
}

/** The lines that survive, and at each end as many of the new lines as there were lines lost. */
function throughEdits(range: LineRange, moves: readonly Move[], lines: readonly string[]): LineRange | undefined {
  const top = (moves.findLast(({ from }) => from < range.startLine)?.to ?? 0) + 1;
  const bottom = (moves.find(({ from }) => from > range.endLine)?.to ?? lines.length + 1) - 1;
  const inside = moves.filter(({ from }) => range.startLine <= from && from <= range.endLine);
  const [first, last] = [inside[0], inside.at(-1)];
  const found =
    first && last
      ? lineRange(
          Math.max(top, first.to - (first.from - range.startLine)),
          Math.min(bottom, last.to + (range.endLine - last.from)),
        )
      : lineRange(top, bottom);
  const isRewrittenInPlace = lineCount(found) <= 2 * lineCount(range);
  const hasWords = lines.slice(found.startLine - 1, found.endLine).some((line) => /[\p{L}\p{N}]/u.test(line));
  return hasWords && (first || isRewrittenInPlace) ? found : undefined;
}
