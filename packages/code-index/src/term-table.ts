import { memoize } from '@germane/core';
import type { Database } from '@germane/sqlite';

/** The id of a chunk or symbol, and BM25's factor for how often the term is in it, from 0 to 2.2. */
export type Posting = readonly [id: number, strength: number];

export type RowKind = 'chunk' | 'symbol';

/** How much a term counts in each column. The weights are whole numbers, which `OverlaidTerms` relies on. */
const COLUMN_WEIGHTS = { chunk: { names: 2, path: 1, body: 1 }, symbol: { name: 3, about: 1 } };

/** The terms of all chunks, or of all symbols. */
export abstract class TermTable {
  /** How many rows hold the term. */
  abstract readonly frequency: (term: string) => number;
  /** Up to `limit` rows that hold some terms, given with spaces between, in a row. */
  abstract readonly rowsWithPhrase: (phrase: string, limit: number) => number[];
  /** In order of id. */
  abstract readonly postings: (term: string) => readonly Posting[];

  constructor(readonly size: number) {}

  /** Inverse document frequency. It stays above zero even for a term that most rows hold. */
  rarity(term: string): number {
    return Math.log(1 + this.odds(term));
  }

  protected odds(term: string): number {
    const frequency = this.frequency(term);
    return (this.size - frequency + 0.5) / (frequency + 0.5);
  }
}

/** One FTS5 table, in the connection's own database or an attached one. */
export class StoredTerms extends TermTable {
  readonly frequency: TermTable['frequency'];
  readonly rowsWithPhrase: TermTable['rowsWithPhrase'];
  readonly postings: TermTable['postings'];

  constructor(database: Database, of: RowKind, size: number, schema = 'main') {
    super(size);
    const count = database.prepare(`SELECT doc FROM ${schema}.${of}_vocabulary WHERE term = ?`).pluck();
    const table = `${of}_terms`;
    const weights = Object.values(COLUMN_WEIGHTS[of]);
    const match = database.prepare(`SELECT rowid, bm25(${table}, ${weights}) / ? FROM ${schema}.${table}(?)`).raw();
    const holders = database.prepare(`SELECT rowid FROM ${schema}.${table}(?) LIMIT ?`).pluck();
    this.rowsWithPhrase = (phrase, limit) => holders.all(quoted(phrase), limit) as number[];
    this.frequency = memoize((term: string) => (count.get(term) as number | undefined) ?? 0);
    this.postings = memoize((term: string) => match.all(-this.sqliteRarity(term), quoted(term)) as Posting[]);
  }

  /** What `bm25()` multiplies by. Dividing it out lets callers weigh each term, which FTS5's queries cannot. */
  private sqliteRarity(term: string): number {
    const rarity = Math.log(this.odds(term));
    return rarity > 0 ? rarity : 1e-6;
  }
}

export function quoted(term: string): string {
  return `"${term.replaceAll('"', '""')}"`;
}
