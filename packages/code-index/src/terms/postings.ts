/**
 * A posting is one use of a term, in 32 bits: its row in the segment, its offset in that row, and its weight. So postings
 * sort by position, and the next word of a phrase is `NEXT_OFFSET` further on.
 */
export function postingOf(row: number, offset: number, weight: number): number {
  return ((row << 16) | (Math.min(offset, MAX_OFFSET) << 2) | weight) >>> 0;
}

export const MAX_ROWS = 65_536;
const NEXT_OFFSET = 4;
/** Terms past this offset are still counted, but match no phrase. */
const MAX_OFFSET = 16_382;

export function rowOf(posting: number): number {
  return posting >>> 16;
}

export function weightOf(posting: number): number {
  return posting & 3;
}

export function movedToRow(posting: number, row: number): number {
  return ((row << 16) | (posting & 0xffff)) >>> 0;
}

/** Given the postings of each term of a phrase, returns the first term's postings at which the whole phrase starts. */
export function phraseStarts(lists: readonly Uint32Array[]): Uint32Array {
  const [rarest, ...others] = lists
    .map((postings, i) => ({ postings, shift: i * NEXT_OFFSET }))
    .sort((a, b) => a.postings.length - b.postings.length);
  if (!rarest) return new Uint32Array();
  let starts = rarest.postings.slice(lowerBound(rarest.shift, rarest.postings));
  for (let i = 0; i < starts.length; i++) (starts[i] as number) -= rarest.shift;
  for (const { postings, shift } of others) starts = followedBy(starts, postings, shift);
  return starts;
}

/** Keeps, in place, the `starts` that have a posting `shift` further on. */
function followedBy(starts: Uint32Array<ArrayBuffer>, postings: Uint32Array, shift: number): Uint32Array<ArrayBuffer> {
  let kept = 0;
  for (let i = 0, at = 0; i < starts.length; i++) {
    const wanted = (starts[i] as number) + shift;
    // Galloping search: the stride doubles, so both near and far targets take few steps.
    for (let stride = 1; at < postings.length && (postings[at] as number) < wanted; ) {
      const isShort = at + stride < postings.length && (postings[at + stride] as number) < wanted;
      at += isShort ? stride : 1;
      stride = isShort ? 2 * stride : 1;
    }
    if (at < postings.length && postings[at] === wanted) starts[kept++] = starts[i] as number;
  }
  return starts.subarray(0, kept);
}

/** Where a value is in an ascending list, or else where it would go. */
export function lowerBound(value: number, ascending: ArrayLike<number>, from = 0): number {
  let low = from;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
