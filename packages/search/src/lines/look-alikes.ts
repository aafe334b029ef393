import { uniqueBy } from '@germane/core';
import type { HunkQuery } from './change.js';
import type { Ties } from './ties.js';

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

const UNLIKE: Resemblance = { likeness: 0, hunk: undefined };

/** Finds the line of a change that another line is most like. Terms are numbers in the lexicon of the ties. */
export class LookAlikes {
  private readonly hunks: readonly HunkQuery[];
  private readonly masses: Float64Array;
  /** By term, the lines that hold it. */
  private readonly holders = new Map<number, number[]>();
  /** For each line, the mass that it shares with the one being compared. All zero between comparisons. */
  private readonly shared = new Float64Array(MAX_LINES);
  private readonly touched = new Uint16Array(MAX_LINES);

  constructor(
    hunks: readonly HunkQuery[],
    side: Side,
    private readonly ties: Ties,
  ) {
    const all = hunks.flatMap((hunk) => hunk[side].map((text) => ({ hunk, text: text.trim() })));
    const lines = uniqueBy(all, ({ text }) => text).slice(0, MAX_LINES);
    const names = ties.lexicon.scan(lines.map(({ text }) => text).join('\n'));
    this.hunks = lines.map(({ hunk }) => hunk);
    this.masses = Float64Array.from(lines, (_, at) => {
      const terms = ties.lexicon.termsOn(names, at + 1);
      for (const term of terms) {
        const holders = this.holders.get(term) ?? [];
        holders.push(at);
        this.holders.set(term, holders);
      }
      return this.massOf(terms);
    });
  }

  /** `terms` holds each term once. */
  closestTo(terms: readonly number[]): Resemblance {
    const { shared, touched, masses } = this;
    const count = this.share(terms);
    if (count === 0) return UNLIKE;
    // Squares order the lines as their likenesses would, and spare a root for each.
    let best = 0;
    let bestShared = 0;
    let bestSquare = 0;
    for (let i = 0; i < count; i++) {
      const at = touched[i] as number;
      const mass = shared[at] as number;
      shared[at] = 0;
      const square = (mass * mass) / (masses[at] as number);
      if (square <= bestSquare) continue;
      best = at;
      bestShared = mass;
      bestSquare = square;
    }
    return { likeness: bestShared / Math.sqrt(this.massOf(terms) * (masses[best] as number)), hunk: this.hunks[best] };
  }

  /** Fills `shared`, and returns how many lines it has `touched`. */
  private share(terms: readonly number[]): number {
    const { shared, touched } = this;
    let count = 0;
    for (const term of terms) {
      const holders = this.holders.get(term);
      if (!holders) continue;
      const mass = this.ties.massOf(term);
      for (let i = 0; i < holders.length; i++) {
        const at = holders[i] as number;
        if (shared[at] === 0) touched[count++] = at;
        (shared[at] as number) += mass;
      }
    }
    return count;
  }

  private massOf(terms: readonly number[]): number {
    let mass = 0;
    for (const term of terms) mass += this.ties.massOf(term);
    return SMOOTHING + mass;
  }
}
