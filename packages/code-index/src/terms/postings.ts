/**
 * A posting is one use of a term, in 32 bits: its row in the segment, its offset in that row, and its weight. So postings
 * sort by place, and the next word of a phrase is `NEXT_OFFSET` further on.
 */
export function postingOf(row: number, offset: number, weight: number): number {
  return ((row << 16) | (Math.min(offset, MAX_OFFSET) << 2) | weight) >>> 0;
}

export const MAX_ROWS = 65_536;
export const NEXT_OFFSET = 4;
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

/** Where a value is in an ascending list, or else where it would go. */
export function placeOf(value: number, ascending: ArrayLike<number>): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
