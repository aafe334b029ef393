import { isUtf8 } from 'node:buffer';
import type { SourceFile } from '@germane/core';
import { decodeLegacy } from './legacy.js';

export type DecodedText = Pick<SourceFile, 'text' | 'encoding' | 'lineEnding'>;

/** Text without a BOM and with `\n` line endings, or nothing for binary data. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const { text, encoding } = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  return isBinary(text, encoding) ? undefined : { ...normalizeLines(text), encoding };
}

/** Lines end where git ends them: a lone CR is a line ending only in a file that has no LF. */
export function normalizeLines(raw: string): Omit<DecodedText, 'encoding'> {
  const text = raw.replace(/^\uFEFF+/, '');
  if (!text.includes('\r')) return { text, lineEnding: 'LF' };
  if (!text.includes('\n')) return { text: text.replaceAll('\r', '\n'), lineEnding: 'CR' };
  if (!text.includes('\r\n')) return { text, lineEnding: 'LF' };
  return { text: text.replace(/(?<!\r)\r+\n/g, '\n'), lineEnding: /(?<!\r)\n/.test(text) ? 'mixed' : 'CRLF' };
}

/** As much as git looks at to tell text from binary. */
const SAMPLE = 8000;

function decode(bytes: Buffer): { text: string; encoding: string } {
  const mark = bytes.toString('hex', 0, 4);
  if (mark === 'fffe0000' || mark === '0000feff') return decodeUtf32(bytes, mark === 'fffe0000');
  if (mark.startsWith('efbbbf')) return { text: bytes.toString(), encoding: 'UTF-8 with BOM' };
  const wide = mark.startsWith('fffe') ? 'UTF-16LE' : mark.startsWith('feff') ? 'UTF-16BE' : unmarkedUtf16(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes), encoding: wide };
  // Its first zero is enough to show that it is binary.
  if (bytes.subarray(0, SAMPLE).includes(0)) return { text: '\0', encoding: 'UTF-8' };
  if (isUtf8(bytes)) return { text: bytes.toString(), encoding: 'UTF-8' };
  return decodeLegacy(bytes);
}

/** Source code is mostly ASCII, so in UTF-16 one byte of most pairs is zero, and the other hardly ever. */
function unmarkedUtf16(bytes: Buffer): 'UTF-16LE' | 'UTF-16BE' | undefined {
  const sample = bytes.subarray(0, SAMPLE);
  if (bytes.length < 4 || bytes.length % 2 === 1 || !sample.includes(0)) return undefined;
  const [even, odd] = [zeroShare(sample, 0), zeroShare(sample, 1)];
  if (Math.max(even, odd) < 0.5 || Math.min(even, odd) > 0.05) return undefined;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

function zeroShare(bytes: Buffer, parity: number): number {
  let zeros = 0;
  for (let i = parity; i < bytes.length; i += 2) if (bytes[i] === 0) zeros++;
  return zeros / (bytes.length / 2);
}

function decodeUtf32(bytes: Buffer, littleEndian: boolean): { text: string; encoding: string } {
  const characters = Array.from({ length: Math.floor(bytes.length / 4) }, (_, i) => {
    const point = littleEndian ? bytes.readUInt32LE(i * 4) : bytes.readUInt32BE(i * 4);
    return String.fromCodePoint(point > 0x10ffff ? 0 : point);
  });
  return { text: characters.join(''), encoding: littleEndian ? 'UTF-32LE' : 'UTF-32BE' };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that text does not hold
const CONTROL = /[\x01-\x08\x0e-\x19\x1c-\x1f]/g;

function isBinary(text: string, encoding: string): boolean {
  const sample = text.slice(0, SAMPLE);
  if (sample.includes('\0')) return true;
  return !encoding.startsWith('UTF-8') && (sample.match(CONTROL)?.length ?? 0) > sample.length / 20;
}
