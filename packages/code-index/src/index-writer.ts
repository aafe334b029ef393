import { memoize, splitLines, sumOf } from '@germane/core';
import type { Database, Statement } from '@germane/sqlite';
import { deservesVectors, embeddedText, vectorKeyOf } from './embedded-text.js';
import { packDefinition, packSyntax, unpackSyntax } from './packed-syntax.js';
import type { IndexLocation, ParsedFile, RefusedFile } from './records.js';
import { IDS_PER_FILE } from './schema.js';
import { chunkTermRows, namesUsedIn, symbolsIn, symbolTermRows, type TermRow } from './term-rows.js';

/** Changes the index a batch at a time. Each batch is one transaction, so a kill leaves every file whole. */
export class IndexWriter {
  protected readonly sql: (text: string) => Statement;

  /** With a `location`, another thread can open the same index and do the writing. */
  constructor(
    private readonly database: Database,
    readonly location?: IndexLocation,
  ) {
    this.sql = memoize((text: string) => database.prepare(text));
  }

  /** Path to content hash, refused files included. */
  hashes(): Map<string, string> {
    return new Map(this.sql('SELECT path, hash FROM files').raw().all() as [string, string][]);
  }

  put(files: readonly (ParsedFile | RefusedFile)[]): void {
    this.inTransaction(() => {
      // Another process may have written some of them since the caller looked.
      const isThere = this.sql('SELECT 1 FROM files WHERE path = ? AND hash = ?');
      const changed = files.filter(({ path, hash }) => !isThere.get(path, hash));
      this.deleteAll(changed.map(({ path }) => path));
      const refuse = this.sql('INSERT INTO files (id, path, hash, skipped) VALUES (?, ?, ?, ?)');
      let id = this.lastId();
      for (const file of changed) {
        if ('skipped' in file) refuse.run(++id, file.path, file.hash, file.skipped);
        else this.insert(++id, file);
      }
    });
  }

  remove(paths: readonly string[]): void {
    this.inTransaction(() => this.deleteAll(paths));
  }

  /** Merges the term tables' segments and gives free pages back to the disk. */
  optimize(): void {
    for (const table of ['chunk_terms', 'symbol_terms'])
      this.sql(`INSERT INTO ${table} (${table}) VALUES ('optimize')`).run();
    this.database.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  }

  protected lastId(): number {
    return this.sql('SELECT ifnull(max(id), 0) FROM files').pluck().get() as number;
  }

  /** FTS5 flushes its buffer whenever row ids go backwards, so files are deleted in the order of their ids. */
  protected deleteAll(paths: readonly string[]): void {
    const found = this.sql('SELECT id, path FROM files WHERE path IN (SELECT value FROM json_each(?)) ORDER BY id');
    for (const [id, path] of found.raw().all(JSON.stringify(paths)) as [number, string][]) this.delete(id, path);
  }

  private inTransaction(work: () => void): void {
    this.database.transaction(work).immediate();
  }

  private insert(id: number, { path, hash, language, kind, text, masks, syntax: given }: ParsedFile): void {
    const [syntax, packed] = typeof given === 'string' ? [unpackSyntax(given), given] : [given, packSyntax(given)];
    const lines = splitLines(text);
    const [chunkRows, symbolRows] = [chunkTermRows(path, lines, syntax), symbolTermRows(lines, syntax)];
    this.sql('INSERT INTO files VALUES (?, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?)').run(
      [id, path, hash, language, kind, syntax.packageName, lines.length, chunkRows.length, symbolRows.length],
      [chunkRows, symbolRows].map((rows) => sumOf(rows, ({ length }) => length)),
    );
    this.sql('INSERT INTO texts VALUES (?, ?, ?)').run(id, JSON.stringify(masks), text);
    this.sql('INSERT INTO parses VALUES (?, ?)').run(id, packed);

    const first = id * IDS_PER_FILE;
    const hasVectors = deservesVectors(path, kind);
    const addChunk = this.sql('INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?)');
    for (const [i, chunk] of syntax.chunks.slice(0, IDS_PER_FILE).entries()) {
      const words = hasVectors && embeddedText(chunk, lines);
      const key = words ? vectorKeyOf(words) : null;
      addChunk.run(first + i, chunkRows[i]?.length, chunk.startLine, chunk.endLine, chunk.symbol, key);
    }
    const addSymbol = this.sql('INSERT INTO symbols VALUES (?, ?, ?, ?)');
    for (const [i, symbol] of symbolsIn(syntax).entries())
      addSymbol.run(first + i, symbolRows[i]?.length, symbol.name, packDefinition(symbol));
    for (const name of namesUsedIn(syntax)) this.sql('INSERT INTO refs VALUES (?, ?)').run(name, id);
    this.writeTerms(null, id, chunkRows, symbolRows);
  }

  private delete(id: number, path: string): void {
    this.sql('DELETE FROM files WHERE id = ?').run(id);
    const text = this.sql('SELECT text FROM texts WHERE file = ?').pluck().get(id) as string | undefined;
    if (text === undefined) return;
    const syntax = unpackSyntax(this.sql('SELECT syntax FROM parses WHERE file = ?').pluck().get(id) as string);
    for (const table of ['texts', 'parses']) this.sql(`DELETE FROM ${table} WHERE file = ?`).run(id);
    for (const table of ['chunks', 'symbols']) {
      this.sql(`DELETE FROM ${table} WHERE id >= ? AND id < ?`).run(id * IDS_PER_FILE, (id + 1) * IDS_PER_FILE);
    }
    for (const name of namesUsedIn(syntax)) this.sql('DELETE FROM refs WHERE name = ? AND file = ?').run(name, id);
    const lines = splitLines(text);
    this.writeTerms('delete', id, chunkTermRows(path, lines, syntax), symbolTermRows(lines, syntax));
  }

  /** To FTS5, a row whose command is null is an ordinary insert. */
  private writeTerms(command: 'delete' | null, id: number, chunks: TermRow[], symbols: TermRow[]): void {
    const first = BigInt(id * IDS_PER_FILE);
    const chunk = this.sql('INSERT INTO chunk_terms (chunk_terms, rowid, names, path, body) VALUES (?, ?, ?, ?, ?)');
    for (const [i, { columns }] of chunks.entries()) chunk.run(command, first + BigInt(i), columns);
    const symbol = this.sql('INSERT INTO symbol_terms (symbol_terms, rowid, name, about) VALUES (?, ?, ?, ?)');
    for (const [i, { columns }] of symbols.entries()) symbol.run(command, first + BigInt(i), columns);
  }
}
