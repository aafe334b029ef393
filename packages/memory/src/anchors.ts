import { createHash } from 'node:crypto';
import { followLines } from '@germane/changes/internal';
import { type LineRange, lineCount, lineRange, linesIn } from '@germane/core';

/** A range, with enough of its file as it then was to find it again. */
export interface Anchor extends LineRange {
  /** Four bytes for each line of the file. */
  readonly lineHashes: Buffer;
}

export function anchorOf(lines: readonly string[], { startLine, endLine }: LineRange): Anchor {
  return { startLine, endLine, lineHashes: Buffer.concat(lines.map(hashOf)) };
}

/** Where the anchored lines are now that their file has been edited, or nothing if at most punctuation is left. */
export async function follow(anchor: Anchor, lines: readonly string[]): Promise<LineRange | undefined> {
  const now = anchorOf(lines, anchor);
  const { range, trimmed, isSame } = followLines(asText(anchor), anchor, asText(now));
  const isRewrittenInPlace = range && lineCount(range) <= 2 * lineCount(anchor);
  const found = trimmed ?? (isRewrittenInPlace ? range : undefined);
  if (!found || !(isSame || linesIn(lines, found).some((line) => /[\p{L}\p{N}]/u.test(line)))) return undefined;
  return lineRange(found.startLine, found.endLine);
}

/** Indentation does not count, so wrapping code in a block does not lose it. */
function hashOf(line: string): Buffer {
  return createHash('sha256').update(line.trim()).digest().subarray(0, 4);
}

/** One line for each of the file's, which holds its hash. */
function asText({ lineHashes }: Anchor): string {
  return lineHashes.toString('hex').replace(/.{8}/g, '$&\n');
}
