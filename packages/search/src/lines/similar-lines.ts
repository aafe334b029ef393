import { uniqueBy } from '@germane/core';
import type { HunkQuery } from './change.js';
import type { NameMatcher } from './name-matcher.js';
import { RELATED_LINES } from './weights.js';

/** Comparing with more lines of a large change takes time, and they are mostly like the earlier ones. */
const MAX_LINES = 600;

export type Side = 'removed' | 'added' | 'context';

export interface ClosestLine {
  /** Cosine similarity of the two lines' terms, the rare ones counting most. */
  readonly similarity: number;
  readonly hunk?: HunkQuery;
}

const NONE: ClosestLine = { similarity: 0, hunk: undefined };

/** Finds the line of a change that another line is most like. A line is a vector of its terms' rarities. */
export class SimilarLines {
  private readonly hunks: readonly HunkQuery[];
  private readonly squaredLengths: Float64Array;
  private readonly linesWithTerm = new Map<number, number[]>();
  /** Each line's dot product with the one being compared. All zero between comparisons. */
  private readonly products = new Float64Array(MAX_LINES);
  private readonly touched = new Uint16Array(MAX_LINES);

  constructor(
    hunks: readonly HunkQuery[],
    side: Side,
    private readonly matcher: NameMatcher,
  ) {
    const all = hunks.flatMap((hunk) => hunk[side].map((text) => ({ hunk, text: text.trim() })));
    const lines = uniqueBy(all, ({ text }) => text).slice(0, MAX_LINES);
    const names = matcher.lexicon.scan(lines.map(({ text }) => text).join('\n'));
    this.hunks = lines.map(({ hunk }) => hunk);
    this.squaredLengths = Float64Array.from(lines, (_, at) => {
      const terms = matcher.lexicon.termsOn(names, at + 1);
      for (const term of terms) {
        const linesWithTerm = this.linesWithTerm.get(term) ?? [];
        linesWithTerm.push(at);
        this.linesWithTerm.set(term, linesWithTerm);
      }
      return this.squaredLength(terms);
    });
  }

  /** `terms` are numbers in the matcher's lexicon, each once. */
  closestTo(terms: readonly number[]): ClosestLine {
    const { products, touched, squaredLengths } = this;
    const count = this.multiply(terms);
    if (count === 0) return NONE;
    // Comparing squared similarities gives the same order, and saves a square root for each line.
    let best = 0;
    let bestProduct = 0;
    let bestSquare = 0;
    for (let i = 0; i < count; i++) {
      const at = touched[i] as number;
      const product = products[at] as number;
      products[at] = 0;
      const square = (product * product) / (squaredLengths[at] as number);
      if (square <= bestSquare) continue;
      best = at;
      bestProduct = product;
      bestSquare = square;
    }
    return {
      similarity: bestProduct / Math.sqrt(this.squaredLength(terms) * (squaredLengths[best] as number)),
      hunk: this.hunks[best],
    };
  }

  /** Fills `products`, lists the lines that share a term in `touched`, and returns their number. */
  private multiply(terms: readonly number[]): number {
    const { products, touched } = this;
    let count = 0;
    for (const term of terms) {
      const linesWithTerm = this.linesWithTerm.get(term);
      if (!linesWithTerm) continue;
      const squaredRarity = this.matcher.squaredRarity(term);
      for (let i = 0; i < linesWithTerm.length; i++) {
        const at = linesWithTerm[i] as number;
        if (products[at] === 0) touched[count++] = at;
        (products[at] as number) += squaredRarity;
      }
    }
    return count;
  }

  private squaredLength(terms: readonly number[]): number {
    let sum = 0;
    for (const term of terms) sum += this.matcher.squaredRarity(term);
    return RELATED_LINES.smoothing + sum;
  }
}
