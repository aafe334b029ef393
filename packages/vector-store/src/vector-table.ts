import { memoize, type VectorEntry } from '@germane/core';
import { type Database, isAttached, openCacheDatabase, type Statement } from '@germane/sqlite';
import { checkVector } from './similarity.js';

// An id is never reused, so a graph or a scan of the rows up to some id is updated by adding the later rows.
const SCHEMA = `
  CREATE TABLE vectors (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, vector BLOB NOT NULL);
  CREATE TABLE state (dimension INTEGER, removals INTEGER NOT NULL, graph TEXT);
  INSERT INTO state VALUES (NULL, 0, NULL);
  CREATE TRIGGER count_removals AFTER DELETE ON vectors BEGIN UPDATE state SET removals = removals + 1; END;
`;
const ROWS_PER_BLOCK = 256;
/** Keeps checkpoints short, since one blocks this thread until its pages are on disk. */
const PAGES_PER_CHECKPOINT = 128;
const MAX_MAPPED_BYTES = 2 ** 30;

export interface TableState {
  /** Set by the first vector. */
  readonly dimension: number | null;
  /** How many rows were ever removed or replaced. */
  readonly removals: number;
  /** Describes the graph file, if there is one. */
  readonly graph: string | null;
}

/** Rows in order of id, with their vectors end to end. */
export interface Block {
  readonly ids: readonly number[];
  readonly keys: readonly string[];
  readonly vectors: Float32Array;
}

/** All the SQL of one connection. */
export class VectorTable {
  private readonly database: Database;
  private readonly sql = memoize((source: string): Statement => this.database.prepare(source));

  constructor(readonly file: string) {
    this.database = openCacheDatabase(file, SCHEMA);
    this.database.pragma(`wal_autocheckpoint = ${PAGES_PER_CHECKPOINT}`);
  }

  /** False once the file was deleted, or replaced by another process. */
  get isAttached(): boolean {
    return isAttached(this.database);
  }

  /** Runs queries in one read transaction. */
  read<T>(queries: () => T): T {
    // Memory mapping halves the time to load. It ends with the read, as a mapped file that is truncated kills the process.
    this.database.pragma(`mmap_size = ${MAX_MAPPED_BYTES}`);
    try {
      return this.database.transaction(queries)();
    } finally {
      this.database.pragma('mmap_size = 0');
    }
  }

  state(): TableState {
    return this.sql('SELECT dimension, removals, graph FROM state').get() as TableState;
  }

  count(): number {
    return this.sql('SELECT count(*) FROM vectors').pluck().get() as number;
  }

  countAfter(id: number): number {
    return this.sql('SELECT count(*) FROM vectors WHERE +id > ?').pluck().get(id) as number;
  }

  keys(): string[] {
    return JSON.parse(this.sql('SELECT json_group_array(key) FROM vectors').pluck().get() as string);
  }

  ids(): number[] {
    return JSON.parse(this.sql('SELECT json_group_array(id) FROM vectors').pluck().get() as string);
  }

  entries(column: 'id' | 'key', values: readonly (number | string)[]): VectorEntry[] {
    const select = this.sql(`SELECT key, vector FROM vectors WHERE ${column} = ?`);
    const rows = values.flatMap((value) => select.all(value) as { key: string; vector: Buffer }[]);
    return rows.map(({ key, vector }) => ({ key, vector: floatsOf(vector) }));
  }

  /** The rows after an id. SQLite joins them, since a Buffer for each row would cost more than the scan itself. */
  *blocksAfter(id: number): Generator<Block> {
    const select = this.sql(`
      SELECT max(id), json_group_array(id), json_group_array(key), CAST(group_concat(vector, '') AS BLOB)
      FROM (SELECT * FROM vectors WHERE id > ? ORDER BY id LIMIT ${ROWS_PER_BLOCK})`).raw();
    for (let after = id; ; ) {
      const [lastId, ids, keys, vectors] = select.get(after) as [number | null, string, string, Buffer];
      if (lastId === null) return;
      yield { ids: JSON.parse(ids), keys: JSON.parse(keys), vectors: floatsOf(vectors) };
      after = lastId;
    }
  }

  put(entries: readonly VectorEntry[]): void {
    this.write(() => {
      const dimension = this.state().dimension ?? entries[0]?.vector.length;
      if (dimension === undefined) return;
      this.sql('UPDATE state SET dimension = ? WHERE dimension IS NULL').run(dimension);
      for (const { key, vector } of entries) {
        checkVector(vector, dimension, `The vector of ${key}`);
        // Storing the same vector again changes nothing, and so outdates no graph.
        this.sql('DELETE FROM vectors WHERE key = ? AND vector != ?').run(key, bytesOf(vector));
        this.sql('INSERT OR IGNORE INTO vectors (key, vector) VALUES (?, ?)').run(key, bytesOf(vector));
      }
    });
  }

  remove(keys: readonly string[]): void {
    this.write(() => {
      for (const key of keys) this.sql('DELETE FROM vectors WHERE key = ?').run(key);
    });
  }

  setGraph(graph: string | null): void {
    this.sql('UPDATE state SET graph = ?').run(graph);
  }

  /** Runs changes in one transaction, which locks out other writers. */
  write(changes: () => void): void {
    this.database.transaction(changes).immediate();
  }

  checkpoint(): void {
    this.database.pragma('wal_checkpoint(PASSIVE)');
  }

  close(): void {
    this.database.close();
  }
}

function bytesOf(vector: Float32Array): Buffer {
  return Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
}

function floatsOf(bytes: Buffer): Float32Array {
  return new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / Float32Array.BYTES_PER_ELEMENT);
}
