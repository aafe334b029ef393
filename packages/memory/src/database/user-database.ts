import { mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, GermaneError, messageOf } from '@germane/core';
import { isCorruption, storageFailure } from '@germane/sqlite';
import { Connection, type Sql } from './connection.js';
import { MIGRATIONS } from './migrations.js';

/** How long to wait for another writer: for what the user asked to store, and for what a request stores in passing. */
const PATIENCE_MS = { asked: 30_000, inPassing: 500 };

/** What one workspace's user stored. Nothing can rebuild it, so it is never replaced, whatever state it is in. */
export class UserDatabase {
  private opened?: { readonly connection: Connection; readonly inode: number };
  /** Damage that a query met. It stands until the file is changed from outside, so that no write makes it worse. */
  private damage?: { readonly error: GermaneError; readonly stamp: string };

  constructor(
    readonly path: string,
    private readonly migrations: readonly string[] = MIGRATIONS,
  ) {}

  /** Sees one moment of the data. Where nothing was ever stored it gives nothing, and creates no file. */
  read<T>(work: (sql: Sql) => T): T | undefined {
    return this.worded(() =>
      this.inode() === undefined ? undefined : this.transact('deferred', PATIENCE_MS.asked, work),
    );
  }

  /** All or nothing, and on disk when it returns. */
  write<T>(work: (sql: Sql) => T): T {
    return this.worded(() => this.transact('immediate', PATIENCE_MS.asked, work));
  }

  /** A write that soon gives up on a lock. */
  writeInPassing<T>(work: (sql: Sql) => T): T {
    return this.worded(() => this.transact('immediate', PATIENCE_MS.inPassing, work));
  }

  /**
   * A write that deletes rows and returns them. `secure_delete` misses the copies that SQLite leaves when it moves rows
   * between pages, so the file is then written afresh and its log emptied.
   */
  erase<T>(work: (sql: Sql) => T[]): T[] {
    return this.worded(() => {
      const erased = this.inode() === undefined ? [] : this.transact('immediate', PATIENCE_MS.asked, work);
      if (erased.length === 0) return erased;
      const connection = this.connect(PATIENCE_MS.asked);
      connection.database.exec('VACUUM');
      if (connection.emptyLog(PATIENCE_MS.asked)) return erased;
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
    this.worded(() => {
      const bytes = this.connect(PATIENCE_MS.asked).database.serialize();
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(`${file}.new`, bytes, { mode: 0o600, flush: true });
      renameSync(`${file}.new`, file);
    });
  }

  close(): void {
    this.opened?.connection.database.close();
    this.opened = undefined;
  }

  private transact<T>(mode: 'deferred' | 'immediate', patienceMs: number, work: (sql: Sql) => T): T {
    const connection = this.connect(patienceMs);
    const transaction = connection.database.transaction(() => {
      connection.checkedVersion();
      return work(connection.sql);
    });
    return transaction[mode]();
  }

  /** A resident host follows the path when the user deletes the file, or restores a backup. */
  private connect(patienceMs: number): Connection {
    if (this.opened?.inode !== this.inode()) this.close();
    this.opened ??= { connection: new Connection(this.path, this.migrations, patienceMs), inode: this.inode() ?? 0 };
    this.opened.connection.database.pragma(`busy_timeout = ${patienceMs}`);
    return this.opened.connection;
  }

  private inode(): number | undefined {
    return statSync(this.path, { throwIfNoEntry: false })?.ino;
  }

  private stamp(): string {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }

  private worded<T>(work: () => T): T {
    if (this.damage && this.damage.stamp === this.stamp()) throw this.damage.error;
    try {
      return work();
    } catch (error) {
      if (!isCorruption(error))
        throw /^(SQLITE_|E[A-Z]+$)/.test(codeOf(error) ?? '') ? storageFailure(this.path, error) : error;
      this.opened?.connection.abandon();
      this.opened = undefined;
      this.damage = { error: damaged(this.path, error), stamp: this.stamp() };
      throw this.damage.error;
    }
  }
}

function damaged(path: string, cause: unknown): GermaneError {
  return new GermaneError(
    'storage-failed',
    `${path} is damaged (${messageOf(cause)}), and has been left as it is.`,
    'Restore it from a backup, rescue it with `sqlite3 .recover`, or move it away to start afresh.',
    { cause },
  );
}
