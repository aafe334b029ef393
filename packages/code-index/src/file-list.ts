import type { Database } from '@germane/sqlite';
import { parseStored } from './packed-syntax.js';
import type { FileKind, IndexedFile } from './records.js';
import { fileIdOf, IDS_PER_FILE } from './schema.js';

/** Gives each of some things its own number, from 0 to below `size`, so that an array can stand in for a map. */
export interface Numbering<T> {
  readonly size: number;
  numberOf(thing: T): number;
}

/** Ids lie far apart. These numbers have no gaps, and follow the order of paths and lines. */
export interface Numberings {
  readonly file: Numbering<IndexedFile>;
  readonly chunk: Numbering<number>;
  readonly symbol: Numbering<number>;
}

type FileRow = [number, string, string, FileKind, string | null, number, number, number];

/** The files of a view, by path and by id. */
export class FileList {
  /** In order of path. */
  readonly all: readonly IndexedFile[];
  readonly byPath = new Map<string, IndexedFile>();
  readonly numbering: Numberings;
  /** By id, where each file stands in `all`, or -1. */
  private readonly places: Int32Array;

  constructor(database: Database) {
    this.all = readFiles(database);
    this.places = new Int32Array(this.all.reduce((ids, { id }) => Math.max(ids, id + 1), 0)).fill(-1);
    this.all.forEach((file, place) => {
      this.places[file.id] = place;
      this.byPath.set(file.path, file);
    });
    this.numbering = {
      file: { size: this.all.length, numberOf: ({ id }) => this.places[id] as number },
      chunk: this.numberRows('chunks'),
      symbol: this.numberRows('definitions'),
    };
  }

  withId(id: number): IndexedFile {
    const file = this.all[this.places[id] ?? -1];
    if (file) return file;
    throw Object.assign(new Error(`The index has rows of a missing file, ${id}.`), { code: 'SQLITE_CORRUPT' });
  }

  private numberRows(rows: 'chunks' | 'definitions'): Numbering<number> {
    const firstOfFile = new Int32Array(this.places.length);
    let size = 0;
    for (const file of this.all) {
      firstOfFile[file.id] = size;
      size += file[rows];
    }
    return { size, numberOf: (id) => (firstOfFile[fileIdOf(id)] as number) + id - fileIdOf(id) * IDS_PER_FILE };
  }
}

/** One JSON text crosses from SQLite three times as fast as an object for each row. */
function readFiles(database: Database): IndexedFile[] {
  const json = database.prepare(`
    SELECT json_group_array(json_array(id, path, language, kind, package, lines, chunks, definitions))
    FROM (SELECT * FROM files WHERE skipped IS NULL ORDER BY path)`);
  return parseStored<FileRow[]>(json.pluck().get() as string).map(
    ([id, path, language, kind, packageName, lines, chunks, definitions]) => {
      return { id, path, language, kind, package: packageName, lines, chunks, definitions };
    },
  );
}
