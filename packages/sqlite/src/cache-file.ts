import type { Database } from 'better-sqlite3';
import { openCacheDatabase, removeDatabase, withCacheLock } from './cache-database.js';
import { connectReader, isAttached } from './connection.js';
import { replacedMeanwhile } from './errors.js';

interface Opened<Prepared> {
  readonly database: Database;
  readonly prepared: Prepared;
}

/** A cache database that opens at first use, and again after it was closed, or discarded by any process. */
export class CacheFile<Prepared> {
  private opened?: Opened<Prepared>;

  constructor(
    readonly path: string,
    private readonly schema: string,
    private readonly prepare: (database: Database) => Prepared,
  ) {}

  /** The connection to a file that is gone may still be in use, so closing it is left to the garbage collector. */
  protected open(): Opened<Prepared> {
    if (!this.opened || !isAttached(this.opened.database)) {
      const database = openCacheDatabase(this.path, this.schema);
      this.opened = { database, prepared: this.prepare(database) };
    }
    return this.opened;
  }

  /** A second connection, which sees what the first has written. It fails as busy if that file is gone. */
  protected openReader(): Database {
    const { database } = this.opened ?? this.open();
    return withCacheLock(this.path, () => {
      if (!isAttached(database)) throw replacedMeanwhile();
      return connectReader(this.path);
    });
  }

  /** Deletes everything. The next use starts empty. */
  discard(): void {
    this.close();
    removeDatabase(this.path);
  }

  close(): void {
    this.opened?.database.close();
    this.opened = undefined;
  }
}
