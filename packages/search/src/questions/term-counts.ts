import type { IndexView } from '@germane/code-index';
import { Lexicon } from '@germane/core';
import type { Passage } from './passages.js';

/** How often some code has each term of a query, in the query's order, and how many names it has in all. */
export interface TermCounts {
  readonly counts: readonly number[];
  readonly length: number;
}

/** BM25's constants. Length counts for less than usual, since passages differ little in it. */
const K1 = 1.2;
const B = 0.5;

/** Counts a query's terms in passages. The index cannot, since its rows are chunks. */
export class TermCounter {
  private readonly lexicon = Lexicon.current;
  /** By a term's number in the lexicon, its position in the query plus 1, or 0. */
  private readonly positions: Uint16Array;
  /** Most passages have none of the terms, and share this. */
  private readonly zeros: readonly number[];

  constructor(
    private readonly view: IndexView,
    terms: readonly string[],
  ) {
    const numbers = terms.map((term) => this.lexicon.numberOfTerm(term));
    this.positions = new Uint16Array(Math.max(0, ...numbers) + 1);
    for (const [i, number] of numbers.entries()) this.positions[number] = i + 1;
    this.zeros = terms.map(() => 0);
  }

  count(passage: Passage): TermCounts {
    const { positions } = this;
    const { termStarts, termsOfNames } = this.lexicon;
    const { uses, ends } = this.view.names(passage.file, this.lexicon);
    const [first, end] = [ends[passage.startLine - 1] as number, ends[passage.endLine] as number];
    let counts: number[] | undefined;
    for (let use = first; use < end; use++) {
      const name = uses[use] as number;
      for (let at = termStarts.at(name); at < termStarts.at(name + 1); at++) {
        const term = termsOfNames.at(at);
        if (term >= positions.length || positions[term] === 0) continue;
        counts ??= this.zeros.slice();
        (counts[(positions[term] as number) - 1] as number)++;
      }
    }
    return { counts: counts ?? this.zeros, length: end - first };
  }
}

export function totalOf(parts: readonly TermCounts[]): TermCounts {
  return parts.reduce((total, { counts, length }) => ({
    counts: total.counts.map((count, i) => count + (counts[i] as number)),
    length: total.length + length,
  }));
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
  let held = 0;
  let total = 0;
  for (let i = 0; i < counts.length; i++) {
    total += weights[i] as number;
    if ((counts[i] as number) > 0) held += weights[i] as number;
  }
  return held / (total || 1);
}
