import type { IndexView } from '@germane/code-index';
import { Lexicon, sumOf } from '@germane/core';
import type { Passage } from './passages.js';

/** How often some code has each term of a query, in the query's order, and how many names it has in all. */
export interface TermCounts {
  readonly counts: Float32Array;
  readonly length: number;
}

/** BM25's constants. Length counts for less than usual, since passages differ little in it. */
const K1 = 1.2;
const B = 0.5;

/** Counts a query's terms in passages. The index cannot, since its rows are chunks. */
export class TermCounter {
  private readonly lexicon = Lexicon.current;
  private readonly positions: ReadonlyMap<number, number>;

  constructor(
    private readonly view: IndexView,
    readonly terms: readonly string[],
  ) {
    this.positions = new Map(terms.map((term, i) => [this.lexicon.numberOfTerm(term), i]));
  }

  count(passage: Passage): TermCounts {
    const { termStarts, termsOfNames } = this.lexicon;
    const names = this.view.names(passage.file, this.lexicon).on(passage);
    const counts = new Float32Array(this.terms.length);
    for (const name of names)
      for (let at = termStarts.at(name); at < termStarts.at(name + 1); at++) {
        const position = this.positions.get(termsOfNames.at(at));
        if (position !== undefined) (counts[position] as number)++;
      }
    return { counts, length: names.length };
  }

  total(parts: readonly TermCounts[]): TermCounts {
    const counts = new Float32Array(this.terms.length);
    for (const part of parts) for (let i = 0; i < counts.length; i++) (counts[i] as number) += part.counts[i] as number;
    return { counts, length: sumOf(parts, ({ length }) => length) };
  }
}

export function keywordScore({ counts, length }: TermCounts, weights: readonly number[], usualLength: number): number {
  const damping = K1 * (1 - B + (B * length) / usualLength);
  let score = 0;
  for (let i = 0; i < counts.length; i++) {
    const count = counts[i] as number;
    if (count > 0) score += ((weights[i] as number) * count) / (count + damping);
  }
  return score;
}

export function shareHeld({ counts }: TermCounts, weights: readonly number[]): number {
  let [held, total] = [0, 0];
  for (const [i, weight] of weights.entries()) {
    total += weight;
    if ((counts[i] as number) > 0) held += weight;
  }
  return held / (total || 1);
}
