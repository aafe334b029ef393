import { type LineRange, lineRange, linesIn, namesIn, stemOf, termsIn, termsOfName, widen } from '@germane/core';
import { isComment } from '@germane/core/internal';
import type { EditRequest, Selection } from '../context-source.js';

const MARGIN = 10;

/** Where the edit will most likely be: near the line that the user pointed at, or else anywhere in the selection. */
export function focusOf({ range, cursor }: Selection): LineRange {
  return cursor ? widen(lineRange(cursor), MARGIN, range) : range;
}

/** The text to search with for code like the edit. A new file has only its name. */
export function queryOf(request: EditRequest): string {
  const { code, file, instruction, isNew } = request;
  return [instruction, ...(isNew ? [stemOf(file.path)] : linesIn(code.lines(file.path), focusOf(request)))].join('\n');
}

/** The words of the instruction that the code there has too, which say what it is about better than its grammar does. */
export function keywordsOf(request: EditRequest): string {
  const { code, file, instruction } = request;
  const written = linesIn(code.lines(file.path), focusOf(request)).filter((line) => !isComment(line));
  const inCode = new Set(termsIn(written.join('\n')));
  return namesIn(instruction)
    .filter((word) => termsOfName(word).some((term) => inCode.has(term)))
    .join(' ');
}
