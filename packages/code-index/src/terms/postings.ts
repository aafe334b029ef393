/**
 * A posting is one use of a term, in 32 bits: its row in the segment, its offset in that row, and its weight. So postings
 * sort by place, and the next word of a phrase is `NEXT_OFFSET` further on.
 */
export function postingOf(row: number, offset: number, weight: number): number {
  return ((row << 16) | (Math.min(offset, MAX_OFFSET) << 2) | weight) >>> 0;
}

export const MAX_ROWS = 65_536;
const NEXT_OFFSET = 4;
/** Terms past this still count, but are in no phrase. */
const MAX_OFFSET = 16_382;

export function rowOf(posting: number): number {
  return posting >>> 16;
}

export function weightOf(posting: number): number {
  return posting & 3;
}

export function inRow(posting: number, row: number): number {
  return ((row << 16) | (posting & 0xffff)) >>> 0;
}

/** Given the postings of each term of a phrase, those of the first term at which the others follow. */
export function phraseStarts(lists: readonly Uint32Array[]): Uint32Array {
  const [rarest, ...others] = lists
    .map((postings, i) => ({ postings, shift: i * NEXT_OFFSET }))
    .sort((a, b) => a.postings.length - b.postings.length);
  if (!rarest) return new Uint32Array();
  let starts = rarest.postings.slice(placeOf(rarest.shift, rarest.postings));
  for (let i = 0; i < starts.length; i++) (starts[i] as number) -= rarest.shift;
  for (const { postings, shift } of others) starts = followedBy(starts, postings, shift);
  return starts;
}

/** Narrows `starts` in place. */
function followedBy(starts: Uint32Array<ArrayBuffer>, postings: Uint32Array, shift: number): Uint32Array<ArrayBuffer> {
  let kept = 0;
  for (let i = 0, at = 0; i < starts.length; i++) {
    const wanted = (starts[i] as number) + shift;
    // Strides that double find a near place as quickly as a far one.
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
export function placeOf(value: number, ascending: ArrayLike<number>, from = 0): number {
  let low = from;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
