import type { IndexedChunk, IndexedFile, IndexView } from '@germane/code-index';
import { fuseRankings, type Neighbour, sumOf } from '@germane/core';
import { informativeTerms, scoreRows, termsOf } from '../keywords.js';
import { Tally } from '../tally.js';
import { similaritiesByChunk } from './evidence.js';
import { SIMILAR_CHUNKS } from './weights.js';

export interface SimilarChunk {
  readonly chunk: IndexedChunk;
  /** How much of the text's informative terms it holds, from 0 to 1. */
  readonly overlap: number;
  /** Its cosine similarity, where it is among the nearest vectors. */
  readonly meaning?: number;
}

export interface SimilarSearch {
  readonly limit: number;
  readonly admits: (file: IndexedFile) => boolean;
  readonly neighbours?: readonly Neighbour[];
}

/** The chunks most like a text, with no regard for what their files are called or define. */
export function similarChunks(
  view: IndexView,
  text: string,
  { limit, admits, neighbours = [] }: SimilarSearch,
): SimilarChunk[] {
  const { maxTerms, ranksFused, fusion, fullStrength } = SIMILAR_CHUNKS;
  const terms = informativeTerms(view.chunkTerms, termsOf(text), maxTerms);
  const isAdmitted = (id: number): boolean => admits(view.fileOfChunk(id));
  const keywords = scoreRows(view.chunkTerms, terms);
  const meanings = new Tally(similaritiesByChunk(view, neighbours).filter(([id]) => isAdmitted(id)));
  const byId = (a: number, b: number): number => a - b;
  const rankings = [
    { keys: keywords.top(ranksFused, isAdmitted), weight: fusion.keywords },
    { keys: meanings.top(ranksFused, byId), weight: fusion.vectors },
  ];
  const fullMatch = fullStrength * sumOf(terms.values(), (weight) => weight);
  return new Tally(fuseRankings(rankings, fusion.damping)).top(limit, byId).map((id) => ({
    chunk: view.chunk(id),
    overlap: Math.min(1, keywords.of(id) / (fullMatch || 1)),
    meaning: meanings.get(id),
  }));
}
