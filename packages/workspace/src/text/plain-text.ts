import type { SourceFile } from '@germane/core';
import { BINARY_SAMPLE, decodeBytes } from './encoding.js';

export type DecodedText = Pick<SourceFile, 'text' | 'encoding' | 'lineEnding'>;

const WIDE_NUL = Buffer.alloc(4);

/** Text without a BOM and with `\n` line endings, or undefined for binary data. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const stored = hasWideNul(bytes) ? undefined : decodeBytes(bytes);
  if (!stored || stored.text.slice(0, BINARY_SAMPLE).includes('\0')) return undefined;
  const isMarkedUtf8 = stored.encoding === 'UTF-8' && stored.text.startsWith('\uFEFF');
  return { ...normalizeLines(stored.text), encoding: isMarkedUtf8 ? 'UTF-8 with BOM' : stored.encoding };
}

/** Lines end where git ends them: a lone CR is a line ending only in a file that has no LF. */
export function normalizeLines(raw: string): Omit<DecodedText, 'encoding'> {
  const text = raw.replace(/^\uFEFF+/, '');
  if (!text.includes('\r')) return { text, lineEnding: 'LF' };
  if (!text.includes('\n')) return { text: text.replaceAll('\r', '\n'), lineEnding: 'CR' };
  if (!text.includes('\r\n')) return { text, lineEnding: 'LF' };
  return { text: text.replace(/(?<!\r)\r+\n/g, '\n'), lineEnding: /(?<!\r)\n/.test(text) ? 'mixed' : 'CRLF' };
}

/** Four aligned zero bytes are a NUL even in UTF-32, so most binary data needs no guess at its encoding. */
function hasWideNul(bytes: Uint8Array): boolean {
  const sample = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, BINARY_SAMPLE));
  for (let at = sample.indexOf(WIDE_NUL); at >= 0; at = sample.indexOf(WIDE_NUL, at + 1))
    if (at % WIDE_NUL.length === 0) return true;
  return false;
}
