import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { groupBy } from '@germane/core';

/** Text as it is stored, with its BOM and its own line endings. */
export interface StoredText {
  readonly text: string;
  readonly encoding: string;
  /** The encoding is Unicode, or the text declares it, or the text leaves no doubt. */
  readonly isSure: boolean;
}

/** How many bytes git looks at for a NUL, to tell binary data from text. */
export const BINARY_SAMPLE: number = 8000;

// Both libraries load at first need, since most workspaces hold nothing but UTF-8.
const load = createRequire(import.meta.url);
const iconv = (): typeof import('iconv-lite') => load('iconv-lite');

/** Undefined for binary data. Whatever is not plain UTF-8 is read as jschardet says. */
export function decodeBytes(bytes: Uint8Array): StoredText | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isUtf8(buffer) && !buffer.subarray(0, BINARY_SAMPLE).includes(0))
    return { text: buffer.toString(), encoding: 'UTF-8', isSure: true };
  const { chardet } = load('jschardet') as typeof import('jschardet');
  const encodingEra = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO;
  // iconv-lite has no Johab.
  const detected = chardet.detect(buffer, { encodingEra, excludeEncodings: ['johab'], maxBytes: buffer.length });
  const encoding = detected.encoding && usualName(detected.encoding, buffer);
  if (!encoding || !iconv().encodingExists(encoding)) return undefined;
  const text = iconv().decode(buffer, encoding, { stripBOM: false });
  return { text, encoding, isSure: detected.confidence >= chardet.DETERMINISTIC_CONFIDENCE };
}

/** Undefined if the encoding lacks one of the text's characters. */
export function encodeText(text: string, encoding: string): Buffer | undefined {
  const bytes = iconv().encode(text, encoding);
  return iconv().decode(bytes, encoding, { stripBOM: false }) === text ? bytes : undefined;
}

/** Names the files that are not in Unicode, with one warning for each encoding that was guessed. */
export function encodingWarnings(files: Iterable<{ path: string; encoding?: string } | undefined>): string[] {
  const guessed = [...files].flatMap((file) => (file?.encoding && !file.encoding.startsWith('UTF-') ? file : []));
  return [...groupBy(guessed, ({ encoding }) => encoding)].map(([encoding, group]) => {
    const paths = [...new Set(group.map(({ path }) => path))].join(', ');
    return `The encoding of ${paths} is not UTF-8, and was guessed to be ${encoding}. If the text looks wrong, convert it to UTF-8.`;
  });
}

/** Spells Unicode's encodings as editors do. jschardet leaves out the byte order where a BOM gives it. */
function usualName(detected: string, bytes: Buffer): string {
  if (/^(ascii|utf-8)/i.test(detected)) return 'UTF-8';
  const [, bits, order] = /^utf-(16|32)-?(le|be)?$/i.exec(detected) ?? [];
  return bits ? `UTF-${bits}${order?.toUpperCase() ?? (bytes[0] === 0xff ? 'LE' : 'BE')}` : detected;
}
