import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { type Candidate, hasLine, isCallable, linesIn, sumOf, termsIn } from '@germane/core';
import type { Codebase } from '../codebase.js';
import { isTestOf, testCase, testsUsing } from '../common/test-cases.js';
import type { Collection, EditRequest } from '../context-source.js';
import { EDIT } from '../weights.js';
import { EditSource } from './edit-source.js';
import { keywordsOf, queryOf } from './focus.js';
import { subjectSymbols } from './subject-symbols.js';

type TestCase = Omit<Candidate, 'relevance'>;

const MAX_CASES = 4;
const MAX_CASES_COMPARED = 24;
const MAX_CHUNKS_COMPARED = 4;
/** How far up, and how wide, the callers are followed in search of one that a test uses. */
const CALLERS = { depth: 5, perLevel: 4 };

/** The tests that use the selected code or, failing those, the closest of those that test its file or its callers. */
export class EditTests extends EditSource {
  readonly id = 'tests';

  protected async collectFor(request: EditRequest): Promise<Collection> {
    const symbols = subjectSymbols(request);
    const direct = symbols.flatMap((symbol) => testsUsing(request.code, symbol, MAX_CASES_COMPARED));
    const cases = direct.length > 0 ? closestFirst(direct, request).slice(0, MAX_CASES) : indirect(request, symbols);
    const relevance = (rank: number): number =>
      request.intent === 'test' ? 1 / (1 + rank) : EDIT.firstTest / (1 + rank) ** 3;
    return cases.map((found, rank) => ({ ...found, relevance: relevance(rank) }));
  }
}

/** By the instruction's words that each has. Rare words count most, and so do those in a test's title. */
function closestFirst(cases: readonly TestCase[], request: EditRequest): TestCase[] {
  const { chunkTerms } = request.code.internals.view;
  const keywords = new Set(termsIn(keywordsOf(request)));
  const said = new Set(termsIn(request.instruction));
  const weightIn = (lines: readonly string[]): number =>
    sumOf(new Set(termsIn(lines.join('\n'))), (term) =>
      said.has(term) ? chunkTerms.rarity(term) * (keywords.has(term) ? 1 : EDIT.wordNotInCode) : 0,
    );
  const closeness = ({ listing, renderings: [largest] }: TestCase): number => {
    const lines = (largest?.ranges ?? []).flatMap((range) => linesIn(listing?.lines ?? [], range));
    return weightIn(lines) + weightIn(lines.slice(0, 1));
  };
  return cases
    .map((found) => ({ found, score: closeness(found) }))
    .sort((a, b) => b.score - a.score)
    .map(({ found }) => found);
}

function indirect(request: EditRequest, symbols: readonly IndexedSymbol[]): TestCase[] {
  const { code, file, intent } = request;
  const callers = testedCallers(code, symbols);
  const admits = (test: IndexedFile): boolean => isTestOf(test, file) || callers.has(test);
  const cases = [keywordsOf(request), queryOf(request)].flatMap((query) =>
    code
      .similarChunks(query, { limit: MAX_CHUNKS_COMPARED, admits })
      // Any test shows the style in which to write another.
      .filter(({ overlap }) => overlap >= EDIT.minOverlapOfTest || intent === 'test')
      .map(({ chunk }) => {
        const caller = callers.get(chunk.file);
        const reason = caller
          ? `tests ${caller.name}, which leads to the selection`
          : "the closest of this file's tests";
        return testCase(code, chunk.file, code.bestWindow(chunk, query, 1).startLine, reason);
      }),
  );
  return closestFirst(cases, request).slice(0, 1);
}

/** For each file of tests, the nearest function that it uses and that leads to one of `symbols`. */
function testedCallers(code: Codebase, symbols: readonly IndexedSymbol[]): Map<IndexedFile, IndexedSymbol> {
  const tested = new Map<IndexedFile, IndexedSymbol>();
  const seen = new Set(symbols);
  let level = symbols.filter(({ kind }) => isCallable(kind));
  for (let depth = 0; depth <= CALLERS.depth && tested.size === 0; depth++) {
    const next: IndexedSymbol[] = [];
    for (const symbol of level.slice(0, CALLERS.perLevel)) {
      for (const { file, line, kind, chance } of code.usesOf(symbol)) {
        if (kind === 'import' || chance < EDIT.minChanceOfUse) continue;
        if (file.role === 'test') tested.set(file, tested.get(file) ?? symbol);
        const caller = code.symbolsOf(file).findLast((one) => isCallable(one.kind) && hasLine(one, line));
        if (caller && !seen.has(caller)) next.push(caller);
        if (caller) seen.add(caller);
      }
    }
    level = next;
  }
  return tested;
}
