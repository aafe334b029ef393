import { hash } from 'node:crypto';
import { join } from 'node:path';
import { PACKING_VERSION, type PackedSyntax } from '@germane/code-index';
import { codeOf, type Folders, memoize } from '@germane/core';
import { CacheFile, type Statement } from '@germane/sqlite';
import { SYNTAX_VERSION } from '@germane/syntax';
import type { ParseJob } from './parse-job.js';

// The ids are in order of use: a row that is needed again gets a new one.
const SCHEMA = `
  -- syntax ${SYNTAX_VERSION}, packing ${PACKING_VERSION}
  CREATE TABLE parses (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, syntax TEXT NOT NULL);
`;
const ROWS_PER_TRIM = 64;

/** Packed parses, by content. All of a user's workspaces share it. */
export class ParseCache extends CacheFile<(text: string) => Statement> {
  constructor(
    readonly folders: Pick<Folders, 'sharedCache'>,
    readonly maxBytes: number = Number.POSITIVE_INFINITY,
  ) {
    super(join(folders.sharedCache, 'parses.db'), SCHEMA, (database) =>
      memoize((text: string) => database.prepare(text)),
    );
  }

  static keyOf({ text, language }: ParseJob): string {
    return `${language}:${hash('sha1', text, 'base64')}`;
  }

  get(key: string): PackedSyntax | undefined {
    return this.sql('SELECT syntax FROM parses WHERE key = ?').pluck().get(key) as PackedSyntax | undefined;
  }

  /** Stores new parses, marks the `reused` ones as recently used, and evicts the least recently used to make room. */
  put(entries: readonly (readonly [key: string, syntax: PackedSyntax])[], reused: readonly string[] = []): void {
    if (entries.length + reused.length === 0) return;
    const change = this.open().database.transaction(() => {
      const renew = this.sql('UPDATE parses SET id = (SELECT max(id) + 1 FROM parses) WHERE key = ?');
      for (const key of reused) renew.run(key);
      const insert = this.sql('INSERT OR IGNORE INTO parses VALUES (NULL, ?, ?)');
      for (const entry of entries) insert.run(entry);
      this.trim();
    });
    change.immediate();
  }

  /** Stores a parse if that can be done at once. A locked or failing database is ignored, so no request waits for it. */
  offer(key: string, syntax: PackedSyntax): void {
    const { database } = this.open();
    const timeout = database.pragma('busy_timeout', { simple: true });
    try {
      database.pragma('busy_timeout = 0');
      this.put([[key, syntax]]);
    } catch (error) {
      if (!codeOf(error)?.startsWith('SQLITE_')) throw error;
    } finally {
      database.pragma(`busy_timeout = ${timeout}`);
    }
  }

  /** Deletes the oldest rows until the rest fit. The file does not shrink, but SQLite reuses the freed pages. */
  private trim(): void {
    const used = this.sql(`
      SELECT (page_count - freelist_count) * page_size
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).pluck();
    const drop = this.sql(`DELETE FROM parses WHERE id IN (SELECT id FROM parses ORDER BY id LIMIT ${ROWS_PER_TRIM})`);
    while ((used.get() as number) > this.maxBytes) if (drop.run().changes === 0) return;
  }

  private sql(text: string): Statement {
    return this.open().prepared(text);
  }
}
