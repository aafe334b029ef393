import { hashOf, memoize } from '@germane/core';
import { findKey, type InvertedIndex } from './inverted-index.js';
import { lowerBound, MAX_ROWS, phraseStarts, postingOf, rowOf, weightOf } from './postings.js';

/** The rows that hold a term. Each file's rows are adjacent and in order, but the files are in no order. */
export interface Matches {
  readonly ids: Int32Array;
  /** BM25's factor for how often the term is in each, from 0 to 2.2. */
  readonly strengths: Float64Array;
}

/** One segment's share of a table. */
export interface SegmentPart {
  readonly table: InvertedIndex;
  /** By row, its id in the view, or -1 if its file is gone. */
  readonly ids: Int32Array;
  /** The first row of each run of removed rows, in order. */
  readonly gaps: readonly number[];
}

/** BM25's usual constants. */
const K1 = 1.2;
const B = 0.75;

/** Heap bytes, roughly. */
const BYTES = { term: 100, match: 12 };

/** A jump by binary search takes about as long as a scan of this many. */
const POSTINGS_PER_JUMP = 40;

const NO_POSTINGS = new Uint32Array();

/** The terms of all chunks, of all symbols or of all files. It caches what it reads. */
export class TermTable {
  /** The rough size of its cache. */
  bytes = 0;
  private found?: readonly SegmentPart[];

  constructor(
    readonly size: number,
    private readonly totalLength: number,
    private readonly findParts: () => readonly SegmentPart[],
  ) {}

  /** `count`, cached. */
  readonly frequency = memoize((term: string): number => {
    this.bytes += BYTES.term;
    return this.count(term);
  });

  /** How many rows hold a term, or a label of some kind. */
  count(term: string, labelKind = 0): number {
    const key = hashOf(term, labelKind);
    const { parts } = this;
    let count = 0;
    for (let i = 0; i < parts.length; i++) count += liveRowCount(parts[i] as SegmentPart, key);
    return count;
  }

  readonly matches = memoize((term: string): Matches => {
    const size = this.frequency(term);
    const matches = { ids: new Int32Array(size), strengths: new Float64Array(size) };
    const key = hashOf(term);
    let filled = 0;
    for (const part of this.parts) filled = this.score(part, postingsIn(part, key), matches, filled);
    this.bytes += BYTES.term + size * BYTES.match;
    return matches;
  });

  /** Inverse document frequency. It stays above zero even for a term that most rows hold. */
  rarity(term: string): number {
    const frequency = this.frequency(term);
    return Math.log(1 + (this.size - frequency + 0.5) / (frequency + 0.5));
  }

  /** The ids of the rows that hold a term or label, ascending. */
  rowsWith(term: string, labelKind = 0): number[] {
    const key = hashOf(term, labelKind);
    const found: number[] = [];
    for (const part of this.parts) addRows(postingsIn(part, key), part.ids, found);
    return found.sort((a, b) => a - b);
  }

  /** Up to `limit` rows in which the terms follow each other. */
  rowsWithPhrase(terms: readonly string[], limit: number): number[] {
    const keys = terms.map((term) => hashOf(term));
    const found: number[] = [];
    for (const part of this.parts) {
      if (found.length >= limit) break;
      addRows(phraseStarts(keys.map((key) => postingsIn(part, key))), part.ids, found);
    }
    return found.slice(0, limit);
  }

  private get parts(): readonly SegmentPart[] {
    this.found ??= this.findParts();
    return this.found;
  }

  /** Writes into `matches` from index `from`, and returns the next free index. */
  private score(
    { table: { lengths }, ids }: SegmentPart,
    postings: Uint32Array,
    matches: Matches,
    from: number,
  ): number {
    const meanLength = this.totalLength / this.size;
    let filled = from;
    for (let i = 0; i < postings.length; ) {
      const row = rowOf(postings[i] as number);
      let count = 0;
      for (; i < postings.length && rowOf(postings[i] as number) === row; i++) count += weightOf(postings[i] as number);
      if (ids[row] === -1) continue;
      const damping = K1 * (1 - B + (B * (lengths[row] as number)) / meanLength);
      matches.ids[filled] = ids[row] as number;
      matches.strengths[filled++] = (count * (K1 + 1)) / (count + damping);
    }
    return filled;
  }
}

function postingsIn({ table }: SegmentPart, key: number): Uint32Array {
  const term = findKey(key, table.keys);
  if (term < 0) return NO_POSTINGS;
  return table.postings(table.starts[term] as number, table.starts[term + 1] as number);
}

function liveRowCount(part: SegmentPart, key: number): number {
  const { table, gaps } = part;
  const term = findKey(key, table.keys);
  if (term < 0) return 0;
  const rowCounts = table.rowCounts[term] as number;
  if (gaps.length === 0) return rowCounts;
  return (
    rowCounts - removedRowCount(table.postings(table.starts[term] as number, table.starts[term + 1] as number), part)
  );
}

function removedRowCount(postings: Uint32Array, part: SegmentPart): number {
  return postings.length > POSTINGS_PER_JUMP * part.gaps.length
    ? countByJumping(postings, part)
    : countByScanning(postings, part);
}

function countByScanning(postings: Uint32Array, { ids }: SegmentPart): number {
  let gone = 0;
  for (let i = 0, last = -1; i < postings.length; i++) {
    const row = rowOf(postings[i] as number);
    if (ids[row] === -1 && row !== last) gone++;
    last = row;
  }
  return gone;
}

/** Jumps from gap to gap, since usually only a few of a segment's files are removed. */
function countByJumping(postings: Uint32Array, { ids, gaps }: SegmentPart): number {
  let gone = 0;
  for (let i = 0; i < postings.length; ) {
    const row = rowOf(postings[i] as number);
    const isGone = ids[row] === -1;
    if (isGone) gone++;
    const next = isGone ? row + 1 : (gaps[lowerBound(row, gaps)] ?? MAX_ROWS);
    i = next < MAX_ROWS ? lowerBound(postingOf(next, 0, 0), postings, i + 1) : postings.length;
  }
  return gone;
}

function addRows(postings: Uint32Array, ids: Int32Array, found: number[]): void {
  for (let i = 0, last = -1; i < postings.length; i++) {
    const id = ids[rowOf(postings[i] as number)] as number;
    if (id >= 0 && id !== last) found.push(id);
    last = id;
  }
}
