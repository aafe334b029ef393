import type { Block, LineMark, Listing } from '@germane/core';

const MARKS: Record<LineMark, string> = { selected: '>', added: '+', removed: '-' };
const CUT = '… the rest is cut to fit';

interface Row {
  readonly gutter: string;
  readonly text: string;
}

/** The numbered lines of one file's blocks. Lines that a reply may have to quote keep all their indentation. */
export function printCode(blocks: readonly Block[]): string {
  const rows = blocks.map(rowsOf);
  const isQuoted = blocks.some(({ owner }) => owner.listing?.marks || owner.priority !== 'found');
  const indent = isQuoted ? 0 : commonIndent(rows.flat());
  return blocks
    .flatMap(({ cut }, i) => {
      const lines = (rows[i] ?? []).map(({ gutter, text }) =>
        text.trim() ? `${gutter} ${text.slice(indent)}` : gutter,
      );
      return cut ? [...lines, CUT] : lines;
    })
    .join('\n');
}

/** A block may merge several pieces of one diff, whose listings each mark only their own lines. */
function rowsOf({ owner: { listing }, members, range }: Block): Row[] {
  if (!listing || !range) return [];
  const listings = new Set<Listing>();
  for (const { listing: own } of members) if (own?.marks || own?.removed) listings.add(own);
  const { lines } = listing;
  const rows: Row[] = [];
  for (let line = range.startLine; line <= range.endLine; line++) {
    for (const { removed } of listings)
      for (const text of removed?.get(line) ?? []) rows.push({ gutter: MARKS.removed, text });
    const text = lines[line - 1];
    if (text !== undefined) rows.push({ gutter: gutterOf(listings, line), text });
  }
  return rows;
}

function gutterOf(listings: Iterable<Listing>, line: number): string {
  for (const { marks } of listings) {
    const mark = marks?.get(line);
    if (mark) return `${MARKS[mark]}${line}`;
  }
  return `${line}`;
}

function commonIndent(rows: readonly Row[]): number {
  const indents = rows.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  return indents.reduce((least, indent) => Math.min(least, indent), Number.MAX_SAFE_INTEGER);
}
