import { PACKING_VERSION } from './packed-syntax.js';

/** Raise this when a row's meaning changes and its columns do not, as when terms are split differently. */
const REVISION = 2;

/**
 * A file's key is never reused, so a segment's rows are live exactly while `files` has their key. A segment's stamp
 * is unique across all indexes. `inputs` names the versions of whatever produced the rows.
 */
export function schemaFor(inputs: string): string {
  return `
    -- revision ${REVISION}, packing ${PACKING_VERSION}, ${inputs}
    CREATE TABLE files (
      key INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE, hash TEXT NOT NULL, skipped TEXT,
      language TEXT, kind TEXT, role TEXT, package TEXT, lines INTEGER, chunks INTEGER, definitions INTEGER,
      chunkTerms INTEGER, symbolTerms INTEGER, encoding TEXT, segment INTEGER
    );
    CREATE TABLE texts (file INTEGER PRIMARY KEY, masks TEXT NOT NULL, checksum INTEGER NOT NULL, text BLOB NOT NULL);
    CREATE TABLE parses (
      file INTEGER PRIMARY KEY, vectorKeys TEXT NOT NULL, chunks TEXT NOT NULL, symbols TEXT NOT NULL, syntax TEXT NOT NULL
    );
    CREATE TABLE segments (
      id INTEGER PRIMARY KEY AUTOINCREMENT, stamp TEXT NOT NULL, rows INTEGER NOT NULL, size INTEGER NOT NULL,
      liveSize INTEGER NOT NULL
    );
    CREATE TABLE members (segment INTEGER PRIMARY KEY, members TEXT NOT NULL);
    CREATE TABLE blocks (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  `;
}
