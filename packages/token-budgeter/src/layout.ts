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
} from '@germane/core';
import { fileKey, type Pick } from './pick-list.js';

interface Piece {
  readonly pick: Pick;
  readonly range: LineRange;
}

/** Turns picks into blocks, in the order of the candidates. Ranges that overlap or touch become one block. */
export function layOut(candidates: readonly Candidate[], picks: readonly Pick[]): Layout {
  const picksOf = groupBy(picks, ({ candidate }) => candidate);
  const texts = [...picksOf].flatMap(([owner, own]): Block[] => {
    const text = own.at(-1)?.rendering.text;
    return text === undefined ? [] : [{ owner, members: [owner], text }];
  });
  const pieces = picks.flatMap((pick) => (pick.rendering.ranges ?? []).map((range) => ({ pick, range })));
  const files = groupBy(pieces, ({ pick: { candidate } }) => candidate.listing && fileKey(candidate.listing));
  const position = new Map(candidates.map((candidate, i) => [candidate, i]));
  const blocks = [...texts, ...[...files.values()].flatMap(mergedBlocks)].sort(
    (a, b) => (position.get(a.owner) ?? 0) - (position.get(b.owner) ?? 0),
  );
  return { blocks, shortfalls: shortfallsOf(candidates, picksOf) };
}

function mergedBlocks(pieces: readonly Piece[]): Block[] {
  return mergeRanges(pieces.map(({ range }) => range)).flatMap((range) => {
    const inside = pieces.filter((piece) => overlaps(piece.range, range)).sort(byOwnership);
    const members = [...new Set(inside.map(({ pick }) => pick.candidate))];
    const cut = inside.some(({ pick }) => pick.cut && pick.rendering.ranges?.at(-1)?.endLine === range.endLine);
    return members[0] ? [{ owner: members[0], members, range, cut }] : [];
  });
}

/** Orders the candidates for owning a merged block: by priority, then risks, then marked files, then length. */
function byOwnership(
  { pick: { candidate: a }, range: aRange }: Piece,
  { pick: { candidate: b }, range: bRange }: Piece,
): number {
  return (
    PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) ||
    Number(b.risk ?? false) - Number(a.risk ?? false) ||
    Number(b.listing?.marks !== undefined) - Number(a.listing?.marks !== undefined) ||
    lineCount(bRange) - lineCount(aRange)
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
