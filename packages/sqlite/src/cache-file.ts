import type { Database } from 'better-sqlite3';
import { openCacheDatabase, removeDatabase, withCacheLock } from './cache-database.js';
import { connectReader, isAttached } from './connection.js';
import { replacedMeanwhile, wasReplaced } from './errors.js';

const MAX_TRIES = 20;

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
  protected openReader(): Opened<Prepared> {
    const { database, prepared } = this.opened ?? this.open();
    return withCacheLock(this.path, () => {
      if (!isAttached(database)) throw replacedMeanwhile();
      return { database: connectReader(this.path), prepared };
    });
  }

  /** A second connection to whichever file is there now, even while other processes keep replacing it. */
  protected openCurrentReader(): Opened<Prepared> {
    for (let tries = 1; ; tries++) {
      try {
        this.open();
        return this.openReader();
      } catch (error) {
        if (!wasReplaced(error) || tries === MAX_TRIES) throw error;
      }
    }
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
