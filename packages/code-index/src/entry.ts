import type { IndexedFile } from './records.js';

/** A file's row of `files`. For one that the gate refused, only the key, path, hash and reason mean anything. */
export interface FileRow extends Omit<IndexedFile, 'id'> {
  readonly key: number;
  readonly hash: string;
  readonly skipped: string | null;
  /** The total number of terms in its chunks, and in its symbols. */
  readonly chunkTerms: number;
  readonly symbolTerms: number;
}

export const FILE_COLUMNS: string =
  'key, path, hash, skipped, language, kind, role, package, lines, chunks, definitions, chunkTerms, symbolTerms, encoding';

/** From the values of `FILE_COLUMNS`. */
export function fileRowOf(values: readonly unknown[]): FileRow {
  return {
    key: values[0],
    path: values[1],
    hash: values[2],
    skipped: values[3],
    language: values[4],
    kind: values[5],
    role: values[6],
    package: values[7],
    lines: values[8],
    chunks: values[9],
    definitions: values[10],
    chunkTerms: values[11],
    symbolTerms: values[12],
    encoding: values[13],
  } as FileRow;
}

/** The large columns of a file, which are read only on demand. */
export interface Content {
  readonly text: string;
  /** JSON. */
  readonly masks: string;
  /** Packed. */
  readonly syntax: string;
  /** Packed. */
  readonly chunks: string;
  /** A packed symbol on each line, so that one can be read without the others. */
  readonly symbols: string;
  /** The keys of its chunks' vectors, separated by spaces. */
  readonly vectorKeys: string;
}

export interface Entry {
  readonly row: FileRow;
  readonly content?: Content;
}

/** A label is an exact key by which a row can be looked up. Each kind has its own hash seed, and terms have seed 0. */
export const LABELS = {
  /** A chunk, by the key of its vector. */
  vector: 1,
  /** A symbol, by its name. */
  named: 2,
  /** A file that imports a name or refers to it. */
  uses: 3,
  /** A file with a definition of a name that is more than a declaration. */
  implements: 4,
};
