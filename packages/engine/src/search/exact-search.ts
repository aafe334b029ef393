import type { IndexedFile, IndexView } from '@germane/code-index';
import { lineRange, linesIn, widen } from '@germane/core';
import { type SearchResult, symbolAt } from './search-result.js';

const MARGIN = 3;

/** Every line that holds one of the texts, with the definition around it. Source comes before tests and examples. */
export function exactMatches(
  view: IndexView,
  texts: readonly string[],
  admits: (file: IndexedFile) => boolean,
): SearchResult[] {
  const files = view.files.filter(admits).sort((a, b) => Number(a.role !== 'source') - Number(b.role !== 'source'));
  return files.flatMap((file) =>
    view
      .lines(file.path)
      .flatMap((line, i) => (texts.some((text) => line.includes(text)) ? resultAt(view, file, i + 1) : [])),
  );
}

function resultAt(view: IndexView, file: IndexedFile, line: number): SearchResult {
  const { path, repository } = file;
  const range = widen(lineRange(line), MARGIN, lineRange(1, view.lines(path).length));
  const snippet = linesIn(view.lines(path), range).join('\n');
  const symbol = symbolAt(view, file, line);
  return { path, repository, ...range, symbol, score: 1, reason: 'holds the text', snippet, preview: range, line };
}
