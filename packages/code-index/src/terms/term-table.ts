import { hashOf, memoize } from '@germane/core';
import { findKey, type Inverted } from './inverted.js';
import { MAX_ROWS, NEXT_OFFSET, placeOf, postingOf, rowOf, weightOf } from './postings.js';

/** The rows that hold a term. A file's rows stand together and in order, but the files are in none. */
export interface Matches {
  readonly ids: Int32Array;
  /** BM25's factor for how often the term is in each, from 0 to 2.2. */
  readonly strengths: Float64Array;
}

/** One segment's share of a table. */
export interface Part {
  readonly table: Inverted;
  /** By row, its id in the view, or -1 if its file is gone. */
  readonly ids: Int32Array;
  /** No row is gone. */
  readonly isWhole: boolean;
}

/** BM25's usual constants. */
const K1 = 1.2;
const B = 0.75;

/** Heap bytes, roughly. */
const BYTES = { term: 100, match: 12 };

const NO_POSTINGS = new Uint32Array();

/** The terms of all chunks, of all symbols or of all files. It remembers what it has read. */
export class TermTable {
  /** Roughly how much memory holds what it remembers. */
  bytes = 0;
  private found?: readonly Part[];
  private places?: Uint32Array;

  constructor(
    readonly size: number,
    private readonly totalLength: number,
    private readonly findParts: () => readonly Part[],
  ) {}

  /** How many rows hold the term. */
  readonly frequency = memoize((term: string): number => {
    this.bytes += BYTES.term;
    const key = hashOf(term);
    let frequency = 0;
    for (const part of this.parts) frequency += holdersIn(part, key);
    return frequency;
  });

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

  /** In order. */
  rowsWith(term: string): number[] {
    return this.rowsWithPhrase([term], Number.POSITIVE_INFINITY).sort((a, b) => a - b);
  }

  isIn(term: string, id: number): boolean {
    const { part, row } = this.placeOfRow(id);
    const postings = postingsIn(part, hashOf(term));
    const found = postings[placeOf(postingOf(row, 0, 0), postings)];
    return found !== undefined && rowOf(found) === row;
  }

  /** Up to `limit` rows that hold some terms in a row. */
  rowsWithPhrase(terms: readonly string[], limit: number): number[] {
    const keys = terms.map(hashOf);
    const found: number[] = [];
    for (const part of this.parts) {
      const lists = keys.map((key) => postingsIn(part, key));
      const rarest = lists.reduce((best, { length }, i) => (length < (lists[best]?.length ?? 0) ? i : best), 0);
      const postings = lists[rarest] ?? NO_POSTINGS;
      for (let i = 0; i < postings.length && found.length < limit; i++) {
        const id = part.ids[rowOf(postings[i] as number)] as number;
        if (id >= 0 && id !== found.at(-1) && isPhraseAt((postings[i] as number) - rarest * NEXT_OFFSET, lists))
          found.push(id);
      }
    }
    return found;
  }

  private get parts(): readonly Part[] {
    this.found ??= this.findParts();
    return this.found;
  }

  private placeOfRow(id: number): { part: Part; row: number } {
    this.places ??= placesOf(this.parts, this.size);
    const place = this.places[id] as number;
    return { part: this.parts[Math.floor(place / MAX_ROWS)] as Part, row: place % MAX_ROWS };
  }

  /** Returns how far `matches` are then filled. */
  private score({ table: { lengths }, ids }: Part, postings: Uint32Array, matches: Matches, from: number): number {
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

/** By id, a row's part and its number there. */
function placesOf(parts: readonly Part[], size: number): Uint32Array {
  const places = new Uint32Array(size);
  parts.forEach(({ ids }, part) => {
    for (const [row, id] of ids.entries()) if (id >= 0) places[id] = part * MAX_ROWS + row;
  });
  return places;
}

function postingsIn({ table }: Part, key: number): Uint32Array {
  const term = findKey(key, table.keys);
  if (term < 0) return NO_POSTINGS;
  return table.postings(table.starts[term] as number, table.starts[term + 1] as number);
}

function holdersIn(part: Part, key: number): number {
  const { table, ids } = part;
  if (part.isWhole) {
    const term = findKey(key, table.keys);
    return term < 0 ? 0 : (table.holders[term] as number);
  }
  const postings = postingsIn(part, key);
  let holders = 0;
  for (let i = 0, last = -1; i < postings.length; i++) {
    const row = rowOf(postings[i] as number);
    if (row !== last && ids[row] !== -1) holders++;
    last = row;
  }
  return holders;
}

function isPhraseAt(first: number, lists: readonly Uint32Array[]): boolean {
  return lists.every((postings, i) => {
    const wanted = first + i * NEXT_OFFSET;
    return postings[placeOf(wanted, postings)] === wanted;
  });
}
