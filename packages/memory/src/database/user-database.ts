import { mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, GermaneError, messageOf } from '@germane/core';
import { isCorruption, storageFailure } from '@germane/sqlite';
import { Connection, type Sql } from './connection.js';
import { MIGRATIONS } from './migrations.js';

/** How long to wait for another writer. The short one is for the log, which must not hold up a request. */
const LOCK_TIMEOUT_MS = { normal: 30_000, short: 500 };
const COUNTED_TABLES = ['pins', 'documents', 'turns', 'requests'];

/** What one workspace's user stored. Nothing can rebuild it, so it is never replaced, whatever state it is in. */
export class UserDatabase {
  private opened?: { readonly connection: Connection; readonly inode: number };
  /** Once a query finds corruption, every call fails until the file is changed from outside, so that no write makes it worse. */
  private damage?: { readonly error: GermaneError; readonly stamp: string };

  constructor(
    readonly path: string,
    private readonly migrations: readonly string[] = MIGRATIONS,
  ) {}

  /** Runs `work` in a read transaction. If there is no database yet, it returns undefined and creates none. */
  read<T>(work: (sql: Sql) => T): T | undefined {
    return this.withClearErrors(() =>
      this.inode() === undefined ? undefined : this.transact('deferred', LOCK_TIMEOUT_MS.normal, work),
    );
  }

  /** The rows of one query. */
  all<T>(query: string, ...values: unknown[]): T[] {
    return this.read((sql) => sql(query).all(...values) as T[]) ?? [];
  }

  /** Runs `work` in a transaction, which is on disk when this returns. */
  write<T>(work: (sql: Sql) => T): T {
    return this.withClearErrors(() => this.transact('immediate', LOCK_TIMEOUT_MS.normal, work));
  }

  /** Like `write`, but fails after half a second if another process holds the lock. */
  writeInPassing<T>(work: (sql: Sql) => T): T {
    return this.withClearErrors(() => this.transact('immediate', LOCK_TIMEOUT_MS.short, work));
  }

  /**
   * A write that deletes rows and returns them. `secure_delete` misses the copies that SQLite leaves when it moves rows
   * between pages, so the file is then vacuumed and its write-ahead log emptied.
   */
  erase<T>(work: (sql: Sql) => T[]): T[] {
    return this.withClearErrors(() => {
      const erased = this.inode() === undefined ? [] : this.transact('immediate', LOCK_TIMEOUT_MS.normal, work);
      if (erased.length === 0) return erased;
      const connection = this.connect(LOCK_TIMEOUT_MS.normal);
      connection.database.exec('VACUUM');
      if (connection.truncateWriteAheadLog(LOCK_TIMEOUT_MS.normal)) return erased;
      throw new GermaneError(
        'storage-failed',
        `It is removed, but a copy stays in ${this.path}-wal while another program is reading the database.`,
        'Close that program, and the next command clears the copy.',
      );
    });
  }

  /** Writes the data to a new, owner-only file. Where nothing was ever stored it writes none. */
  copyTo(file: string): void {
    if (this.inode() === undefined) return;
    this.withClearErrors(() => {
      const bytes = this.connect(LOCK_TIMEOUT_MS.normal).database.serialize();
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(`${file}.new`, bytes, { mode: 0o600, flush: true });
      renameSync(`${file}.new`, file);
    });
  }

  close(): void {
    this.opened?.connection.database.close();
    this.opened = undefined;
  }

  private transact<T>(mode: 'deferred' | 'immediate', timeoutMs: number, work: (sql: Sql) => T): T {
    const connection = this.connect(timeoutMs);
    const transaction = connection.database.transaction(() => {
      connection.checkedVersion();
      return work(connection.sql);
    });
    return transaction[mode]();
  }

  /** Reconnects if the file was deleted or replaced, as when a backup is restored under a running server. */
  private connect(timeoutMs: number): Connection {
    if (this.opened?.inode !== this.inode()) this.close();
    this.opened ??= { connection: new Connection(this.path, this.migrations, timeoutMs), inode: this.inode() ?? 0 };
    this.opened.connection.database.pragma(`busy_timeout = ${timeoutMs}`);
    return this.opened.connection;
  }

  private inode(): number | undefined {
    return statSync(this.path, { throwIfNoEntry: false })?.ino;
  }

  private stamp(): string {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }

  private withClearErrors<T>(work: () => T): T {
    if (this.damage && this.damage.stamp === this.stamp()) throw this.damage.error;
    try {
      return work();
    } catch (error) {
      if (!isCorruption(error))
        throw /^(SQLITE_|E[A-Z]+$)/.test(codeOf(error) ?? '') ? storageFailure(this.path, error) : error;
      this.opened?.connection.closeWithoutWriting();
      this.opened = undefined;
      this.damage = { error: damaged(this.path, error), stamp: this.stamp() };
      throw this.damage.error;
    }
  }
}

/** The number of rows in each main table, if there is a database. It checks every page, and throws on any corruption. */
export function censusOf(database: UserDatabase): Record<string, number> | undefined {
  return database.read((sql) => {
    const verdict = String(sql('PRAGMA quick_check(1)').pluck().get());
    if (verdict !== 'ok') throw Object.assign(new Error(verdict.replaceAll('\n', ' ')), { code: 'SQLITE_CORRUPT' });
    const rowsIn = (table: string): number => Number(sql(`SELECT count(*) FROM ${table}`).pluck().get());
    return Object.fromEntries(COUNTED_TABLES.map((table) => [table, rowsIn(table)]));
  });
}

function damaged(path: string, cause: unknown): GermaneError {
  return new GermaneError(
    'storage-failed',
    `${path} is damaged (${messageOf(cause)}), and has been left as it is.`,
    'Restore it from a backup, rescue it with `sqlite3 .recover`, or move it away to start afresh.',
    { cause },
  );
}
