import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, GermaneError, memoize } from '@germane/core';
import { createPrivately, isBusy } from '@germane/sqlite';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';

/** Prepares each statement once. */
export type Sql = (text: string) => Statement;

const RETRY_MS = 10;
/** Waiting on this is a synchronous sleep, since nothing notifies it. */
const NEVER_NOTIFIED = new Int32Array(new SharedArrayBuffer(4));

/** One open user database, at the current version of the schema. */
export class Connection {
  readonly database: Database;
  readonly sql: Sql = memoize((text: string) => this.database.prepare(text));

  /** Creates the file, owner-only, if there is none. SQLite gives its side files the same permissions. */
  constructor(
    private readonly file: string,
    private readonly migrations: readonly string[],
    timeoutMs: number,
  ) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    createPrivately(file);
    this.database = new Sqlite(file, { timeout: timeoutMs });
    try {
      const version = this.checkedVersion();
      this.database.exec('PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
      // No copy of the data may reach a temporary file.
      this.database.pragma('temp_store = MEMORY');
      if (version < migrations.length) this.migrate();
      this.preferWriteAheadLog();
    } catch (error) {
      this.closeWithoutWriting();
      throw error;
    }
  }

  /** A newer Germane may migrate the file at any time, so every transaction asks again. */
  checkedVersion(): number {
    const version = this.sql('PRAGMA user_version').pluck().get() as number;
    if (version <= this.migrations.length) return version;
    throw new GermaneError(
      'newer-data',
      `${this.file} was written by a newer Germane: its format is ${version}, and this one reads up to ${this.migrations.length}.`,
      'Upgrade Germane. The file has not been changed.',
    );
  }

  /** Returns whether it succeeded. SQLite does not wait for another process's checkpoint (`log` is -1), so this retries. */
  truncateWriteAheadLog(timeoutMs: number): boolean {
    for (const deadline = Date.now() + timeoutMs; ; Atomics.wait(NEVER_NOTIFIED, 0, 0, RETRY_MS)) {
      const { busy, log } = this.sql('PRAGMA wal_checkpoint(TRUNCATE)').get() as { busy: number; log: number };
      if (!busy || log !== -1 || Date.now() > deadline) return !busy;
    }
  }

  /** The last connection to close writes the log into the file, unless it is read-only. So a read-only one closes last. */
  closeWithoutWriting(): void {
    let last: Database | undefined;
    try {
      last = new Sqlite(this.file, { readonly: true, timeout: 0 });
      last.pragma('user_version');
    } catch (error) {
      if (!codeOf(error)?.startsWith('SQLITE_')) throw error;
    } finally {
      this.database.close();
      last?.close();
    }
  }

  /** In one transaction. It reads the version again, as another process may have migrated while this one waited. */
  private migrate(): void {
    this.database
      .transaction(() => {
        for (const step of this.migrations.slice(this.checkedVersion())) this.database.exec(step);
        this.database.pragma(`user_version = ${this.migrations.length}`);
      })
      .immediate();
  }

  /** This fails at once if the file is locked. That is harmless: either mode works, and the next connection tries again. */
  private preferWriteAheadLog(): void {
    try {
      this.database.pragma('journal_mode = WAL');
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
  }
}
