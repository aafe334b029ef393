import type { InvertedIndex } from './inverted-index.js';

/** Each kind of row has its own table of terms. A file has one row of its own, and one for each of its chunks and symbols. */
export const ROW_KINDS = ['file', 'chunk', 'symbol'] as const;
export type RowKind = (typeof ROW_KINDS)[number];

/** A file of a segment, by its key in the index, with its number of rows of each kind. */
export type Member = readonly [key: number, chunks: number, symbols: number];

/** The terms of the files that were written together. A file that is removed keeps its rows until the next merge. */
export interface Segment {
  /** In the order of their rows. */
  readonly members: readonly Member[];
  table(kind: RowKind): InvertedIndex;
}

/** Builds the tables at once, so that the segment keeps no reference to the builder's memory. */
export function segmentOf(members: readonly Member[], make: (kind: RowKind) => InvertedIndex): Segment {
  const tables = { file: make('file'), chunk: make('chunk'), symbol: make('symbol') };
  return { members, table: (kind) => tables[kind] };
}

export function rowsOf([, chunks, symbols]: Member, kind: RowKind): number {
  return kind === 'file' ? 1 : kind === 'chunk' ? chunks : symbols;
}

/** Maps each row to a new number. `firstOf` gives the number of a file's first row, or undefined to map its rows to -1. */
export function renumber(
  { members }: Segment,
  kind: RowKind,
  firstOf: (member: Member) => number | undefined,
): Int32Array {
  const numbers = new Int32Array(members.reduce((rows, member) => rows + rowsOf(member, kind), 0)).fill(-1);
  let row = 0;
  for (const member of members) {
    const first = firstOf(member);
    const rows = rowsOf(member, kind);
    if (first !== undefined) for (let i = 0; i < rows; i++) numbers[row + i] = first + i;
    row += rows;
  }
  return numbers;
}
