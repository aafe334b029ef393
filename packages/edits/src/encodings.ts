import { decodeBytes, encodeText, encodingWarnings, normalizeLines } from '@germane/workspace/internal';
import type { EditableFiles } from './editable-files.js';
import type { ProposedFile } from './match/drafts.js';
import { refusal } from './refusal.js';
import { type Splice, spliced } from './splices.js';

const CONVERT = 'Convert it to UTF-8.';

/** A file's bytes after the splices, which were made for the text `basis`. Every byte outside them is kept. */
export function editedBytes(path: string, bytes: Buffer, basis: string, splices: readonly Splice[]): Buffer {
  const stored = decodeBytes(bytes);
  if (!stored || normalizeLines(stored.text).text !== basis) throw stale(path);
  const { text, encoding, isSure } = stored;
  const edited = spliced(text, splices);
  if (edited === undefined) throw refusal(path, 'has edits that overlap or lie outside it', 'Try again.');
  if (!isSure && addsNonAscii(text, edited))
    throw refusal(path, `would get new non-ASCII text, but its encoding, ${encoding}, is only a guess`, CONVERT);
  const after = encodeText(edited, encoding);
  if (after && encodeText(text, encoding)?.equals(bytes)) return after;
  throw refusal(path, `cannot be written as ${encoding} without loss`, CONVERT);
}

export function stale(path: string): Error {
  return refusal(path, 'is not the text that the edit was made for', 'Save it, and try again.');
}

/** Warns of each changed file whose encoding is a guess. Refuses a reply whose own new text may have been misread. */
export function checkEncodings(
  reply: string | Uint8Array,
  files: readonly ProposedFile[],
  editable: EditableFiles,
): string[] {
  const read = typeof reply === 'string' ? undefined : decodeBytes(reply);
  if (read && !read.isSure && files.some(({ before, after }) => addsNonAscii(before, after)))
    throw refusal('The reply', `adds non-ASCII text, but its encoding, ${read.encoding}, is only a guess`, CONVERT);
  return encodingWarnings(
    files.map(({ path, oldPath = path }) => ({ path: oldPath, encoding: editable.encoding(oldPath) })),
  );
}

/** A word that the text already has is not new: it is written back as the bytes that it was read from. */
function addsNonAscii(before: string, after: string): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\w\P{ASCII}]+/gu) ?? [];
  const known = new Set(wordsOf(before));
  return wordsOf(after).some((word) => /\P{ASCII}/u.test(word) && !known.has(word));
}
