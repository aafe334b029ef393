import type { Database } from '@germane/sqlite';
import Sqlite from 'better-sqlite3';
import { IndexView } from './index-view.js';
import { IndexWriter } from './index-writer.js';
import { OverlaidTerms } from './overlaid-terms.js';
import { IDS_PER_FILE } from './schema.js';

/** Each table that a view reads, and how its rows name their file. */
const FILE_OF_ROW = {
  files: 'id',
  texts: 'file',
  parses: 'file',
  refs: 'file',
  chunks: `id / ${IDS_PER_FILE}`,
  symbols: `id / ${IDS_PER_FILE}`,
};

/**
 * Private changes over the stored index as it is at this moment, at a cost that follows their size and not its own. New
 * rows go to a temporary database, and the stored files that they replace are listed as hidden.
 */
export class Overlay {
  readonly writer: IndexWriter;
  private readonly database: Database = new Sqlite('');

  constructor(storedPath: string, schema: string) {
    try {
      this.database.exec(`${schema}; CREATE TABLE hidden (file INTEGER PRIMARY KEY)`);
      this.database.prepare('ATTACH ? AS stored').run(storedPath);
      // One transaction lasts as long as the overlay. It only reads the stored index, so it holds up no writer.
      this.database.exec('BEGIN; SELECT 1 FROM stored.files LIMIT 1');
      this.writer = new OverlayWriter(this.database);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Ends the writing. SQLite looks for a name in `temp` first, so these views take the place of the tables. */
  view(): IndexView {
    for (const [table, file] of Object.entries(FILE_OF_ROW)) {
      this.database.exec(`
        CREATE TEMP VIEW ${table} AS
        SELECT * FROM stored.${table} WHERE ${file} NOT IN hidden UNION ALL SELECT * FROM main.${table}`);
    }
    return new IndexView(this.database, OverlaidTerms);
  }

  close(): void {
    this.database.close();
  }
}

class OverlayWriter extends IndexWriter {
  override hashes(): Map<string, string> {
    const stored = this.sql('SELECT path, hash FROM stored.files WHERE id NOT IN hidden').raw().all();
    return new Map([...(stored as [string, string][]), ...super.hashes()]);
  }

  protected override lastId(): number {
    return Math.max(super.lastId(), this.sql('SELECT ifnull(max(id), 0) FROM stored.files').pluck().get() as number);
  }

  protected override deleteAll(paths: readonly string[]): void {
    super.deleteAll(paths);
    const replaced = 'SELECT id FROM stored.files WHERE path IN (SELECT value FROM json_each(?))';
    this.sql(`INSERT OR IGNORE INTO hidden ${replaced}`).run(JSON.stringify(paths));
  }
}
