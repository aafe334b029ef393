import type { IndexedSymbol, IndexView } from '@germane/code-index';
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
  readonly chunks: Scores;
  readonly titleChunks: Scores;
  readonly quoted: Tally<number>;
  readonly titleFiles: Scores;
  readonly symbols: Scores;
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
  const chunks = scoreRows(chunkTerms, terms).normalize();
  return {
    terms,
    chunks,
    titleChunks: isLong ? scoreRows(chunkTerms, titleTerms).normalize() : chunks,
    quoted: quotedChunks(chunkTerms, query.text, isLong ? REPORT_PHRASE : 2),
    titleFiles: scoreFiles(view, titleTerms).normalize(),
    symbols: scoreRows(symbolTerms, tellingTerms(symbolTerms, query.terms, MAX_TERMS)).normalize(),
    meanings: new Tally(
      neighbours.flatMap(({ key, score }) => view.chunkIdsWithVector(key).map((id) => [id, score] as const)),
    ),
    mentioned: symbolsMentioned(query.text, view),
    locations: locationsIn(query.text, view),
  };
}
