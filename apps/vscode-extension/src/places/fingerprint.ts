import { crc32 } from 'node:zlib';
import { followLines } from '@germane/changes/internal';
import { type LineRange, lineCount, lineRange, linesIn, splitLines } from '@germane/core';

/** A text with a hash in place of each line. That is enough to follow its lines, so no copy of a file is kept. */
export type Fingerprint = string;

export interface Followed {
  /** For lines that are gone: what stands in their place or, if nothing does, where they were. */
  readonly range: LineRange;
  readonly state: 'same' | 'changed' | 'gone';
}

export function hashOf(line: string): string {
  return crc32(line).toString(36);
}

/** Indentation does not count, so wrapping code in a block does not lose it. */
export function fingerprintOf(text: string): Fingerprint {
  return exactFingerprintOf(splitLines(text.replace(/\r\n?/g, '\n')).map((line) => line.trim()));
}

export function exactFingerprintOf(lines: readonly string[]): Fingerprint {
  return lines.map((line) => `${hashOf(line)}\n`).join('');
}

/** Where lines of an earlier version stand in `text`. As for a pin, they are gone if at most punctuation is left. */
export function followRange(earlier: Fingerprint, lines: LineRange, text: string): Followed {
  const { range, trimmed, isSame } = followLines(earlier, lines, fingerprintOf(text));
  if (range && isSame) return { range: lineRange(range.startLine, range.endLine), state: 'same' };
  const isRewrittenInPlace = range && lineCount(range) <= 2 * lineCount(lines);
  const found = trimmed ?? (isRewrittenInPlace ? range : undefined);
  const hasWords = found && linesIn(splitLines(text), found).some((line) => /[\p{L}\p{N}]/u.test(line));
  return hasWords ? { range: found, state: 'changed' } : { range: range ?? lines, state: 'gone' };
}
