import type { SourceFile } from '@germane/core';
import { BINARY_SAMPLE, decodeBytes } from './encoding.js';

export type DecodedText = Pick<SourceFile, 'text' | 'encoding' | 'lineEnding'>;

/** Text without a BOM and with `\n` line endings, or undefined for binary data. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const stored = decodeBytes(bytes);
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
