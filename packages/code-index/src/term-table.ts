import { memoize } from '@germane/core';
import type { Database } from '@germane/sqlite';

/** The id of a chunk or symbol, and BM25's factor for how often the term is in it, from 0 to 2.2. */
export type Posting = readonly [id: number, strength: number];

/** A term's postings in order of id. Two flat arrays are quicker to read than pairs, and smaller to keep. */
export interface Matches {
  readonly ids: readonly number[];
  readonly strengths: readonly number[];
}

export type RowKind = 'chunk' | 'symbol';

/** How much a term counts in each column. The weights are whole numbers, which `OverlaidTerms` relies on. */
const COLUMN_WEIGHTS = { chunk: { names: 2, path: 1, body: 1 }, symbol: { name: 3, about: 1 } };

/** Heap bytes, roughly. */
const BYTES = { term: 100, match: 16 };

/** The terms of all chunks, or of all symbols. It remembers what it has read. */
export abstract class TermTable {
  /** Roughly how much memory holds what it remembers. */
  bytes = 0;

  constructor(readonly size: number) {}

  /** How many rows hold the term. */
  readonly frequency = memoize((term: string): number => {
    this.bytes += BYTES.term;
    return this.count(term);
  });

  readonly matches = memoize((term: string): Matches => {
    const matches = this.read(term);
    this.bytes += BYTES.term + matches.ids.length * BYTES.match;
    return matches;
  });

  /** `matches`, in pairs. */
  readonly postings = (term: string): readonly Posting[] => {
    const { ids, strengths } = this.matches(term);
    return ids.map((id, i) => [id, strengths[i] as number]);
  };

  /** Up to `limit` rows that hold some terms, given with spaces between, in a row. */
  abstract readonly rowsWithPhrase: (phrase: string, limit: number) => number[];
  protected abstract readonly count: (term: string) => number;
  protected abstract readonly read: (term: string) => Matches;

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
  readonly rowsWithPhrase: TermTable['rowsWithPhrase'];
  protected readonly count: (term: string) => number;
  protected readonly read: (term: string) => Matches;

  constructor(database: Database, of: RowKind, size: number, schema = 'main') {
    super(size);
    const count = database.prepare(`SELECT doc FROM ${schema}.${of}_vocabulary WHERE term = ?`).pluck();
    const table = `${of}_terms`;
    const weights = Object.values(COLUMN_WEIGHTS[of]);
    const ids = database.prepare(`SELECT json_group_array(rowid) FROM ${schema}.${table}(?)`).pluck();
    const strengths = database.prepare(`SELECT bm25(${table}, ${weights}) / ? FROM ${schema}.${table}(?)`).pluck();
    const holders = database.prepare(`SELECT rowid FROM ${schema}.${table}(?) LIMIT ?`).pluck();
    this.rowsWithPhrase = (phrase, limit) => holders.all(quoted(phrase), limit) as number[];
    this.count = (term) => (count.get(term) as number | undefined) ?? 0;
    this.read = (term) => ({
      ids: JSON.parse(ids.get(quoted(term)) as string),
      strengths: strengths.all(-this.sqliteRarity(term), quoted(term)) as number[],
    });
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
