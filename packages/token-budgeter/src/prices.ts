import { type Candidate, type Listing, memoize, sumOf } from '@germane/core';
import type { Tokenizer } from './tokenizer.js';

/** A line's number, its indentation and its newline. */
const LINE_OVERHEAD = 2;
/** The marks around a file's heading and its code. */
const HEADING_OVERHEAD = 7;

/** Estimates that guide the choice. The final count is exact and corrects them. */
export class Prices {
  readonly text: (text: string) => number;

  constructor(tokenizer: Tokenizer) {
    this.text = memoize((text: string) => tokenizer.count(text));
  }

  /** A line with those that were removed before it. Every pass of every attempt asks again. */
  readonly linesOf = memoize((listing: Listing): ((line: number) => number) => {
    const { lines, removed } = listing;
    const price = (row: string): number => this.text(row.trim()) + LINE_OVERHEAD;
    return memoize((line: number) => sumOf(removed?.get(line) ?? [], price) + price(lines[line - 1] ?? ''));
  });

  heading({ listing, note }: Candidate): number {
    return listing || note ? HEADING_OVERHEAD + this.text(listing?.path ?? '') + this.text(note ?? '') : 0;
  }
}
