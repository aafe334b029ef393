import type { IndexedChunk, IndexedFile, IndexView } from '@germane/code-index';
import { fuseRankings, type Neighbour, sumOf } from '@germane/core';
import { scoreRows, tellingTerms, termsOf } from '../keywords.js';
import { Tally } from '../tally.js';

export interface SimilarChunk {
  readonly chunk: IndexedChunk;
  /** How much of the text's telling words it shares, from 0 to 1. */
  readonly overlap: number;
  /** Its cosine similarity, where it is among the nearest vectors. */
  readonly meaning?: number;
}

export interface SimilarSearch {
  readonly limit: number;
  readonly admits: (file: IndexedFile) => boolean;
  readonly neighbours?: readonly Neighbour[];
}

const MAX_TERMS = 32;
const RANKS_FUSED = 100;
const FUSION = { keywords: 2, vectors: 1, damping: 10 };

/** The chunks most like a text, with no regard for what their files are called or define. */
export function similarChunks(
  view: IndexView,
  text: string,
  { limit, admits, neighbours = [] }: SimilarSearch,
): SimilarChunk[] {
  const terms = tellingTerms(view.chunkTerms, termsOf(text), MAX_TERMS);
  const isAdmitted = (id: number): boolean => admits(view.fileOfChunk(id));
  const keywords = scoreRows(view.chunkTerms, terms);
  const meanings = new Tally(
    neighbours
      .flatMap(({ key, score }) => view.chunkIdsWithVector(key).map((id) => [id, score] as const))
      .filter(([id]) => isAdmitted(id)),
  );
  const byId = (a: number, b: number): number => a - b;
  const rankings = [
    { keys: keywords.top(RANKS_FUSED, isAdmitted), weight: FUSION.keywords },
    { keys: meanings.top(RANKS_FUSED, byId), weight: FUSION.vectors },
  ];
  // A chunk that holds each term a few times has a strength near 1.5 for it.
  const fullMatch = 1.5 * sumOf(terms.values(), (weight) => weight);
  return new Tally(fuseRankings(rankings, FUSION.damping)).top(limit, byId).map((id) => ({
    chunk: view.chunk(id),
    overlap: Math.min(1, keywords.of(id) / (fullMatch || 1)),
    meaning: meanings.get(id),
  }));
}
