import { groupBy, NumberList, sumOf } from '@germane/core';
import { type InvertedIndex, invert } from './inverted-index.js';
import { MAX_ROWS, movedToRow, rowOf } from './postings.js';
import { type Member, type RowKind, renumber, rowsOf, type Segment, segmentOf } from './segment.js';

/** Sizes count terms. `rows` is the length of the segment's longest table. */
export interface SegmentSize {
  readonly rows: number;
  readonly size: number;
  /** The size without removed files. */
  readonly liveSize: number;
}

/** Upper sizes of the tiers. A merge rewrites all its input, so it waits until one tier has many segments. */
const TIERS = [16_000, 128_000, 1_000_000];
const SEGMENTS_PER_TIER = 10;
/** A merge holds 16 bytes for each term in memory. */
const MAX_MERGED_SIZE = 4_000_000;

/** The segments that should now become one, if any. With `all`, any that fit together do. */
export function dueForMerging<T extends SegmentSize>(segments: readonly T[], all = false): T[] {
  const sparse = segments.find(({ size, liveSize }) => liveSize < (all ? size : size / 2));
  if (sparse) return [sparse];
  const tiers = groupBy(segments, ({ liveSize }) => (all ? 0 : TIERS.findIndex((limit) => liveSize < limit)));
  const crowded = [...tiers].filter(([tier, { length }]) => all || (tier >= 0 && length >= SEGMENTS_PER_TIER));
  return crowded.map(([, tier]) => smallestThatFit(tier)).find(({ length }) => length > 1) ?? [];
}

function smallestThatFit<T extends SegmentSize>(segments: readonly T[]): T[] {
  let [rows, size] = [0, 0];
  return segments
    .toSorted((a, b) => a.liveSize - b.liveSize)
    .filter((segment) => {
      rows += segment.rows;
      size += segment.liveSize;
      return rows <= MAX_ROWS && size <= MAX_MERGED_SIZE;
    });
}

/** Joins segments into one, and leaves out the removed files. */
export function merge(segments: readonly Segment[], isLive: (member: Member) => boolean): Segment {
  const members = segments.flatMap((segment) => segment.members.filter(isLive));
  return segmentOf(members, (kind) => mergeTables(segments, kind, isLive));
}

function mergeTables(segments: readonly Segment[], kind: RowKind, isLive: (member: Member) => boolean): InvertedIndex {
  const tables = segments.map((segment) => segment.table(kind));
  const size = sumOf(tables, ({ starts }) => starts.at(-1) ?? 0);
  const [terms, postings, lengths] = [new NumberList(size), new NumberList(size), new NumberList()];
  const allKeys = new Float64Array(sumOf(tables, ({ keys }) => keys.length));
  let [termCount, rowCount] = [0, 0];
  for (const segment of segments) {
    const table = segment.table(kind);
    const rows = renumber(segment, kind, (member) => {
      if (!isLive(member)) return undefined;
      rowCount += rowsOf(member, kind);
      return rowCount - rowsOf(member, kind);
    });
    for (const [row, length] of table.lengths.entries()) if (rows[row] !== -1) lengths.push(length);
    copyUses(table, rows, termCount, terms, postings);
    allKeys.set(table.keys, termCount);
    termCount += table.keys.length;
  }
  const keyOf = (term: number): number => allKeys[term] as number;
  return invert({ terms: terms.items, postings: postings.items, lengths: lengths.items, termCount, keyOf });
}

function copyUses(
  table: InvertedIndex,
  rows: Int32Array,
  firstTerm: number,
  terms: NumberList,
  postings: NumberList,
): void {
  const { starts } = table;
  const all = table.postings(0, starts.at(-1) ?? 0);
  for (let term = 0; term < table.keys.length; term++) {
    for (let i = starts[term] as number; i < (starts[term + 1] as number); i++) {
      const row = rows[rowOf(all[i] as number)] as number;
      if (row < 0) continue;
      terms.push(firstTerm + term);
      postings.push(movedToRow(all[i] as number, row));
    }
  }
}
