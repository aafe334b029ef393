import type { FileRole } from '@germane/core';
import type { FileKind } from './records.js';

/** A file's row of `files`. One that the gate refused has only the first four columns. */
export type FileRow = readonly [
  key: number,
  path: string,
  hash: string,
  skipped: string | null,
  language: string,
  kind: FileKind,
  packageName: string | null,
  lines: number,
  chunks: number,
  definitions: number,
  chunkTerms: number,
  symbolTerms: number,
  role: FileRole,
];

export const FILE_COLUMNS: string =
  'key, path, hash, skipped, language, kind, package, lines, chunks, definitions, chunkTerms, symbolTerms, role';

/** The rest of what is kept of a file. */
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
  /** Those of its chunks, with spaces between. */
  readonly vectorKeys: string;
}

export interface Entry {
  readonly row: FileRow;
  readonly content?: Content;
}

/** The kinds of label by which rows are found. Each is the seed of its labels' hashes, as 0 is that of terms. */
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
