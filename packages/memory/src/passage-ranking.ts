import { fuseRankings } from '@germane/core';
import type { KeywordHit } from './keyword-index.js';

/** A query's embedding, and the model that made it. */
export interface Meaning {
  readonly model: string;
  readonly vector: Float32Array;
  /** The similarity under which two texts are unrelated. */
  readonly minScore: number;
}

export interface Match {
  readonly id: number;
  /** From 0 to 1. */
  readonly strength: number;
  readonly matchedBy: 'keywords' | 'meaning' | 'keywords and meaning';
}

const MAX_MATCHES = 5;
const MAX_NEAREST = 20;
const RANK_FUSION_DAMPING = 10;
/** A keyword match with this coverage, or a similarity this far above `minScore`, is enough by itself. */
const STRONG_MATCH = { coverage: 0.7, lead: 0.15 };
/** A match is dropped if its strength is below this share of the best one's. */
const MIN_SHARE_OF_BEST = 0.6;

/** Merges the keyword and vector rankings. A passage must match strongly in one of them, or match in both. */
export function fuseMatches(
  byWords: readonly KeywordHit<number>[],
  similarities: ReadonlyMap<number, number> = new Map(),
  minScore = 0,
): Match[] {
  const coverages = new Map(byWords.map(({ row, coverage }) => [row, coverage]));
  const byMeaning = [...similarities].filter(([, score]) => score >= minScore).sort(([, a], [, b]) => b - a);
  const rankings = [[...coverages.keys()], byMeaning.slice(0, MAX_NEAREST).map(([id]) => id)];
  const fused = fuseRankings(
    rankings.map((keys) => ({ keys, weight: 1 })),
    RANK_FUSION_DAMPING,
  );
  const matches = [...fused]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([id]): Match[] => {
      const [coverage, similarity] = [coverages.get(id), similarities.get(id)];
      if (similarity === undefined) return [{ id, strength: coverage ?? 0, matchedBy: 'keywords' }];
      const lead = similarity - minScore;
      const strength = ((coverage ?? 0) + Math.min(1, Math.max(0, lead) / (2 * STRONG_MATCH.lead))) / 2;
      if (coverage === undefined) return lead >= STRONG_MATCH.lead ? [{ id, strength, matchedBy: 'meaning' }] : [];
      if (lead >= 0) return [{ id, strength, matchedBy: 'keywords and meaning' }];
      return coverage >= STRONG_MATCH.coverage ? [{ id, strength, matchedBy: 'keywords' }] : [];
    });
  const best = Math.max(...matches.map(({ strength }) => strength));
  return matches.filter(({ strength }) => strength >= MIN_SHARE_OF_BEST * best).slice(0, MAX_MATCHES);
}
