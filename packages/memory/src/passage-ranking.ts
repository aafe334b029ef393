import { fuseRankings } from '@germane/core';
import type { KeywordHit } from './keywords.js';

/** A query as one embedding model sees it. */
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
const NEAREST = 20;
const DAMPING = 10;
/** The coverage, and the lead over `minScore`, at which either kind of match needs no support from the other. */
const CONVINCING = { coverage: 0.7, lead: 0.15 };
/** Beside a good match, a much poorer one is noise. */
const SHARE_OF_BEST = 0.6;

/** Joins the two rankings. A passage must be convincing in one of them, or plausible in both. */
export function fuse(
  byWords: readonly KeywordHit<number>[],
  similarities: ReadonlyMap<number, number> = new Map(),
  minScore = 0,
): Match[] {
  const coverages = new Map(byWords.map(({ row, coverage }) => [row, coverage]));
  const byMeaning = [...similarities].filter(([, score]) => score >= minScore).sort(([, a], [, b]) => b - a);
  const rankings = [[...coverages.keys()], byMeaning.slice(0, NEAREST).map(([id]) => id)];
  const fused = fuseRankings(
    rankings.map((keys) => ({ keys, weight: 1 })),
    DAMPING,
  );
  const matches = [...fused]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([id]): Match[] => {
      const [coverage, similarity] = [coverages.get(id), similarities.get(id)];
      if (similarity === undefined) return [{ id, strength: coverage ?? 0, matchedBy: 'keywords' }];
      const lead = similarity - minScore;
      const strength = ((coverage ?? 0) + Math.min(1, Math.max(0, lead) / (2 * CONVINCING.lead))) / 2;
      if (coverage === undefined) return lead >= CONVINCING.lead ? [{ id, strength, matchedBy: 'meaning' }] : [];
      if (lead >= 0) return [{ id, strength, matchedBy: 'keywords and meaning' }];
      return coverage >= CONVINCING.coverage ? [{ id, strength, matchedBy: 'keywords' }] : [];
    });
  const best = Math.max(...matches.map(({ strength }) => strength));
  return matches.filter(({ strength }) => strength >= SHARE_OF_BEST * best).slice(0, MAX_MATCHES);
}
