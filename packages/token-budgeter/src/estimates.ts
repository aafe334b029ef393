import { type Candidate, type Listing, memoize, sumOf } from '@germane/core';
import type { Tokenizer } from './tokenizer.js';

/** A line's number, its indentation and its newline. */
const LINE_OVERHEAD = 2;
/** The marks around a file's heading and its code. */
const HEADING_OVERHEAD = 7;

/** Estimated token counts, which guide the choice. The final count is exact and corrects them. */
export class Estimates {
  readonly text: (text: string) => number;

  constructor(tokenizer: Tokenizer) {
    this.text = memoize((text: string) => tokenizer.count(text));
  }

  /** The cost of each line, with any removed lines shown before it. Cached, since every pass of every attempt asks. */
  readonly linesOf = memoize((listing: Listing): ((line: number) => number) => {
    const { lines, removed } = listing;
    const costOf = (row: string): number => this.text(row.trim()) + LINE_OVERHEAD;
    return memoize((line: number) => sumOf(removed?.get(line) ?? [], costOf) + costOf(lines[line - 1] ?? ''));
  });

  heading({ listing, note }: Candidate): number {
    return listing || note ? HEADING_OVERHEAD + this.text(listing?.path ?? '') + this.text(note ?? '') : 0;
  }
}
