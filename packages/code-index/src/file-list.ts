import { compareText } from '@germane/core';
import { damaged } from './corruption.js';
import type { FileRow } from './entry.js';
import type { IndexedFile } from './records.js';
import { type RowKind, renumber, type Segment } from './terms/segment.js';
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
      const live = segment.members.filter(([key]) => this.idsByKey.has(key)).length;
      if (live === 0) return [];
      const table = segment.table(kind);
      const ids = renumber(segment, kind, ([key]) => {
        const id = this.idsByKey.get(key);
        return id === undefined || !numbering ? id : numbering.firsts[id];
      });
      if (ids.length !== table.lengths.length) throw damaged('A segment has other rows than it lists.');
      return [{ table, ids, gaps: live < segment.members.length ? gapsIn(ids) : [] }];
    };
    return new TermTable(numbering?.size ?? this.all.length, length, () => this.checked(segments()).flatMap(partOf));
  }

  /** Throws unless every file is in exactly one segment, with the right number of chunks and symbols. */
  private checked(segments: readonly Segment[]): readonly Segment[] {
    let found = 0;
    for (const { members } of segments) {
      for (const [key, chunks, symbols] of members) {
        const file = this.all[this.idsByKey.get(key) ?? this.all.length];
        if (file?.chunks === chunks && file.definitions === symbols) found++;
      }
    }
    if (found !== this.all.length) throw damaged('The segments do not match the files.');
    return segments;
  }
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

function gapsIn(ids: Int32Array): number[] {
  const gaps: number[] = [];
  for (let row = ids.indexOf(-1); row >= 0; row = ids.indexOf(-1, row + 1)) if (ids[row - 1] !== -1) gaps.push(row);
  return gaps;
}

function fileOf(
  { path, language, kind, role, package: packageName, lines, chunks, definitions, encoding, repository }: FileRow,
  id: number,
): IndexedFile {
  return { id, path, language, kind, role, package: packageName, lines, chunks, definitions, encoding, repository };
}
