import { compareText } from '@germane/core';
import { parseStored } from './corruption.js';
import { FILE_COLUMNS, type FileRow, fileRowOf } from './entry.js';
import type { Sql } from './stored-segments.js';

/** Reads the rows of one database's `files`. A row never changes and its key is never reused, so each is read once. */
export class FileRows {
  private rows: readonly FileRow[] = [];
  private lastKey = 0;

  /** In order of path. Call it in a transaction that is no older than that of the last call. */
  read(sql: Sql): readonly FileRow[] {
    // Reading one JSON text from SQLite is three times as fast as reading an object for each row.
    const json = sql(`SELECT json_group_array(json_array(${FILE_COLUMNS})) FROM files WHERE key > ?`).pluck();
    const added = parseStored<unknown[][]>(json.get(this.lastKey) as string).map(fileRowOf);
    const rows = this.surviving(sql, added.length).concat(added);
    for (const { key } of added) this.lastKey = Math.max(this.lastKey, key);
    this.rows = added.length > 0 ? rows.sort((a, b) => compareText(a.path, b.path)) : rows;
    return this.rows;
  }

  private surviving(sql: Sql, added: number): readonly FileRow[] {
    const { rows } = this;
    if (rows.length === 0 || sql('SELECT count(*) FROM files').pluck().get() === rows.length + added) return rows;
    const keys = new Set(parseStored<number[]>(sql('SELECT json_group_array(key) FROM files').pluck().get() as string));
    return rows.filter(({ key }) => keys.has(key));
  }
}
