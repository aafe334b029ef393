import {
  type Block,
  type Candidate,
  groupBy,
  type Layout,
  type LineRange,
  lineCount,
  mergeRanges,
  overlaps,
  PRIORITIES,
  type Shortfall,
  sumOf,
} from '@germane/core';
import { fileKey, type Pick } from './pick-list.js';

interface Piece {
  readonly pick: Pick;
  readonly range: LineRange;
  /** How many lines the whole pick shows. */
  readonly size: number;
}

/** Turns picks into blocks, in the order of the candidates. Ranges that overlap or touch become one block. */
export function layOut(candidates: readonly Candidate[], picks: readonly Pick[]): Layout {
  const picksOf = groupBy(picks, ({ candidate }) => candidate);
  const texts = [...picksOf].flatMap(([owner, own]): Block[] => {
    const text = own.at(-1)?.rendering.text;
    return text === undefined ? [] : [{ owner, members: [owner], text }];
  });
  const pieces = [...picksOf.values()].flatMap((own) => {
    const pick = own.at(-1) as Pick;
    const { ranges = [] } = pick.rendering;
    const size = sumOf(ranges, lineCount);
    return ranges.map((range) => ({ pick, range, size }));
  });
  const files = groupBy(pieces, ({ pick: { candidate } }) => candidate.listing && fileKey(candidate.listing));
  const position = new Map(candidates.map((candidate, i) => [candidate, i]));
  const blocks = [...texts, ...[...files.values()].flatMap(mergedBlocks)].sort(
    (a, b) => (position.get(a.owner) ?? 0) - (position.get(b.owner) ?? 0),
  );
  return { blocks, shortfalls: shortfallsOf(candidates, picksOf) };
}

/** One file's blocks, in order. A found excerpt whose header went to another's block follows it there. */
function mergedBlocks(pieces: readonly Piece[]): Block[] {
  const firstBlocks = new Map<Candidate, Block>();
  return mergeRanges(pieces.map(({ range }) => range)).map((range) => {
    const inside = pieces.filter((piece) => overlaps(piece.range, range)).sort(byOwnership);
    const members = [...new Set(inside.map(({ pick }) => pick.candidate))];
    const { candidate: owner, rendering } = (inside[0] as Piece).pick;
    const cut = inside.some(({ pick }) => pick.cut && pick.rendering.ranges?.at(-1)?.endLine === range.endLine);
    const header = owner.priority === 'found' && !owner.risk && !owner.listing?.marks && firstBlocks.get(owner);
    const follows = header && header.owner !== owner;
    const block: Block = follows
      ? { owner, host: header.host ?? header.owner, members, range, cut, listed: header.listed }
      : { owner, members, range, cut, listed: rendering.listed };
    for (const member of members) if (!firstBlocks.has(member)) firstBlocks.set(member, block);
    return block;
  });
}

/** Orders the pieces for owning a merged block: by priority, then risks, marked files, excerpts before entries, and size. */
function byOwnership(first: Piece, second: Piece): number {
  const [a, b] = [first.pick.candidate, second.pick.candidate];
  return (
    PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) ||
    Number(b.risk ?? false) - Number(a.risk ?? false) ||
    Number(b.listing?.marks !== undefined) - Number(a.listing?.marks !== undefined) ||
    Number(first.pick.rendering.listed ?? false) - Number(second.pick.rendering.listed ?? false) ||
    second.size - first.size
  );
}

function shortfallsOf(candidates: readonly Candidate[], picksOf: ReadonlyMap<Candidate, Pick[]>): Shortfall[] {
  const expected = candidates.filter(({ priority, listing }) => listing && ['subject', 'named'].includes(priority));
  const isWhole = (candidate: Candidate): boolean =>
    picksOf.get(candidate)?.at(-1)?.rendering === candidate.renderings[0];
  return [...groupBy(expected, ({ source, listing }) => `${source}\0${listing?.path}`).values()].flatMap((parts) => {
    const [first] = parts;
    if (!first?.listing || parts.every(isWhole)) return [];
    const shown = parts.some((part) => picksOf.has(part)) ? 'partly' : 'not at all';
    return [{ source: first.source, path: first.listing.path, shown }];
  });
}
