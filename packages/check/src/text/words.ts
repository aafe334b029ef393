import type { IndexedFile, IndexView } from '@germane/code-index';
import { namesIn, termsOfName } from '@germane/core';

/** Matches a text where it is no part of a longer name. */
export function wordPattern(text: string, flags = ''): RegExp {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`${/^\w/.test(text) ? '(?<!\\w)' : ''}${escaped}${/\w$/.test(text) ? '(?!\\w)' : ''}`, flags);
}

export function hasWord(text: string, word: string): boolean {
  return text.includes(word) && wordPattern(word).test(text);
}

export interface FoundLine {
  readonly file: IndexedFile;
  readonly line: number;
  readonly text: string;
}

/** The lines of any file that hold a text. None if even its rarest name is in more than `maxChunks` chunks. */
export function linesWith(view: IndexView, wanted: string, maxChunks: number): FoundLine[] {
  const { chunkTerms } = view;
  const terms = namesIn(wanted).flatMap((name) => termsOfName(name)[0] ?? []);
  const [rarest] = terms.sort((a, b) => chunkTerms.frequency(a) - chunkTerms.frequency(b));
  if (rarest === undefined || chunkTerms.frequency(rarest) > maxChunks) return [];
  return [...chunkTerms.matches(rarest).ids].flatMap((id) => {
    const { file, startLine, endLine } = view.chunk(id);
    const texts = view.lines(file.path).slice(startLine - 1, endLine);
    return texts.flatMap((text, i) => (hasWord(text, wanted) ? { file, line: startLine + i, text } : []));
  });
}
