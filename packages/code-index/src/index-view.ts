import {
  compareText,
  type FileSyntax,
  groupBy,
  type Mask,
  memoize,
  memoizeWeakly,
  type Snapshot,
  sumOf,
} from '@germane/core';
import type { Database, Statement } from '@germane/sqlite';
import { DecodedFiles } from './decoded-files.js';
import { FileList, type Numberings } from './file-list.js';
import { IS_DECLARATION, parseStored, unpackDefinition } from './packed-syntax.js';
import type { IndexedChunk, IndexedFile, IndexedSymbol, IndexStats } from './records.js';
import { fileIdOf, IDS_PER_FILE } from './schema.js';
import { type RowKind, StoredTerms, type TermTable } from './term-table.js';

const NO_SYNTAX: FileSyntax = { definitions: [], references: [], imports: [], scopes: [], chunks: [] };

type SymbolRow = [id: number, definition: string];
type ChunkRow = [id: number, startLine: number, endLine: number, symbol: string | null];

/** Heap bytes, roughly, for each answer that is remembered and for what is in it. */
const BYTES = { answer: 150, symbol: 400, file: 8 };

/** The index as it stood at one moment. It remembers what it has read. */
export class IndexView {
  /** In order of path. */
  readonly files: readonly IndexedFile[];
  readonly numbering: Numberings;
  readonly chunkTerms: TermTable;
  readonly symbolTerms: TermTable;
  private readonly list: FileList;
  private readonly symbolsById = new Map<number, IndexedSymbol>();
  private readonly prepared = memoize((text: string) => this.database.prepare(text));
  private readonly version: number;
  private decoded = new DecodedFiles();
  private rowBytes = 0;

  /** Takes over the connection. */
  constructor(
    private readonly database: Database,
    Terms: new (database: Database, of: RowKind, size: number) => TermTable = StoredTerms,
  ) {
    if (!database.inTransaction) database.exec('BEGIN');
    this.list = new FileList(database);
    this.files = this.list.all;
    this.numbering = this.list.numbering;
    this.version = this.currentVersion();
    this.chunkTerms = new Terms(database, 'chunk', this.numbering.chunk.size);
    this.symbolTerms = new Terms(database, 'symbol', this.numbering.symbol.size);
  }

  /** Roughly how much memory holds what it remembers. */
  get bytes(): number {
    return this.rowBytes + this.decoded.bytes + this.chunkTerms.bytes + this.symbolTerms.bytes;
  }

  /** Shares the files that another view has decoded, wherever their content is the same. That view may be closed. */
  inherit(earlier: IndexView): void {
    this.decoded = earlier.decoded;
  }

  /** Lets go of the stored index, since a reader keeps SQLite's log from being emptied. */
  pause(): void {
    if (this.database.inTransaction) this.database.exec('COMMIT');
  }

  /** False if the index was written to meanwhile. The view is then good only for closing. */
  resume(): boolean {
    if (!this.database.inTransaction) this.database.exec('BEGIN');
    return this.currentVersion() === this.version;
  }

  file(path: string): IndexedFile | undefined {
    return this.list.byPath.get(path);
  }

  /** Whether it has the snapshot's files and no others. One that is to be tried again has no hash, and passes. */
  isOf({ files }: Snapshot): boolean {
    const rows = this.sql('SELECT path, hash FROM files').raw().all() as [string, string][];
    return rows.length === files.size && rows.every(([path, hash]) => hash === '' || files.get(path) === hash);
  }

  /** Whether some file is to be tried again. */
  get isProvisional(): boolean {
    return this.sql("SELECT 1 FROM files WHERE hash = ''").get() !== undefined;
  }

  /** The file that holds a chunk or symbol. */
  fileHolding(id: number): IndexedFile {
    return this.list.withId(fileIdOf(id));
  }

  readonly lines = memoize((path: string): readonly string[] =>
    this.decoded.lines(this.contentKey(path), () => this.column('text', 'texts', path) ?? ''),
  );

  readonly syntax = memoize((path: string): FileSyntax => {
    if (!this.list.byPath.has(path)) return NO_SYNTAX;
    return this.decoded.syntax(this.contentKey(path), () => this.column('syntax', 'parses', path) ?? '');
  });

  masks(path: string): Mask[] {
    return parseStored(this.column('masks', 'texts', path) ?? '[]');
  }

  chunk(id: number): IndexedChunk {
    return this.toChunk(
      this.sql('SELECT id, startLine, endLine, symbol FROM chunks WHERE id = ?').raw().get(id) as ChunkRow,
    );
  }

  chunksOf(file: IndexedFile): IndexedChunk[] {
    const rows = this.sql('SELECT id, startLine, endLine, symbol FROM chunks WHERE id BETWEEN ? AND ?').raw();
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
    this.rowBytes += BYTES.answer;
    return rows.map((row) => this.toSymbol(row)).sort(byPlace);
  });

  /** How many symbols have a name, and in which files, in no order. It spares reading them. */
  readonly definersOf = memoize((name: string): { symbols: number; files: readonly IndexedFile[] } => {
    const ids = this.sql('SELECT id FROM symbols WHERE name = ?').pluck().all(name) as number[];
    this.rowBytes += BYTES.answer + ids.length * BYTES.file;
    return { symbols: ids.length, files: [...new Set(ids.map((id) => this.fileHolding(id)))] };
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
    this.rowBytes += BYTES.answer + ids.length * BYTES.file;
    return ids.map((id) => this.list.withId(id)).sort((a, b) => compareText(a.path, b.path));
  });

  /** The length of `filesUsing`. In a large workspace a common name has too many users to list. */
  readonly countUsing = this.counter('SELECT count(*) FROM refs WHERE name = ?');

  /** How many files have a definition of the name that is more than a declaration. */
  readonly countImplementing = this.counter(
    `SELECT count(DISTINCT id / ${IDS_PER_FILE}) FROM symbols WHERE name = ? AND NOT ${IS_DECLARATION}`,
  );

  /** The length of `filesUsing`, less the symbol's own file. */
  readonly countUsingElsewhere = memoizeWeakly(({ name, file }: IndexedSymbol): number => {
    const isUsedAtHome = this.sql('SELECT count(*) FROM refs WHERE name = ? AND file = ?').pluck().get(name, file.id);
    return this.countUsing(name) - (isUsedAtHome as number);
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

  /** Work that outlives its request must not read a later state into a paused view. */
  private sql(text: string): Statement {
    if (!this.database.inTransaction) throw new Error('The view of the index is not open.');
    return this.prepared(text);
  }

  private counter(query: string): (name: string) => number {
    return memoize((name: string) => {
      this.rowBytes += BYTES.answer;
      return this.sql(query).pluck().get(name) as number;
    });
  }

  private currentVersion(): number {
    return this.sql('PRAGMA data_version').pluck().get() as number;
  }

  /** The path counts, since it decides how a file is masked and parsed. One that is to be tried again has no hash. */
  private contentKey(path: string): string | undefined {
    const hash = this.sql('SELECT hash FROM files WHERE path = ?').pluck().get(path);
    return hash ? `${hash} ${path}` : undefined;
  }

  private column(name: string, table: string, path: string): string | undefined {
    const id = this.list.byPath.get(path)?.id ?? null;
    return this.sql(`SELECT ${name} FROM ${table} WHERE file = ?`).pluck().get(id) as string | undefined;
  }

  private toChunk([id, startLine, endLine, symbol]: ChunkRow): IndexedChunk {
    return { id, file: this.fileHolding(id), startLine, endLine, symbol: symbol ?? undefined };
  }

  private toSymbol([id, definition]: SymbolRow): IndexedSymbol {
    const known = this.symbolsById.get(id);
    if (known) return known;
    const symbol = Object.assign(unpackDefinition(definition), { id, file: this.fileHolding(id) });
    this.rowBytes += BYTES.symbol;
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
