import { runInNewContext } from 'node:vm';
import type { IndexedFile, IndexView } from '@germane/code-index';
import { codeOf, GermaneError, lineRange, linesIn, widen } from '@germane/core';
import { type SearchResult, symbolAt } from './search-result.js';

const MARGIN = 3;
const MAX_SCAN_SECONDS = 5;

/** Every line that holds one of the texts, with the definition around it. Source comes before tests and examples. */
export function exactMatches(
  view: IndexView,
  { texts, regex }: { texts: readonly string[]; regex?: boolean },
  admits: (file: IndexedFile) => boolean,
): SearchResult[] {
  const patterns = regex ? texts.flatMap(patternsOf) : [];
  const matches = (line: string): boolean =>
    texts.some((text) => line.includes(text)) || patterns.some((pattern) => pattern.test(line));
  const files = view.files
    .filter(admits)
    .sort((a, b) => Number(a.role !== 'source') - Number(b.role !== 'source'))
    .map((file) => ({ file, lines: view.lines(file.path) }));
  const scan = (): { file: IndexedFile; line: number }[] =>
    files.flatMap(({ file, lines }) => lines.flatMap((text, i) => (matches(text) ? { file, line: i + 1 } : [])));
  return (patterns.length > 0 ? withinTime(scan) : scan()).map(({ file, line }) => resultAt(view, file, line));
}

/** None for a plain word, or for text such as `save(` that is no regular expression. */
function patternsOf(text: string): RegExp[] {
  if (/^[\w -]*$/.test(text)) return [];
  try {
    return [new RegExp(text)];
  } catch {
    return [];
  }
}

/** A regular expression may backtrack for ever, and only a script's time limit can interrupt one. */
function withinTime<T>(scan: () => T): T {
  try {
    return runInNewContext('scan()', { scan }, { timeout: MAX_SCAN_SECONDS * 1000 });
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const message = `The regular expression took more than ${MAX_SCAN_SECONDS} seconds.`;
    throw new GermaneError('limit-exceeded', message, 'Simplify it, or search fewer files.');
  }
}

function resultAt(view: IndexView, file: IndexedFile, line: number): SearchResult {
  const { path, repository } = file;
  const range = widen(lineRange(line), MARGIN, lineRange(1, view.lines(path).length));
  const snippet = linesIn(view.lines(path), range).join('\n');
  const symbol = symbolAt(view, file, line);
  return { path, repository, ...range, symbol, score: 1, reason: 'holds the text', snippet, preview: range, line };
}
