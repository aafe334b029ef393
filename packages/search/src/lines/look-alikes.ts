import { groupBy, sumOf, termsIn, uniqueBy } from '@germane/core';
import type { HunkQuery } from './change.js';

/** Past this, more lines of a large change add time and few new shapes. */
const MAX_LINES = 600;
/** Keeps a line of one or two common words from being a perfect match. */
const SMOOTHING = 0.25;

export type Side = 'removed' | 'added' | 'context';

export interface Resemblance {
  /** Cosine similarity of the two lines' terms, the rare ones counting most. */
  readonly likeness: number;
  readonly hunk?: HunkQuery;
}

/** Finds the line of a change that another line is most like. */
export class LookAlikes {
  private readonly lines: readonly { hunk: HunkQuery; terms: readonly string[]; mass: number }[];
  private readonly holders: ReadonlyMap<string, readonly { at: number }[]>;

  /** For each line, the mass that it shares with the one being compared. All zero between comparisons. */
  private readonly shared = new Float64Array(MAX_LINES);

  constructor(
    hunks: readonly HunkQuery[],
    side: Side,
    private readonly rarity: (term: string) => number,
  ) {
    const all = hunks.flatMap((hunk) => hunk[side].map((text) => ({ hunk, text: text.trim() })));
    this.lines = uniqueBy(all, ({ text }) => text)
      .slice(0, MAX_LINES)
      .map(({ hunk, text }) => {
        const terms = [...new Set(termsIn(text))];
        return { hunk, terms, mass: this.massOf(terms) };
      });
    this.holders = groupBy(
      this.lines.flatMap(({ terms }, at) => terms.map((term) => ({ term, at }))),
      ({ term }) => term,
    );
  }

  /** `terms` holds each term once. */
  closestTo(terms: readonly string[]): Resemblance {
    const { shared } = this;
    const touched: number[] = [];
    for (const term of terms) {
      const holders = this.holders.get(term);
      const mass = holders ? this.rarity(term) ** 2 : 0;
      for (const { at } of holders ?? []) {
        if (shared[at] === 0) touched.push(at);
        shared[at] = (shared[at] ?? 0) + mass;
      }
    }
    let best: Resemblance = { likeness: 0 };
    const mass = touched.length > 0 ? this.massOf(terms) : 0;
    for (const at of touched) {
      const likeness = (shared[at] ?? 0) / Math.sqrt(mass * (this.lines[at]?.mass ?? 1));
      if (likeness > best.likeness) best = { likeness, hunk: this.lines[at]?.hunk };
      shared[at] = 0;
    }
    return best;
  }

  private massOf(terms: readonly string[]): number {
    return SMOOTHING + sumOf(terms, (term) => this.rarity(term) ** 2);
  }
}
