import { type IndexedChunk, type IndexedFile, plainWords } from '@germane/code-index';
import {
  type Candidate,
  hasLine,
  type LineRange,
  lineCount,
  lineRange,
  linesIn,
  qualifiedName,
  widen,
} from '@germane/core';
import { bestWindow, type SimilarChunk, similarChunks } from '@germane/search';
import { familyOf } from '@germane/symbols';
import { injectable } from 'inversify';
import type { Codebase } from '../codebase.js';
import { usedDefinitions } from '../common/used-definitions.js';
import { type Collection, ContextSource, type EditRequest } from '../context-source.js';
import { definitionLadder, importsUsedIn, ladder, rendering } from '../renderings.js';

/** A chunk that shares less than this with the query is no example of it, unless its meaning is close. */
const MIN_OVERLAP = 0.15;
const GOOD_OVERLAP = 0.4;
const CLOSE_MEANING = 0.6;
const MIN_EXAMPLE_LINES = 4;
const MAX_EXAMPLE_LINES = 50;
const WINDOW_LINES = 14;
const MAX_TYPES = 3;
const FIRST_EXAMPLE = 0.5;

/** Code in other files that is like the instruction and the selection together. */
@injectable()
export class EditSimilar extends ContextSource<'edit'> {
  readonly id = 'similar';
  readonly tasks = ['edit'] as const;

  async collect({ code, file, range, instruction, examples, neighbours }: EditRequest): Promise<Collection> {
    const query = [instruction, ...linesIn(code.view.lines(file.path), range)].join('\n');
    const admits = (other: IndexedFile): boolean =>
      other !== file &&
      familyOf(other.language) === familyOf(file.language) &&
      ['source', file.role].includes(other.role);
    const found = similarChunks(code.view, query, {
      limit: examples,
      admits,
      neighbours: await neighbours(plainWords(query)),
    });
    const alike = found.filter(({ overlap, meaning = 0 }) => overlap >= MIN_OVERLAP || meaning >= CLOSE_MEANING);
    return alike.flatMap((hit, rank) => {
      const relevance =
        (FIRST_EXAMPLE * Math.min(1, Math.max(hit.overlap, MIN_OVERLAP) / GOOD_OVERLAP)) / (1 + rank) ** 2;
      const window = bestWindow(code.view, { ...hit.chunk, path: hit.chunk.file.path }, query, WINDOW_LINES);
      const whole = wholeExample(code, hit.chunk, window);
      return [
        example(code, hit, whole, window, relevance),
        ...typesNeeded(code, hit.chunk.file, whole, relevance / 25),
      ];
    });
  }
}

/** The function that the best lines are mostly in, or the chunk where that function is long. */
function wholeExample(code: Codebase, chunk: IndexedChunk, window: LineRange): LineRange {
  const middle = lineRange(Math.floor((window.startLine + window.endLine) / 2));
  const home = code.enclosing(chunk.file, middle).findLast((around) => lineCount(around) >= MIN_EXAMPLE_LINES);
  return home && lineCount(home) <= MAX_EXAMPLE_LINES ? home : chunk;
}

function example(code: Codebase, hit: SimilarChunk, whole: LineRange, window: LineRange, relevance: number): Candidate {
  const {
    chunk: { file },
    overlap,
    meaning,
  } = hit;
  const withNeeds = (range: LineRange): LineRange[] => [
    ...importsUsedIn(code, file, range),
    ...code
      .enclosing(file, range)
      .slice(-1)
      .map(({ signature }) => signature),
    range,
  ];
  const scores = [
    `words ${overlap.toFixed(2)}`,
    ...(meaning === undefined ? [] : [`meaning ${meaning.toFixed(2)}`]),
  ].join(', ');
  return {
    source: 'similar',
    priority: 'found',
    relevance,
    reason: `like the instruction and the selection (${scores})`,
    note: `similarity ${(meaning ?? overlap).toFixed(2)} at line ${whole.startLine}`,
    listing: code.listing(file),
    renderings: ladder(
      { ...rendering('full', 1, withNeeds(whole)), cuttable: true },
      rendering('excerpt', 0.75, withNeeds(widen(window, 0, whole))),
    ),
  };
}

function typesNeeded(code: Codebase, file: IndexedFile, example: LineRange, relevance: number): Candidate[] {
  return usedDefinitions(code, file, (line) => hasLine(example, line))
    .filter(({ use, chance }) => use.kind === 'type' && chance > 0.5)
    .slice(0, MAX_TYPES)
    .map(({ symbol }) => ({
      source: 'similar',
      priority: 'found',
      relevance,
      reason: `${qualifiedName(symbol)}: a type that the example in ${file.path} needs`,
      listing: code.listing(symbol.file),
      renderings: definitionLadder(code, symbol, 0),
    }));
}
