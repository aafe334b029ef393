import { type Candidate, type LineRange, type Listing, lineRange, memoize, type Rendering, sumOf } from '@germane/core';
import { statementEndBefore } from '@germane/core/internal';
import type { Estimates, Heading } from './estimates.js';

/** A rendering is not cut to fewer lines than this, which would be too few to be useful. */
const MIN_CUT_LINES = 3;
/** The cost of the line that tells the model that code was cut. */
const CUT_TOKENS = 10;

/** A candidate taken at one rendering. A later pick of the same candidate replaces it. */
export interface Pick {
  readonly candidate: Candidate;
  readonly rendering: Rendering;
  readonly cut: boolean;
  /** What each range, or the text, added to the prompt at the time. */
  readonly costs: readonly number[];
}

/** The picks so far and their estimated cost. A line or file heading that several picks show is counted once. */
export class PickList {
  readonly picks: Pick[] = [];
  spent = 0;
  /** Something did not fit, so a larger allowance might take more. */
  lackedRoom = false;
  private readonly latest = new Map<Candidate, Pick>();
  private readonly shown = memoize((_file: unknown) => new Set<number>());
  private readonly headings = new Set<string>();

  constructor(private readonly estimates: Estimates) {}

  /** The worth of the candidate's picked rendering, or 0 if it has none. */
  worthOf(candidate: Candidate): number {
    return this.latest.get(candidate)?.rendering.worth ?? 0;
  }

  costOf(candidate: Candidate, rendering: Rendering): number {
    const { listing } = candidate;
    if (rendering.text !== undefined || !listing) return this.textCost(candidate, rendering.text ?? '');
    let cost = 0;
    for (const range of rendering.ranges ?? []) cost += this.rangeCost(listing, range);
    return cost > 0 ? cost + this.headingCost(candidate, rendering) : 0;
  }

  /** Whether taking it would keep the total within `ceiling`. */
  fits(candidate: Candidate, rendering: Rendering, ceiling: number): boolean {
    const fits = this.spent + this.costOf(candidate, rendering) <= ceiling;
    this.lackedRoom ||= !fits;
    return fits;
  }

  take(candidate: Candidate, rendering: Rendering, cut = false): void {
    const pick = { candidate, rendering, cut, costs: this.costsOf(candidate, rendering) };
    this.spent += sumOf(pick.costs, (cost) => cost) + (cut ? CUT_TOKENS : 0);
    this.picks.push(pick);
    this.latest.set(candidate, pick);
    if (!candidate.listing || pick.costs.every((cost) => cost === 0)) return;
    for (const { key } of this.headingsOf(candidate, rendering)) this.headings.add(key);
    const shown = this.shown(fileKey(candidate.listing));
    for (const { startLine, endLine } of rendering.ranges ?? [])
      for (let line = startLine; line <= endLine; line++) shown.add(line);
  }

  /** The first statements of a rendering that fit in `room` tokens. Undefined if too few fit. */
  headOf(candidate: Candidate, rendering: Rendering, room: number): Rendering | undefined {
    const { listing } = candidate;
    if (!listing || !rendering.ranges) return undefined;
    let left = room - CUT_TOKENS - this.headingCost(candidate, rendering);
    const ranges: LineRange[] = [];
    let kept = 0;
    for (const range of rendering.ranges) {
      let fitting = 0;
      for (let line = range.startLine; line <= range.endLine; line++) {
        left -= this.rangeCost(listing, lineRange(line));
        if (left >= 0) fitting++;
      }
      if (left < 0 && fitting > MIN_CUT_LINES)
        fitting = statementEndBefore(listing.lines, range.startLine + fitting - 1) - range.startLine + 1;
      if (fitting > 0) ranges.push(lineRange(range.startLine, range.startLine + fitting - 1));
      kept += fitting;
    }
    return kept >= MIN_CUT_LINES ? { detail: 'excerpt', worth: rendering.worth, ranges } : undefined;
  }

  private costsOf(candidate: Candidate, rendering: Rendering): number[] {
    const { ranges = [], text } = rendering;
    const { listing } = candidate;
    if (text !== undefined || !listing) return [this.textCost(candidate, text ?? '')];
    const costs = ranges.map((range) => this.rangeCost(listing, range));
    const first = costs.findIndex((cost) => cost > 0);
    return costs.map((cost, i) => (i === first ? cost + this.headingCost(candidate, rendering) : cost));
  }

  private textCost(candidate: Candidate, text: string): number {
    const earlier = this.latest.get(candidate)?.rendering.text;
    const rest = earlier === undefined ? this.estimates.heading(candidate) : -this.estimates.text(earlier);
    return this.estimates.text(text) + rest;
  }

  private headingCost(candidate: Candidate, rendering: Rendering): number {
    let cost = 0;
    for (const { key, tokens } of this.headingsOf(candidate, rendering)) if (!this.headings.has(key)) cost += tokens;
    return cost;
  }

  private headingsOf(candidate: Candidate, { listed }: Rendering): Heading[] {
    return listed ? this.estimates.aboveEntry(candidate) : this.estimates.aboveExcerpt(candidate);
  }

  private rangeCost(listing: Listing, { startLine, endLine }: LineRange): number {
    const shown = this.shown(fileKey(listing));
    const costOfLine = this.estimates.linesOf(listing);
    let cost = 0;
    for (let line = startLine; line <= endLine; line++) if (!shown.has(line)) cost += costOfLine(line);
    return cost;
  }
}

/** A key that listings of the same file share. A detached listing has its own. */
export function fileKey(listing: Listing): unknown {
  return listing.detached ? listing : listing.path;
}
