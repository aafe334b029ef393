import { PACKING_VERSION } from './packed-syntax.js';

/** Raise this when a row's meaning changes and its columns do not, as when terms are split in a new way. */
const REVISION = 1;

/** A chunk's or symbol's id is its file's id times this, plus its position in the file. */
export const IDS_PER_FILE = 65_536;

export function fileIdOf(id: number): number {
  return Math.floor(id / IDS_PER_FILE);
}

/**
 * The term tables hold no text: a row is deleted by giving its terms again, which keeps BM25's statistics equal to
 * those of a fresh index. A `length` is a row's number of terms, which an overlay needs to correct those statistics.
 * `inputs` names the versions of whatever produced the rows.
 */
export function schemaFor(inputs: string): string {
  return `
    -- revision ${REVISION}, packing ${PACKING_VERSION}, ${inputs}
    CREATE TABLE files (
      id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, hash TEXT NOT NULL, skipped TEXT,
      language TEXT, kind TEXT, package TEXT, lines INTEGER, chunks INTEGER, definitions INTEGER,
      chunkTerms INTEGER, symbolTerms INTEGER
    );
    CREATE TABLE texts (file INTEGER PRIMARY KEY, masks TEXT NOT NULL, text TEXT NOT NULL);
    CREATE TABLE parses (file INTEGER PRIMARY KEY, syntax TEXT NOT NULL);
    CREATE TABLE chunks (
      id INTEGER PRIMARY KEY, length INTEGER NOT NULL, startLine INTEGER NOT NULL, endLine INTEGER NOT NULL,
      symbol TEXT, vectorKey TEXT
    );
    CREATE INDEX chunks_by_vector ON chunks (vectorKey) WHERE vectorKey IS NOT NULL;
    CREATE TABLE symbols (id INTEGER PRIMARY KEY, length INTEGER NOT NULL, name TEXT NOT NULL, definition TEXT NOT NULL);
    CREATE INDEX symbols_by_name ON symbols (name);
    CREATE TABLE refs (name TEXT, file INTEGER, PRIMARY KEY (name, file)) WITHOUT ROWID;
    CREATE VIRTUAL TABLE chunk_terms USING fts5 (names, path, body, content = '', tokenize = 'ascii');
    CREATE VIRTUAL TABLE chunk_vocabulary USING fts5vocab (chunk_terms, row);
    CREATE VIRTUAL TABLE symbol_terms USING fts5 (name, about, content = '', tokenize = 'ascii');
    CREATE VIRTUAL TABLE symbol_vocabulary USING fts5vocab (symbol_terms, row);
  `;
}
