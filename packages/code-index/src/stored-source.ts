import { crc32 } from 'node:zlib';
import { memoize } from '@germane/core';
import type { Database } from '@germane/sqlite';
import { damaged } from './corruption.js';
import type { Content, FileRow } from './entry.js';
import type { FileRows } from './file-rows.js';
import type { IndexSource } from './index-source.js';
import { listSegments, type Sql, StoredSegment } from './stored-segments.js';
import type { Segment } from './terms/segment.js';

/** One read transaction of the stored index, so that writers neither wait for it nor change what it sees. */
export class StoredSource implements IndexSource {
  readonly rows: readonly FileRow[];
  private readonly prepared = memoize((text: string) => this.database.prepare(text));
  private readonly version: number;

  /** Closing the source closes the connection. */
  constructor(
    private readonly database: Database,
    files: FileRows,
  ) {
    try {
      database.exec('BEGIN');
      this.rows = files.read(this.sql);
      this.version = this.currentVersion();
    } catch (error) {
      database.close();
      throw error;
    }
  }

  content(key: number, column: keyof Content): string {
    if (column === 'text') return this.text(key);
    const table = column === 'masks' ? 'texts' : 'parses';
    const content = this.sql(`SELECT ${column} FROM ${table} WHERE file = ?`).pluck().get(key);
    if (typeof content !== 'string') throw damaged(`The index lacks the ${column} of a file.`);
    return content;
  }

  segments(known: Map<string, StoredSegment>): Segment[] {
    const current = listSegments(this.sql).map(
      ({ id, stamp }) => [stamp, known.get(stamp) ?? new StoredSegment(this.sql, id)] as const,
    );
    known.clear();
    for (const [stamp, segment] of current) known.set(stamp, segment);
    return current.map(([, segment]) => segment.readWith(this.sql));
  }

  pause(): void {
    if (this.database.inTransaction) this.database.exec('COMMIT');
  }

  resume(): boolean {
    if (!this.database.inTransaction) this.database.exec('BEGIN');
    return this.currentVersion() === this.version;
  }

  close(): void {
    this.database.close();
  }

  /** Throws while paused, so that work which outlives its request cannot cache newer data in this view. */
  private readonly sql: Sql = (text) => {
    if (!this.database.inTransaction) throw new Error('The view of the index is not open.');
    return this.prepared(text);
  };

  private text(key: number): string {
    const row = this.sql('SELECT checksum, text FROM texts WHERE file = ?').raw().get(key);
    const [checksum, text] = (row ?? []) as unknown[];
    if (Buffer.isBuffer(text) && crc32(text) === checksum) return text.toString();
    throw damaged("A file's text is damaged.");
  }

  private currentVersion(): number {
    return this.sql('PRAGMA data_version').pluck().get() as number;
  }
}
