import {
  type Candidate,
  type LineRange,
  type Listing,
  lineRange,
  memoize,
  memoizeWeakly,
  type Rendering,
  sumOf,
} from '@germane/core';
import type { Prices } from './prices.js';

/** Fewer lines than this are no use as the start of something longer. */
const MIN_CUT_LINES = 3;
/** The mark that says where a cut fell. */
const CUT_TOKENS = 10;

/** A candidate taken at one rendering. A later pick of the same candidate replaces it. */
export interface Pick {
  readonly candidate: Candidate;
  readonly rendering: Rendering;
  readonly cut: boolean;
  /** What each range, or the text, added to the prompt at the time. */
  readonly costs: readonly number[];
}

/** What has been chosen so far. It charges for each line and each file heading once. */
export class Basket {
  readonly picks: Pick[] = [];
  spent = 0;
  private readonly latest = new Map<Candidate, Pick>();
  private readonly shown = memoize((_file: unknown) => new Set<number>());
  private readonly headings = new Set<string>();

  constructor(private readonly prices: Prices) {}

  /** The share of the candidate that is already in. */
  worthOf(candidate: Candidate): number {
    return this.latest.get(candidate)?.rendering.worth ?? 0;
  }

  costOf(candidate: Candidate, rendering: Rendering): number {
    return sumOf(this.costsOf(candidate, rendering), (cost) => cost);
  }

  take(candidate: Candidate, rendering: Rendering, cut = false): void {
    const pick = { candidate, rendering, cut, costs: this.costsOf(candidate, rendering) };
    this.spent += sumOf(pick.costs, (cost) => cost) + (cut ? CUT_TOKENS : 0);
    this.picks.push(pick);
    this.latest.set(candidate, pick);
    if (!candidate.listing || pick.costs.every((cost) => cost === 0)) return;
    this.headings.add(headingKey(candidate));
    const shown = this.shownLines(candidate.listing);
    for (const { startLine, endLine } of rendering.ranges ?? [])
      for (let line = startLine; line <= endLine; line++) shown.add(line);
  }

  /** The first lines of a rendering that fit in `room`, if they are enough to be of use. */
  headOf(candidate: Candidate, rendering: Rendering, room: number): Rendering | undefined {
    const { listing } = candidate;
    if (!listing || !rendering.ranges) return undefined;
    let left = room - CUT_TOKENS - this.headingCost(candidate);
    const ranges: LineRange[] = [];
    let kept = 0;
    for (const range of rendering.ranges) {
      const fitting = lineNumbers(range).filter((line) => {
        left -= this.rangeCost(listing, lineRange(line));
        return left >= 0;
      }).length;
      if (fitting > 0) ranges.push(lineRange(range.startLine, range.startLine + fitting - 1));
      kept += fitting;
    }
    return kept >= MIN_CUT_LINES ? { detail: 'excerpt', worth: rendering.worth, ranges } : undefined;
  }

  private costsOf(candidate: Candidate, { ranges = [], text }: Rendering): number[] {
    const { listing } = candidate;
    if (text !== undefined || !listing) {
      const earlier = this.latest.get(candidate)?.rendering.text;
      const rest = earlier === undefined ? this.prices.heading(candidate) : -this.prices.text(earlier);
      return [this.prices.text(text ?? '') + rest];
    }
    const costs = ranges.map((range) => this.rangeCost(listing, range));
    const first = costs.findIndex((cost) => cost > 0);
    return costs.map((cost, i) => (i === first ? cost + this.headingCost(candidate) : cost));
  }

  private headingCost(candidate: Candidate): number {
    return this.headings.has(headingKey(candidate)) ? 0 : this.prices.heading(candidate);
  }

  private rangeCost(listing: Listing, { startLine, endLine }: LineRange): number {
    const shown = this.shownLines(listing);
    const priceOf = this.prices.linesOf(listing);
    let cost = 0;
    for (let line = startLine; line <= endLine; line++) if (!shown.has(line)) cost += priceOf(line);
    return cost;
  }

  private shownLines(listing: Listing): Set<number> {
    return this.shown(fileKey(listing));
  }
}

/** Equal for listings whose lines are the same lines. */
export function fileKey(listing: Listing): unknown {
  return listing.detached ? listing : listing.path;
}

const headingKey = memoizeWeakly(
  ({ source, listing, beside }: Candidate): string =>
    `${beside ? `${beside.path}:${beside.startLine}` : source}\0${listing?.path}`,
);

function lineNumbers({ startLine, endLine }: LineRange): number[] {
  return Array.from({ length: endLine - startLine + 1 }, (_, i) => startLine + i);
}
