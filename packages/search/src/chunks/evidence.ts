import type { IndexedSymbol, IndexView } from '@germane/code-index';
import type { Neighbour } from '@germane/core';
import { informativeTerms, scoreFiles, scoreRows, termsOf, type WeightedTerms } from '../keywords.js';
import { type Location, locationsIn } from '../locations.js';
import { symbolsMentioned } from '../mentions.js';
import type { Scores } from '../scores.js';
import { Tally } from '../tally.js';
import type { Query } from './query.js';
import { quotedChunks } from './quotations.js';
import { QUERY } from './weights.js';

/** Everything that the index says about a query, before it is weighed. Scores are shares of the best. */
export interface Evidence {
  readonly terms: WeightedTerms;
  readonly chunks: Scores;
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
  const terms = informativeTerms(chunkTerms, query.terms, QUERY.maxTerms);
  const isLong = query.title !== query.text;
  const titleTerms = isLong ? informativeTerms(chunkTerms, termsOf(query.title), QUERY.maxTerms) : terms;
  const chunks = scoreRows(chunkTerms, terms).normalize();
  return {
    terms,
    chunks,
    quoted: quotedChunks(chunkTerms, query.text, QUERY.phraseWords[isLong ? 'report' : 'other']),
    titleFiles: scoreFiles(view, titleTerms).normalize(),
    symbols: scoreRows(symbolTerms, informativeTerms(symbolTerms, query.terms, QUERY.maxTerms)).normalize(),
    meanings: new Tally(similaritiesByChunk(view, neighbours)),
    mentioned: symbolsMentioned(query.text, view),
    locations: locationsIn(query.text, view),
  };
}

/** Chunks with the same text share one vector. */
export function similaritiesByChunk(view: IndexView, neighbours: readonly Neighbour[]): (readonly [number, number])[] {
  return neighbours.flatMap(({ key, score }) => view.chunkIdsWithVector(key).map((id) => [id, score] as const));
}
