import {
  compareText,
  type FileSyntax,
  groupBy,
  type Mask,
  memoize,
  type Snapshot,
  splitLines,
  sumOf,
} from '@germane/core';
import type { Database, Statement } from '@germane/sqlite';
import { parseStored, unpackDefinition, unpackSyntax } from './packed-syntax.js';
import type { IndexedChunk, IndexedFile, IndexedSymbol, IndexStats } from './records.js';
import { fileIdOf, IDS_PER_FILE } from './schema.js';
import { type RowKind, StoredTerms, type TermTable } from './term-table.js';

const NO_SYNTAX: FileSyntax = { definitions: [], references: [], imports: [], scopes: [], chunks: [] };

type SymbolRow = [id: number, definition: string];
type ChunkRow = { id: number; startLine: number; endLine: number; symbol: string | null };

/** The index as it stood at one moment, for one request. It remembers what it has read. */
export class IndexView {
  /** In order of path. */
  readonly files: readonly IndexedFile[];
  readonly chunkTerms: TermTable;
  readonly symbolTerms: TermTable;
  private readonly byId: ReadonlyMap<number, IndexedFile>;
  private readonly byPath: ReadonlyMap<string, IndexedFile>;
  private readonly symbolsById = new Map<number, IndexedSymbol>();
  private readonly sql: (text: string) => Statement;

  /** Takes over the connection. */
  constructor(
    private readonly database: Database,
    Terms: new (database: Database, of: RowKind, size: number) => TermTable = StoredTerms,
  ) {
    if (!database.inTransaction) database.exec('BEGIN');
    this.sql = memoize((text: string) => database.prepare(text));
    const columns = 'id, path, language, kind, package, lines, chunks, definitions';
    this.files = this.sql(`SELECT ${columns} FROM files WHERE skipped IS NULL ORDER BY path`).all() as IndexedFile[];
    this.byId = new Map(this.files.map((file) => [file.id, file]));
    this.byPath = new Map(this.files.map((file) => [file.path, file]));
    const total = (key: 'chunks' | 'definitions'): number => sumOf(this.files, (file) => file[key]);
    this.chunkTerms = new Terms(database, 'chunk', total('chunks'));
    this.symbolTerms = new Terms(database, 'symbol', total('definitions'));
  }

  file(path: string): IndexedFile | undefined {
    return this.byPath.get(path);
  }

  /** Whether it has the snapshot's files and no others. One that is to be tried again has no hash, and passes. */
  isOf({ files }: Snapshot): boolean {
    const rows = this.sql('SELECT path, hash FROM files').raw().all() as [string, string][];
    return rows.length === files.size && rows.every(([path, hash]) => hash === '' || files.get(path) === hash);
  }

  /** The file that holds a chunk or symbol. */
  fileHolding(id: number): IndexedFile {
    return this.fileWithId(fileIdOf(id));
  }

  readonly lines = memoize((path: string): readonly string[] => splitLines(this.column('text', 'texts', path) ?? ''));

  readonly syntax = memoize((path: string): FileSyntax => {
    const packed = this.column('syntax', 'parses', path);
    return packed ? unpackSyntax(packed) : NO_SYNTAX;
  });

  masks(path: string): Mask[] {
    return parseStored(this.column('masks', 'texts', path) ?? '[]');
  }

  chunk(id: number): IndexedChunk {
    return this.toChunk(this.sql('SELECT id, startLine, endLine, symbol FROM chunks WHERE id = ?').get(id) as ChunkRow);
  }

  chunksOf(file: IndexedFile): IndexedChunk[] {
    const rows = this.sql('SELECT id, startLine, endLine, symbol FROM chunks WHERE id BETWEEN ? AND ?');
    return (rows.all(idsOf(file)) as ChunkRow[]).map((row) => this.toChunk(row));
  }

  chunkIdsWithVector(key: string): number[] {
    return this.sql('SELECT id FROM chunks WHERE vectorKey = ?').pluck().all(key) as number[];
  }

  vectorKeys(): string[] {
    return this.sql('SELECT DISTINCT vectorKey FROM chunks WHERE vectorKey IS NOT NULL').pluck().all() as string[];
  }

  /** The same symbol is always the same object. */
  symbol(id: number): IndexedSymbol {
    const row = this.sql('SELECT id, definition FROM symbols WHERE id = ?').raw();
    return this.symbolsById.get(id) ?? this.toSymbol(row.get(id) as SymbolRow);
  }

  /** In order of path and line. */
  readonly symbolsNamed = memoize((name: string): readonly IndexedSymbol[] => {
    const rows = this.sql('SELECT id, definition FROM symbols WHERE name = ?').raw().all(name) as SymbolRow[];
    return rows.map((row) => this.toSymbol(row)).sort(byPlace);
  });

  readonly symbolsOf = memoize((file: IndexedFile): readonly IndexedSymbol[] => {
    const rows = this.sql('SELECT id, definition FROM symbols WHERE id BETWEEN ? AND ?').raw().all(idsOf(file));
    return (rows as SymbolRow[]).map((row) => this.toSymbol(row));
  });

  /** Each once, in order. */
  symbolNames(): string[] {
    return this.sql('SELECT DISTINCT name FROM symbols ORDER BY name').pluck().all() as string[];
  }

  /** The files that import a name or refer to it, in order of path. */
  readonly filesUsing = memoize((name: string): readonly IndexedFile[] => {
    const ids = this.sql('SELECT file FROM refs WHERE name = ?').pluck().all(name) as number[];
    return ids.map((id) => this.fileWithId(id)).sort((a, b) => compareText(a.path, b.path));
  });

  stats(): IndexStats {
    const languages = [...groupBy(this.files, ({ language }) => language)].map(
      ([id, files]) => [id, files.length] as const,
    );
    return {
      files: this.files.length,
      skippedFiles: this.sql('SELECT count(*) FROM files WHERE skipped IS NOT NULL').pluck().get() as number,
      lines: sumOf(this.files, ({ lines }) => lines),
      chunks: this.chunkTerms.size,
      symbols: this.symbolTerms.size,
      languages: Object.fromEntries(languages.sort((a, b) => b[1] - a[1])),
    };
  }

  close(): void {
    this.database.close();
  }

  private column(name: string, table: string, path: string): string | undefined {
    const id = this.byPath.get(path)?.id ?? null;
    return this.sql(`SELECT ${name} FROM ${table} WHERE file = ?`).pluck().get(id) as string | undefined;
  }

  private fileWithId(id: number): IndexedFile {
    const file = this.byId.get(id);
    if (!file)
      throw Object.assign(new Error(`The index has rows of a missing file, ${id}.`), { code: 'SQLITE_CORRUPT' });
    return file;
  }

  private toChunk({ id, startLine, endLine, symbol }: ChunkRow): IndexedChunk {
    return { id, file: this.fileHolding(id), startLine, endLine, symbol: symbol ?? undefined };
  }

  private toSymbol([id, definition]: SymbolRow): IndexedSymbol {
    const symbol =
      this.symbolsById.get(id) ?? Object.assign(unpackDefinition(definition), { id, file: this.fileHolding(id) });
    this.symbolsById.set(id, symbol);
    return symbol;
  }
}

/** Orders chunks or symbols by path, then by position in the file. */
export function byPlace(a: { id: number; file: IndexedFile }, b: { id: number; file: IndexedFile }): number {
  return compareText(a.file.path, b.file.path) || a.id - b.id;
}

function idsOf({ id }: IndexedFile): [first: number, last: number] {
  return [id * IDS_PER_FILE, (id + 1) * IDS_PER_FILE - 1];
}
