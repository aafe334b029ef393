import { type IndexedChunk, type IndexedFile, plainWords } from '@germane/code-index';
import { type Candidate, contains, hasLine, type LineRange, lineCount, lineRange, widen } from '@germane/core';
import { type SimilarChunk } from '@germane/search';
import { familyOf } from '@germane/symbols';
import type { CodeReader } from '../code-reader.js';
import type { Codebase } from '../codebase.js';
import { definitionCandidates } from '../common/proposals.js';
import { usedDefinitions } from '../common/used-definitions.js';
import type { Collection, EditRequest } from '../context-source.js';
import { importsUsedIn, largestFirst, rendering } from '../renderings.js';
import { EDIT_EXAMPLES } from '../weights.js';
import { EditSource } from './edit-source.js';
import { queryOf } from './focus.js';

const MIN_EXAMPLE_LINES = 4;
const MAX_EXAMPLE_LINES = 50;
const WINDOW_LINES = 14;
const MAX_TYPES = 3;

/** Code in other files that is like the instruction and the selection together. */
export class EditSimilar extends EditSource {
  readonly id = 'similar';

  protected async collectFor(request: EditRequest): Promise<Collection> {
    const { code, file, examples, neighbours } = request;
    const query = queryOf(request);
    const admits = (other: IndexedFile): boolean =>
      other !== file &&
      familyOf(other.language) === familyOf(file.language) &&
      ['source', file.role].includes(other.role);
    const found = code.similarChunks(query, {
      limit: examples,
      admits,
      neighbours: await neighbours(plainWords(query)),
    });
    const { first, minOverlap, goodOverlap, closeMeaning } = EDIT_EXAMPLES;
    const alike = found.filter(({ overlap, meaning = 0 }) => overlap >= minOverlap || meaning >= closeMeaning);
    return alike.flatMap((hit, rank) => {
      const relevance = (first * Math.min(1, Math.max(hit.overlap, minOverlap) / goodOverlap) ** 2) / (1 + rank) ** 2;
      const window = code.bestWindow(hit.chunk, query, WINDOW_LINES);
      const doc = code.enclosing(hit.chunk.file, window).at(-1)?.doc;
      if (doc && contains(doc, window)) return [];
      const whole = wholeExample(code, hit.chunk, window);
      return [
        example(code, hit, whole, window, relevance),
        ...typesNeeded(code, hit.chunk.file, whole, relevance / 100),
      ];
    });
  }
}

/** The function that the best lines are mostly in, or the chunk where that function is long. */
function wholeExample(code: CodeReader, chunk: IndexedChunk, window: LineRange): LineRange {
  const middle = lineRange(Math.floor((window.startLine + window.endLine) / 2));
  const enclosing = code.enclosing(chunk.file, middle).findLast((around) => lineCount(around) >= MIN_EXAMPLE_LINES);
  return enclosing && lineCount(enclosing) <= MAX_EXAMPLE_LINES ? enclosing : chunk;
}

function example(
  code: CodeReader,
  hit: SimilarChunk,
  whole: LineRange,
  window: LineRange,
  relevance: number,
): Candidate {
  const { overlap, meaning } = hit;
  const { file } = hit.chunk;
  const withImportsAndSignature = (range: LineRange): LineRange[] => [
    ...importsUsedIn(code, file, range),
    ...code
      .enclosing(file, range)
      .slice(-1)
      .map(({ signature }) => signature),
    range,
  ];
  const scores = `words ${overlap.toFixed(2)}${meaning === undefined ? '' : `, meaning ${meaning.toFixed(2)}`}`;
  return {
    source: 'similar',
    priority: 'found',
    relevance,
    reason: `like the instruction and the selection (${scores})`,
    note: `similarity ${(meaning ?? overlap).toFixed(2)}`,
    listing: code.listing(file),
    renderings: largestFirst(
      { ...rendering('full', 1, withImportsAndSignature(whole)), cuttable: true },
      rendering('excerpt', 0.75, withImportsAndSignature(widen(window, 0, whole))),
    ),
  };
}

function typesNeeded(code: Codebase, file: IndexedFile, example: LineRange, relevance: number): Candidate[] {
  const reason = `a type that the example in ${file.path} needs`;
  const proposals = usedDefinitions(code, file, (line) => hasLine(example, line), 'type')
    .filter(({ chance }) => chance > EDIT_EXAMPLES.minChanceOfType)
    .slice(0, MAX_TYPES)
    .map(({ symbol }) => ({ symbol, relevance, reason, note: 'types that the examples use', maxLines: 0 }));
  return definitionCandidates(code, proposals, 0.8).map((candidate) => ({ ...candidate, source: 'similar' }));
}
