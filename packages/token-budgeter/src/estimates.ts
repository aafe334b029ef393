import { type Candidate, type Listing, memoize, memoizeWeakly, sumOf } from '@germane/core';
import type { Tokenizer } from './tokenizer.js';

/** A line's number, its indentation and its newline. */
const LINE_OVERHEAD = 2;
/** The marks around a file's heading and its code. */
const HEADING_OVERHEAD = 7;
/** The marks around an excerpt's reason. */
const REASON_OVERHEAD = 2;

/** A line that introduces code. Candidates whose headings have the same key share it. */
export interface Heading {
  readonly key: string;
  readonly tokens: number;
}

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
    const costs = new Array<number>(lines.length + 2);
    return (line) => (costs[line] ??= sumOf(removed?.get(line) ?? [], costOf) + costOf(lines[line - 1] ?? ''));
  });

  /** What stands above a candidate's excerpt: its file's path, and its reason. */
  readonly aboveExcerpt = memoizeWeakly((candidate: Candidate): Heading[] => {
    const { source, listing, beside, priority, note, reason } = candidate;
    const key = `${beside ? `${beside.path}:${beside.startLine}` : source}\0${listing?.path}`;
    const words = note ?? (priority === 'found' ? reason : '');
    return [
      { key, tokens: HEADING_OVERHEAD + this.text(listing?.path ?? '') },
      { key: `${key}\0${words}`, tokens: words ? REASON_OVERHEAD + this.text(words) : 0 },
    ];
  });

  /** What stands above its entry in a list: the list's reason, and the path. */
  readonly aboveEntry = memoizeWeakly(({ source, listing, reason, note = reason }: Candidate): Heading[] => {
    const key = `\0${source}\0${note}`;
    return [
      { key, tokens: HEADING_OVERHEAD + this.text(note) },
      { key: `${key}\0${listing?.path}`, tokens: 1 + this.text(listing?.path ?? '') },
    ];
  });

  /** What stands above its text. */
  heading({ listing, note }: Candidate): number {
    return listing || note ? HEADING_OVERHEAD + this.text(listing?.path ?? '') + this.text(note ?? '') : 0;
  }
}
