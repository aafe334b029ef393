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

/** Pieces of one diff may meet in a block, each with a listing that has only its own marks. */
function rowsOf({ owner: { listing }, members, range }: Block): Row[] {
  if (!listing || !range) return [];
  const listings = [...new Set(members.flatMap((member) => member.listing ?? []))];
  const rows: Row[] = [];
  for (let line = range.startLine; line <= range.endLine; line++) {
    for (const text of listings.flatMap(({ removed }) => removed?.get(line) ?? []))
      rows.push({ gutter: MARKS.removed, text });
    const text = listing.lines[line - 1];
    if (text !== undefined) rows.push({ gutter: gutterOf(listings, line), text });
  }
  return rows;
}

function gutterOf(listings: readonly Listing[], line: number): string {
  const mark = listings.find(({ marks }) => marks?.has(line))?.marks?.get(line);
  return mark ? `${MARKS[mark]}${line}` : `${line}`;
}

function commonIndent(rows: readonly Row[]): number {
  const indents = rows.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  return indents.reduce((least, indent) => Math.min(least, indent), Number.MAX_SAFE_INTEGER);
}
