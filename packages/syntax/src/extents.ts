/** UTF-16 offsets into a file's text. The end is excluded. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

export function outerFirst(a: Extent, b: Extent): number {
  return a.start - b.start || b.end - a.end;
}

export function holds({ start, end }: Extent, offset: number): boolean {
  return start <= offset && offset < end;
}

/** Sorts extents and leaves out those that begin inside another. */
export function outermost(extents: readonly Extent[]): Extent[] {
  const kept: Extent[] = [];
  for (const extent of extents.toSorted(outerFirst)) {
    if (extent.start >= (kept.at(-1)?.end ?? 0)) kept.push(extent);
  }
  return kept;
}

/** Gives a test for whether an offset lies in one of the extents. */
export function regionOf(extents: readonly Extent[]): (offset: number) => boolean {
  const disjoint = outermost(extents);
  const starts = disjoint.map(({ start }) => start);
  return (offset) => {
    const begun = countUpTo(starts, offset);
    return begun > 0 && offset < (disjoint[begun - 1] as Extent).end;
  };
}

/** How many of the ascending numbers are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Overwrites the extents with spaces, so that every offset and line number stays as it was. */
export function blankOut(text: string, extents: readonly Extent[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const { start, end } of outermost(extents)) {
    parts.push(text.slice(done, start), spacesFor(text.slice(start, end)));
    done = end;
  }
  parts.push(text.slice(done));
  // Unlike `+`, this gives one flat string, whose characters are quicker to read.
  return parts.join('');
}

export function spacesFor(text: string): string {
  return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}

export function extentsOf(pattern: RegExp, text: string, offset = 0): Extent[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    start: offset + index,
    end: offset + index + found.length,
  }));
}
