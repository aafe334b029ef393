import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import {
  type Candidate,
  hasLine,
  type LineRange,
  lineCount,
  lineRange,
  memoize,
  memoizeWeakly,
  qualifiedName,
  subjectOfTest,
  uniqueBy,
  widen,
} from '@germane/core';
import { sharedFolders, type Use } from '@germane/symbols';
import type { Codebase } from '../codebase.js';
import { largestFirst, rendering } from '../renderings.js';
import { ANY_TASK } from '../weights.js';

const MAX_CASE_LINES = 40;
const MIN_CASE_LINES = 3;

/** The tests that use a definition: those named after its file first, then the nearest. */
export function testsUsing(code: Codebase, symbol: IndexedSymbol, limit: number): Omit<Candidate, 'relevance'>[] {
  const fit = memoize(
    (file: IndexedFile) => Number(isTestOf(file, symbol.file)) * 100 + sharedFolders(file, symbol.file),
  );
  const { names } = code.internals;
  const tests = names.filesThatMayUse(symbol).filter(({ role }) => role === 'test');
  const cases: Use[] = [];
  for (const file of tests.sort((a, b) => fit(b) - fit(a))) {
    if (cases.length >= limit) break;
    const uses = names
      .usesIn(file, symbol)
      .filter(({ kind, chance }) => kind !== 'import' && chance >= ANY_TASK.minChanceInTest);
    cases.push(...uniqueBy(uses, ({ line }) => caseAround(code, file, line).startLine).slice(0, limit - cases.length));
  }
  return cases.map(({ file, line }) => testCase(code, file, line, `tests ${qualifiedName(symbol)}`));
}

export function isTestOf(test: IndexedFile, subject: IndexedFile): boolean {
  return test !== subject && test.role === 'test' && subjectOf(test) === subjectOf(subject);
}

const subjectOf = memoizeWeakly(({ path }: IndexedFile) => subjectOfTest(path));

/** The test around a line, whole if it is short, or else its first line and the lines near that one. */
export function testCase(
  code: Codebase,
  file: IndexedFile,
  line: number,
  reason: string,
): Omit<Candidate, 'relevance'> {
  const whole = caseAround(code, file, line);
  const renderings = largestFirst(
    lineCount(whole) <= MAX_CASE_LINES && rendering('full', 1, [whole]),
    rendering('excerpt', 0.7, [lineRange(whole.startLine), widen(lineRange(line), 3, whole)]),
  );
  return { source: 'tests', priority: 'found', reason, listing: code.listing(file), renderings };
}

function caseAround(code: Codebase, file: IndexedFile, line: number): LineRange {
  const { definitions, scopes } = code.syntax(file.path);
  const around = [...definitions, ...scopes].filter(
    (range) => hasLine(range, line) && lineCount(range) >= MIN_CASE_LINES,
  );
  return around.sort((a, b) => lineCount(a) - lineCount(b))[0] ?? lineRange(line);
}
