import { createHash } from 'node:crypto';
import { compareText, type Neighbour, type VectorEntry, type VectorStore } from '@germane/core';
import { BestNeighbours, checkVector } from '../similarity.js';
import type { VectorLocation } from '../vector-stores.js';
import { Postgres, type Sql } from './postgres.js';

export interface TeamLocation {
  /** `postgres://user@host/database`. */
  readonly url: string;
  /** The embedder's id. Each has a table of its own. */
  readonly model: string;
  readonly search: VectorLocation['search'];
}

/** pgvector's own limits on an HNSW index, and on the candidates of one search. */
const MOST = { dimensions: 2000, candidates: 1000 };
const CANDIDATES_PER_RESULT = 4;
const LEAST_CANDIDATES = 200;

/** Vectors that many machines share. It holds keys and numbers, and no text. */
export class PgvectorStore implements VectorStore {
  private readonly postgres: Postgres;
  /** Made of hexadecimal digits, so it is safe in SQL. */
  private readonly table: string;

  constructor(private readonly location: TeamLocation) {
    this.postgres = new Postgres(location.url);
    this.table = `germane_vectors_${createHash('sha256').update(location.model).digest('hex').slice(0, 16)}`;
  }

  async keys(): Promise<ReadonlySet<string>> {
    const rows = await this.read((sql) => sql<[Buffer]>(`SELECT key FROM ${this.table}`));
    return new Set(rows.map(([key]) => key.toString()));
  }

  async get(keys: readonly string[]): Promise<VectorEntry[]> {
    const query = `SELECT key, vector::text FROM ${this.table} WHERE key = ANY($1::bytea[])`;
    const rows = await this.read((sql) => sql<[Buffer, string]>(query, [bytesOf(keys)]));
    return rows.map(([key, vector]) => ({ key: key.toString(), vector: Float32Array.from(JSON.parse(vector)) }));
  }

  async put(entries: readonly VectorEntry[]): Promise<void> {
    // Rows are written in the same order on every machine, so that two batches cannot deadlock.
    const batch = [...new Map(entries.map(({ key, vector }) => [key, vector]))].sort(([a], [b]) => compareText(a, b));
    const [first] = entries;
    if (!first) return;
    const check = (dimension: number): void => {
      for (const [key, vector] of batch) checkVector(vector, dimension, `The vector of ${key}`);
    };
    await this.postgres.transaction(async (sql) => {
      const dimension = await this.dimension(sql);
      check(dimension ?? first.vector.length);
      if (dimension === undefined) await this.create(sql, first.vector.length);
    });
    await this.postgres.transaction((sql) =>
      sql(
        `INSERT INTO ${this.table} AS held SELECT key, vector::vector FROM unnest($1::bytea[], $2::text[]) AS given (key, vector)
         ON CONFLICT (key) DO UPDATE SET vector = excluded.vector WHERE held.vector <> excluded.vector`,
        [bytesOf(batch.map(([key]) => key)), batch.map(([, vector]) => literalOf(vector))],
      ),
    );
  }

  async remove(keys: readonly string[]): Promise<void> {
    await this.read((sql) => sql(`DELETE FROM ${this.table} WHERE key = ANY($1::bytea[])`, [bytesOf(keys)]));
  }

  async nearest(query: Float32Array, limit: number): Promise<Neighbour[]> {
    const isExact = this.location.search === 'exact' || limit > MOST.candidates;
    const candidates = Math.min(MOST.candidates, Math.max(LEAST_CANDIDATES, limit * CANDIDATES_PER_RESULT));
    const rows = await this.read(async (sql, dimension) => {
      checkVector(query, dimension, 'The query');
      await sql(isExact ? 'SET LOCAL enable_indexscan = off' : `SET LOCAL hnsw.ef_search = ${candidates}`);
      return sql<[Buffer, number]>(
        `SELECT key, vector <#> $1 AS distance FROM ${this.table} ORDER BY distance${isExact ? ', key' : ''} LIMIT $2`,
        [literalOf(query), isExact ? (Number.isFinite(limit) ? limit : null) : candidates],
      );
    });
    const best = new BestNeighbours(limit);
    for (const [key, distance] of rows) best.offer(key.toString(), -distance);
    return best.ranked();
  }

  async optimize(): Promise<void> {
    await this.read((sql) => sql(`ANALYZE ${this.table}`));
  }

  dispose(): Promise<void> {
    return this.postgres.close();
  }

  /** Reading creates no table, so it needs only the right to read. A missing table counts as empty. */
  private read<T>(work: (sql: Sql, dimension: number) => Promise<T[]>): Promise<T[]> {
    return this.postgres.transaction(async (sql) => {
      const dimension = await this.dimension(sql);
      return dimension === undefined ? [] : work(sql, dimension);
    });
  }

  private async dimension(sql: Sql): Promise<number | undefined> {
    const query = "SELECT atttypmod FROM pg_attribute WHERE attrelid = to_regclass($1) AND attname = 'vector'";
    return (await sql<[number]>(query, [this.table]))[0]?.[0];
  }

  /** The graph grows with the table: building it afterwards would lock out the machines that are still writing. */
  private async create(sql: Sql, dimension: number): Promise<void> {
    // IF NOT EXISTS does not guard against another machine doing the same at once.
    await sql("SELECT pg_advisory_xact_lock(hashtext('germane'))");
    await sql('CREATE EXTENSION IF NOT EXISTS vector');
    await sql(`CREATE TABLE IF NOT EXISTS ${this.table} (key bytea PRIMARY KEY, vector vector(${dimension}) NOT NULL)`);
    if (dimension <= MOST.dimensions)
      await sql(`CREATE INDEX IF NOT EXISTS ${this.table}_graph ON ${this.table} USING hnsw (vector vector_ip_ops)`);
  }
}

function bytesOf(keys: readonly string[]): Buffer[] {
  return keys.map((key) => Buffer.from(key));
}

function literalOf(vector: Float32Array): string {
  return `[${vector.join(',')}]`;
}
