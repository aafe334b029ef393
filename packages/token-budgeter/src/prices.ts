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

  line(listing: Listing, line: number): number {
    const rows = [...(listing.removed?.get(line) ?? []), listing.lines[line - 1] ?? ''];
    return sumOf(rows, (row) => this.text(row.trim()) + LINE_OVERHEAD);
  }

  heading({ listing, note }: Candidate): number {
    return listing || note ? HEADING_OVERHEAD + this.text(listing?.path ?? '') + this.text(note ?? '') : 0;
  }
}
