import { codeOf, GermaneError, messageOf } from '@germane/core';
import type { Pool, PoolClient } from 'pg';

/** Runs one statement, and gives its rows as arrays. */
export type Sql = <Row extends unknown[]>(text: string, values?: unknown[]) => Promise<Row[]>;

const CONNECT_TIMEOUT_MS = 3000;
const QUERY_TIMEOUT_MS = 120_000;

/** Connections to one PostgreSQL database. Its errors name the server, and never the password. */
export class Postgres {
  private pool?: Promise<Pool>;
  private readonly busy = new Set<PoolClient>();

  constructor(private readonly url: string) {}

  async transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const client = await this.connect().catch((error: unknown) => this.fail(error));
    const sql: Sql = async (text, values) =>
      (await client.query({ text, values, rowMode: 'array' }).catch((error: unknown) => this.fail(error)))
        .rows as never;
    let isClean = false;
    try {
      await sql('BEGIN');
      const result = await work(sql);
      await sql('COMMIT');
      isClean = true;
      return result;
    } finally {
      // Closing the connection rolls back, even where the server no longer answers.
      if (this.busy.delete(client)) client.release(!isClean);
    }
  }

  /** Does not wait for queries that are under way. */
  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    for (const client of this.busy) client.release(true);
    this.busy.clear();
    await (await pool)?.end();
  }

  private async connect(): Promise<PoolClient> {
    this.pool ??= this.openPool();
    const client = await (await this.pool).connect();
    this.busy.add(client);
    return client;
  }

  private async openPool(): Promise<Pool> {
    const { default: pg } = await import('pg');
    const pool = new pg.Pool({
      connectionString: this.url,
      application_name: 'germane',
      max: 2,
      allowExitOnIdle: true,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
    });
    // A lost connection fails the query that needs it. Without a listener, its `error` event would also end the process.
    const ignore = (): void => undefined;
    return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  }

  private fail(error: unknown): never {
    const where = URL.canParse(this.url) ? new URL(this.url).host || 'this machine' : 'the address given';
    const remedy = REMEDIES[codeOf(error) ?? ''] ?? 'Check the server, and the setting index.vectorStoreUrl.';
    const message = `The team's vector store at ${where} cannot be used (${messageOf(error) || codeOf(error)}).`;
    throw new GermaneError('storage-failed', message, remedy);
  }
}

/** By SQLSTATE. */
const REMEDIES: Record<string, string> = {
  '0A000': 'Install pgvector on the server.',
  '58P01': 'Install pgvector on the server.',
  '42501': 'Have an administrator run CREATE EXTENSION vector, and grant the right to create and write tables.',
};
