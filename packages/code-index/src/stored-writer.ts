import { crc32 } from 'node:zlib';
import { memoize, sumOf } from '@germane/core';
import type { Database } from '@germane/sqlite';
import { type Digest, digest } from './digest.js';
import { FILE_COLUMNS, type FileRow } from './entry.js';
import { FileRows } from './file-rows.js';
import type { IndexWriter } from './index-writer.js';
import type { IndexLocation, ParsedFile, RefusedFile } from './records.js';
import { deleteSegment, listSegments, type Sql, StoredSegment, writeSegment } from './stored-segments.js';
import { dueForMerging, merge } from './terms/merge.js';

const INSERT_FILE = `INSERT INTO files (${FILE_COLUMNS}, segment) VALUES (${FILE_COLUMNS.replace(/\w+/g, ':$&')}, :segment)`;

/** Each batch is one transaction, so a kill leaves every file whole. */
export class StoredWriter implements IndexWriter {
  /** A cache that this writer shares with the views of the same database. */
  readonly files: FileRows = new FileRows();
  private readonly sql: Sql;

  constructor(
    private readonly database: Database,
    readonly location: IndexLocation,
  ) {
    this.sql = memoize((text: string) => database.prepare(text));
  }

  hashes(): Map<string, string> {
    const hashes = new Map<string, string>();
    for (const { path, hash } of this.database.transaction(() => this.files.read(this.sql))()) hashes.set(path, hash);
    return hashes;
  }

  put(files: readonly (ParsedFile | RefusedFile)[]): void {
    this.change(() => {
      // Another process may have written some of them since the caller looked. One without a hash is always written.
      const isThere = this.sql('SELECT 1 FROM files WHERE path = ? AND hash = ?');
      const changed = files.filter(({ path, hash }) => hash === '' || !isThere.get(path, hash));
      for (const { path } of changed) this.delete(path);
      let key = this.sql("SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'files'")
        .pluck()
        .get() as number;
      for (const digested of digest(changed, () => ++key)) this.insert(digested);
    });
  }

  remove(paths: readonly string[]): void {
    this.change(() => {
      for (const path of paths) this.delete(path);
    });
  }

  /** Merges the segments and gives free pages back to the disk. */
  optimize(): void {
    this.database.transaction(() => this.mergeSegments(true)).immediate();
    this.database.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  }

  private change(work: () => void): void {
    const transaction = this.database.transaction(() => {
      work();
      this.mergeSegments(false);
    });
    transaction.immediate();
  }

  private insert({ entries, segment }: Digest): void {
    const { sql } = this;
    const size = sumOf(entries, ({ row, content }) => (content ? sizeOf(row) : 0));
    const id = size > 0 ? writeSegment(sql, segment, size) : null;
    for (const { row, content } of entries) {
      sql(INSERT_FILE).run({ ...row, segment: content ? id : null });
      if (!content) continue;
      const { text, masks, vectorKeys, chunks, symbols, syntax } = content;
      // Stored as bytes, since SQLite would alter a lone surrogate in a string and so break the checksum.
      const bytes = Buffer.from(text);
      sql('INSERT INTO texts VALUES (?, ?, ?, ?)').run(row.key, masks, crc32(bytes), bytes);
      sql('INSERT INTO parses VALUES (?, ?, ?, ?, ?)').run(row.key, vectorKeys, chunks, symbols, syntax);
    }
  }

  private delete(path: string): void {
    const row = this.sql('DELETE FROM files WHERE path = ? RETURNING *').get(path) as
      | (FileRow & { segment: number | null })
      | undefined;
    if (!row) return;
    for (const table of ['texts', 'parses']) this.sql(`DELETE FROM ${table} WHERE file = ?`).run(row.key);
    this.sql('UPDATE segments SET liveSize = liveSize - ? WHERE id = ?').run(sizeOf(row), row.segment);
  }

  private mergeSegments(all: boolean): void {
    const { sql } = this;
    for (let due = dueForMerging(listSegments(sql), all); due.length > 0; due = dueForMerging(listSegments(sql), all)) {
      const size = sumOf(due, ({ liveSize }) => liveSize);
      if (size > 0) {
        const isThere = sql('SELECT 1 FROM files WHERE key = ?');
        const segments = due.map(({ id }) => new StoredSegment(sql, id).readWith(sql));
        const merged = merge(segments, ([key]) => isThere.get(key) !== undefined);
        const id = writeSegment(sql, merged, size);
        for (const [key] of merged.members) sql('UPDATE files SET segment = ? WHERE key = ?').run(id, key);
      }
      for (const { id } of due) deleteSegment(sql, id);
    }
  }
}

/** Every file adds at least 1 to its segment's size, so size 0 means an empty segment. */
function sizeOf({ chunkTerms, symbolTerms }: FileRow): number {
  return 1 + chunkTerms + symbolTerms;
}
