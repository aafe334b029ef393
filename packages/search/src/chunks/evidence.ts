import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import type { Neighbour } from '@germane/core';
import { scoreFiles, scoreRows, tellingTerms, termsOf, type WeightedTerms } from '../keywords.js';
import { type Location, locationsIn } from '../locations.js';
import { symbolsMentioned } from '../mentions.js';
import type { Scores } from '../scores.js';
import { Tally } from '../tally.js';
import type { Query } from './query.js';
import { quotedChunks } from './quotations.js';

const MAX_TERMS = 48;
/** How many words in a row make a quotation in a report. In a short query, two do. */
const REPORT_PHRASE = 4;

/** Everything that the index says about a query, before it is weighed. Scores are shares of the best. */
export interface Evidence {
  readonly terms: WeightedTerms;
  readonly chunks: Scores<number>;
  readonly titleChunks: Scores<number>;
  readonly quoted: Tally<number>;
  readonly titleFiles: Scores<IndexedFile>;
  readonly symbols: Scores<number>;
  /** Cosine similarity by chunk id. */
  readonly meanings: Tally<number>;
  readonly mentioned: Tally<IndexedSymbol>;
  readonly locations: readonly Location[];
}

export function gatherEvidence(view: IndexView, query: Query, neighbours: readonly Neighbour[]): Evidence {
  const { chunkTerms, symbolTerms } = view;
  const terms = tellingTerms(chunkTerms, query.terms, MAX_TERMS);
  const isLong = query.title !== query.text;
  const titleTerms = isLong ? tellingTerms(chunkTerms, termsOf(query.title), MAX_TERMS) : terms;
  const chunks = scoreRows(view, 'chunk', terms).normalize();
  return {
    terms,
    chunks,
    titleChunks: isLong ? scoreRows(view, 'chunk', titleTerms).normalize() : chunks,
    quoted: quotedChunks(chunkTerms, query.text, isLong ? REPORT_PHRASE : 2),
    titleFiles: scoreFiles(view, titleTerms).normalize(),
    symbols: scoreRows(view, 'symbol', tellingTerms(symbolTerms, query.terms, MAX_TERMS)).normalize(),
    meanings: new Tally(
      neighbours.flatMap(({ key, score }) => view.chunkIdsWithVector(key).map((id) => [id, score] as const)),
    ),
    mentioned: symbolsMentioned(query.text, view),
    locations: locationsIn(query.text, view),
  };
}
