import { rowOf } from './postings.js';

/** Says where each term's postings are, and how common the term is. */
export interface Dictionary {
  /** The hashes of the terms, ascending. */
  readonly keys: Float64Array;
  /** The postings of term `i` run from `starts[i]` to before `starts[i + 1]`. */
  readonly starts: Uint32Array;
  /** How many rows hold each term. */
  readonly rowCounts: Uint32Array;
  /** How many terms each row holds. */
  readonly lengths: Uint32Array;
}

/** The terms of some rows of one kind, and where each is used. It never changes. */
export interface InvertedIndex extends Dictionary {
  postings(start: number, end: number): Uint32Array;
}

/** Every use of a term, in text order. `terms` holds small ids, and `keyOf` gives an id's hash. Ids may share a hash. */
export interface Uses {
  readonly terms: Uint32Array;
  readonly postings: Uint32Array;
  readonly lengths: Uint32Array;
  /** Greater than every id in `terms`. */
  readonly termCount: number;
  keyOf(term: number): number;
}

/** Groups the uses by term with a counting sort, which keeps each term's postings in order. */
export function invert({ terms, postings, lengths, termCount, keyOf }: Uses): InvertedIndex {
  const counts = new Uint32Array(termCount);
  const used = count(terms, counts);
  const usedKeys = new Float64Array(used.map(keyOf));
  const keys = sortedUnique(usedKeys);
  // The array is reused: each term's count is replaced by the term's index in `keys`.
  const places = counts;
  const starts = new Uint32Array(keys.length + 1);
  used.forEach((term, i) => {
    const place = findKey(usedKeys[i] as number, keys);
    (starts[place + 1] as number) += counts[term] as number;
    places[term] = place;
  });
  for (let i = 1; i < starts.length; i++) starts[i] = (starts[i] as number) + (starts[i - 1] as number);
  const grouped = distribute(terms, postings, places, starts.slice());
  const rowCounts = countRows(grouped, starts);
  return { keys, starts, rowCounts, lengths, postings: (start, end) => grouped.subarray(start, end) };
}

/** A key's index, or -1. Hashes are spread evenly, so two steps of interpolation search land close to it. */
export function findKey(key: number, keys: Float64Array): number {
  const last = keys.length - 1;
  if (last < 0) return -1;
  const density = keys.length / 2 ** 53;
  let at = Math.min(last, Math.floor(key * density));
  at = Math.max(0, Math.min(last, at + Math.floor((key - (keys[at] as number)) * density)));
  while (at > 0 && (keys[at] as number) > key) at--;
  while (at < last && (keys[at] as number) < key) at++;
  return keys[at] === key ? at : -1;
}

/** Fills `counts`, and returns the terms that occur. */
function count(terms: Uint32Array, counts: Uint32Array): number[] {
  const used: number[] = [];
  for (let i = 0; i < terms.length; i++) {
    const term = terms[i] as number;
    if ((counts[term] as number)++ === 0) used.push(term);
  }
  return used;
}

function sortedUnique(keys: Float64Array): Float64Array {
  const sorted = keys.toSorted();
  let length = 0;
  for (let i = 0; i < sorted.length; i++)
    if (i === 0 || sorted[i] !== sorted[i - 1]) sorted[length++] = sorted[i] as number;
  return sorted.subarray(0, length);
}

function distribute(terms: Uint32Array, postings: Uint32Array, places: Uint32Array, next: Uint32Array): Uint32Array {
  const grouped = new Uint32Array(postings.length);
  for (let i = 0; i < terms.length; i++)
    grouped[(next[places[terms[i] as number] as number] as number)++] = postings[i] as number;
  return grouped;
}

function countRows(grouped: Uint32Array, starts: Uint32Array): Uint32Array {
  const rowCounts = new Uint32Array(starts.length - 1);
  for (let term = 0; term < rowCounts.length; term++) {
    let last = -1;
    for (let i = starts[term] as number; i < (starts[term + 1] as number); i++) {
      const row = rowOf(grouped[i] as number);
      if (row !== last) (rowCounts[term] as number)++;
      last = row;
    }
  }
  return rowCounts;
}
