import type { IndexedFile, IndexView } from '@germane/code-index';
import { lineRange, linesIn, widen } from '@germane/core';
import { type FileLine, linesWhere } from '@germane/search/internal';
import { type SearchResult, symbolAt } from './search-result.js';

const MARGIN = 3;

/** Every line that holds one of the texts, with the definition around it. */
export function exactMatches(
  view: IndexView,
  texts: readonly string[],
  admits: (file: IndexedFile) => boolean,
): SearchResult[] {
  const holdsOne = (line: string): boolean => texts.some((text) => line.includes(text));
  return linesWhere(view, view.files.filter(admits), holdsOne).map((at) => resultAt(view, at));
}

function resultAt(view: IndexView, { file, line }: FileLine): SearchResult {
  const { path, repository } = file;
  const range = widen(lineRange(line), MARGIN, lineRange(1, view.lines(path).length));
  const snippet = linesIn(view.lines(path), range).join('\n');
  const symbol = symbolAt(view, file, line);
  return { path, repository, ...range, symbol, score: 1, reason: 'holds the text', snippet, preview: range, line };
}
