import { compareText, memoizeWeakly } from '@germane/core';
import { damaged } from './corruption.js';
import type { FileRow } from './entry.js';
import type { IndexedFile } from './records.js';
import { type Member, type RowKind, rowsOf, type Segment } from './terms/segment.js';
import { type SegmentPart, TermTable } from './terms/term-table.js';

/** The files of a view, and the ids of their chunks and symbols. */
export class FileList {
  /** In order of path. */
  readonly all: readonly IndexedFile[];
  /** In the same order. */
  readonly rows: readonly FileRow[];
  readonly byPath = new Map<string, IndexedFile>();
  readonly chunks: RowIds;
  readonly symbols: RowIds;
  private readonly idsByKey = new Map<number, number>();

  constructor(rows: readonly FileRow[]) {
    this.rows = rows.filter((row) => row.skipped === null).sort((a, b) => compareText(a.path, b.path));
    this.all = this.rows.map(fileOf);
    for (const file of this.all) {
      this.byPath.set(file.path, file);
      this.idsByKey.set((this.rows[file.id] as FileRow).key, file.id);
    }
    this.chunks = new RowIds(this.all, 'chunks');
    this.symbols = new RowIds(this.all, 'definitions');
  }

  /** A table of these files' terms. Rows of other files in the segments count as removed. */
  termTable(kind: RowKind, segments: () => readonly Segment[]): TermTable {
    const numbering = { file: undefined, chunk: this.chunks, symbol: this.symbols }[kind];
    const length = numbering
      ? this.rows.reduce((sum, row) => sum + (kind === 'chunk' ? row.chunkTerms : row.symbolTerms), 0)
      : 0;
    const partOf = (segment: Segment): SegmentPart[] => {
      const fileIds = this.idsOf(segment.members);
      if (fileIds.every((id) => id < 0)) return [];
      const table = segment.table(kind);
      const ids = new Int32Array(table.lengths.length);
      const gaps: number[] = [];
      let row = 0;
      segment.members.forEach((member, i) => {
        const id = fileIds[i] as number;
        const rows = rowsOf(member, kind);
        if (id < 0 && rows > 0 && ids[row - 1] !== -1) gaps.push(row);
        const first = numbering && id >= 0 ? (numbering.firsts[id] as number) : id;
        for (let own = 0; own < rows; own++) ids[row++] = id < 0 ? -1 : first + own;
      });
      if (row !== ids.length) throw damaged('A segment has other rows than it lists.');
      return [{ table, ids, gaps }];
    };
    return new TermTable(numbering?.size ?? this.all.length, length, () => this.checked(segments()).flatMap(partOf));
  }

  /** Throws unless every file is in exactly one segment, with the right number of chunks and symbols. */
  private checked(segments: readonly Segment[]): readonly Segment[] {
    let found = 0;
    for (const { members } of segments) for (const id of this.idsOf(members)) if (id >= 0) found++;
    if (found !== this.all.length) throw damaged('The segments do not match the files.');
    return segments;
  }

  /** The id of each member's file, or -1 if the view has none with that key and those numbers of rows. */
  private readonly idsOf = memoizeWeakly((members: readonly Member[]): number[] =>
    members.map((member) => {
      const file = this.all[this.idsByKey.get(member[0]) ?? this.all.length];
      return file?.chunks === rowsOf(member, 'chunk') && file.definitions === rowsOf(member, 'symbol') ? file.id : -1;
    }),
  );
}

/** Gives consecutive ids to the chunks, or to the symbols, of all files. */
export class RowIds {
  readonly size: number;
  /** Indexed by file id: the id of the file's first row. */
  readonly firsts: Int32Array;
  /** Indexed by row id: the id of the row's file. */
  readonly files: Int32Array;

  constructor(files: readonly IndexedFile[], rows: 'chunks' | 'definitions') {
    this.firsts = new Int32Array(files.length);
    this.size = files.reduce((size, file) => size + file[rows], 0);
    this.files = new Int32Array(this.size);
    let next = 0;
    for (const file of files) {
      this.firsts[file.id] = next;
      this.files.fill(file.id, next, next + file[rows]);
      next += file[rows];
    }
  }
}

function fileOf(
  { path, language, kind, role, package: packageName, lines, chunks, definitions, encoding, repository }: FileRow,
  id: number,
): IndexedFile {
  return { id, path, language, kind, role, package: packageName, lines, chunks, definitions, encoding, repository };
}
