import { analyse } from 'chardet';

const WESTERN = 'windows-1252';

/** Decodes bytes that are not valid UTF-8, by the best guess at their encoding. */
export function decodeLegacy(bytes: Buffer): { text: string; encoding: string } {
  const damaged = bytes.toString();
  if (count(damaged, /[^\p{ASCII}\uFFFD]/gu) > 2 * count(damaged, /\uFFFD/g))
    return { text: damaged, encoding: 'UTF-8' };
  for (const encoding of guesses(bytes)) {
    const text = decodeAs(encoding, bytes);
    if (text !== undefined) return { text, encoding };
  }
  return { text: bytes.toString('latin1'), encoding: 'ISO-8859-1' };
}

/** Detectors are trained on prose and misled by code, so they see only the words that hold other bytes than ASCII. */
function guesses(bytes: Buffer): string[] {
  const words = bytes.toString('latin1').match(/[@-\xff]{1,1000}/g) ?? [];
  const sample = words
    .filter((word) => /[\x80-\xff]/.test(word))
    .join(' ')
    .slice(0, 8000);
  if (isShiftJis(sample)) return ['Shift_JIS', WESTERN];
  // Western words have an accent or two among ASCII letters. Other scripts have whole words of high bytes.
  if (count(sample, /(?<=[\x80-\xff])[\x80-\xff](?=[\x80-\xff])/g) * 5 < count(sample, /[\x80-\xff]/g))
    return [WESTERN];
  const names = analyse(Buffer.from(` ${sample} `.repeat(4), 'latin1')).map(({ name }) => name as string);
  return [...names.filter((name) => !/^(UTF|ASCII|ISO-2022|ISO-8859-[129]$|windows-125[04])/.test(name)), WESTERN];
}

/** Kana and Japanese punctuation start with bytes that Western text has next to no use for. */
function isShiftJis(sample: string): boolean {
  const text = decodeAs('Shift_JIS', Buffer.from(sample, 'latin1')) ?? '';
  return /[\u3041-\u30ff]/.test(text) || (/[\x81-\x9f]/.test(sample) && /^[ \u3000-\u9fff]{2,}$/.test(text));
}

function decodeAs(encoding: string, bytes: Buffer): string | undefined {
  try {
    // Some versions of Node read windows-1252 as Latin-1 unless they are streaming.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
