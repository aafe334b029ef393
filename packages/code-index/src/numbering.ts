import type { IndexedFile } from './records.js';
import { fileIdOf, IDS_PER_FILE } from './schema.js';

/** Gives each of some things its own number, from 0 to below `size`, so that an array can stand in for a map. */
export interface Numbering<T> {
  readonly size: number;
  numberOf(thing: T): number;
}

/** Numbers the ids of chunks or symbols, which lie far apart, without gaps and in order of path and line. */
export class RowNumbering implements Numbering<number> {
  readonly size: number = 0;
  private readonly firstOfFile: Int32Array;

  constructor(files: readonly IndexedFile[], fileIds: number, rows: 'chunks' | 'definitions') {
    this.firstOfFile = new Int32Array(fileIds);
    for (const file of files) {
      this.firstOfFile[file.id] = this.size;
      this.size += file[rows];
    }
  }

  numberOf(id: number): number {
    const file = fileIdOf(id);
    return (this.firstOfFile[file] as number) + id - file * IDS_PER_FILE;
  }
}
