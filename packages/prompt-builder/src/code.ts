import type { Block, Candidate, LineMark, Listing } from '@germane/core';
import { oneLine } from './document.js';

const MARKS: Record<LineMark, string> = { selected: '>', added: '+', removed: '-' };
const GAP = '…';
const CUT = `${GAP} the rest is cut to fit`;

interface Row {
  readonly gutter: string;
  readonly text: string;
}

/** The numbered lines of one file's blocks, with each gap marked. A block's reason shares the line of its gap. */
export function printCode(blocks: readonly Block[], reasons: ReadonlyMap<Block, string>): string {
  return numberedLines(blocks)
    .flatMap((lines, i) => {
      const [before, block] = [blocks[i - 1], blocks[i] as Block];
      const reason = reasons.get(block);
      const gap = before && !before.cut && omitsCode(before, block) ? [GAP] : [];
      return [...(reason ? [`${GAP} ${oneLine(reason)}:`] : gap), ...lines, ...(block.cut ? [CUT] : [])];
    })
    .join('\n');
}

/** The same with no marks between the blocks, for a list or an outline, where nearly every line follows a gap. */
export function printLines(blocks: readonly Block[]): string {
  return numberedLines(blocks)
    .flatMap((lines, i) => (blocks[i]?.cut ? [...lines, CUT] : lines))
    .join('\n');
}

/** Lines that a reply may have to quote keep all their indentation. */
function numberedLines(blocks: readonly Block[]): string[][] {
  const rows = blocks.map(rowsOf);
  const isQuoted = ({ listing, priority }: Candidate): boolean => listing?.marks !== undefined || priority !== 'found';
  const indent = blocks.some(({ owner }) => isQuoted(owner)) ? 0 : commonIndent(rows.flat());
  return rows.map((own) => own.map(({ gutter, text }) => (text.trim() ? `${gutter} ${text.slice(indent)}` : gutter)));
}

/** One blank line between two blocks is not worth a mark. */
function omitsCode({ range: before }: Block, { owner, range }: Block): boolean {
  if (!before || !range) return false;
  return range.startLine > before.endLine + 2 || owner.listing?.lines[before.endLine]?.trim() !== '';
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
