import { compareText, namesIn, sumOf, termsIn, termsOfName } from '@germane/core';
import type { Sql } from './database/connection.js';

export interface KeywordHit<T> {
  readonly row: T;
  /** The share of the query's words that the row has, with rare words counting more. */
  readonly coverage: number;
}

/** Words that frame a question or an instruction, and say nothing of its topic. */
const STOP_WORDS = new Set(
  `a about add after again all also am an and any are as at be because been before but by can change code could
  decide decided did discuss discussed do does doing don earlier explain file fix for from function get had has
  have he her here his how i if implement implemented in into is it its just know let like ll make me mean
  mention mentioned more much must my need no not now of on or our out please re remember remind said say see
  she should show so some such talk talked tell than that the their them then there these they this those to
  told too up us use used ve very via want was way we were what when where which while who why will with work
  works would you your`.split(/\s+/),
);

const MAX_QUERY_TERMS = 48;
const MAX_SEARCHED_TERMS = 12;
/** Ranking takes time for each row that holds a term, so the commonest terms only count towards coverage. */
const MAX_POSTINGS = 20_000;
const MAX_CANDIDATES = 60;
/** A word that no row holds may be a synonym, so it counts against a match less than a rare one would. */
const ABSENT_WORD_WEIGHT = 0.75;
/** One shared word is often chance, and several seldom are. */
const MIN_COVERAGE = { oneWord: 0.38, severalWords: 0.25 };
/** More rows match by chance in a larger table, so the minimum coverage rises with its size, by up to this much. */
const LARGE_TABLE = { rows: 200, extraCoverage: 0.15 };

/** Full-text search over the rows of one table. */
export class KeywordIndex {
  constructor(private readonly table: 'excerpts' | 'passages') {}

  add(sql: Sql, id: number | bigint, text: string): void {
    sql(`INSERT INTO ${this.table}_terms (rowid, terms) VALUES (?, ?)`).run(id, termsIn(text).join(' '));
  }

  /** FTS5 only marks a deleted row's terms. This removes them from the file. */
  purge(sql: Sql): void {
    sql(`INSERT INTO ${this.table}_terms (${this.table}_terms) VALUES ('optimize')`).run();
  }

  /** The rows that match well enough, the best first. `read` gives a row and its text, or undefined to skip it. */
  search<T>(sql: Sql, query: string, read: (id: number) => [row: T, text: string] | undefined): KeywordHit<T>[] {
    const size = sql(`SELECT count(*) FROM ${this.table}`).pluck().get() as number;
    const rowsWith = sql(`SELECT doc FROM ${this.table}_vocabulary WHERE term = ?`).pluck();
    const terms = queryTerms(query).map((term) => {
      const rows = (rowsWith.get(term) as number | undefined) ?? 0;
      return { term, rows, weight: rows > 0 ? rarity(rows, size) : ABSENT_WORD_WEIGHT * rarity(1, size) };
    });
    const total = sumOf(terms, ({ weight }) => weight);
    const extra = LARGE_TABLE.extraCoverage * Math.min(1, size / LARGE_TABLE.rows);
    return this.candidates(sql, terms).flatMap((id) => {
      const found = read(id);
      if (!found) return [];
      const held = new Set(termsIn(found[1]));
      const shared = terms.filter(({ term }) => held.has(term));
      const coverage = sumOf(shared, ({ weight }) => weight) / total;
      const minimum = extra + MIN_COVERAGE[shared.length > 1 ? 'severalWords' : 'oneWord'];
      return coverage >= minimum ? { row: found[0], coverage } : [];
    });
  }

  /** By BM25, and the newer first among equals. A term is letters and digits in quotes, so it is never syntax. */
  private candidates(sql: Sql, terms: readonly { term: string; rows: number }[]): number[] {
    let postings = 0;
    const rarest = terms
      .filter(({ rows }) => rows > 0)
      .sort((a, b) => a.rows - b.rows || compareText(a.term, b.term))
      .slice(0, MAX_SEARCHED_TERMS)
      .filter(({ rows }) => {
        postings += rows;
        return postings <= MAX_POSTINGS;
      });
    if (rarest.length === 0) return [];
    const index = `${this.table}_terms`;
    const query = `SELECT rowid FROM ${index} WHERE ${index} MATCH ? ORDER BY bm25(${index}), rowid DESC LIMIT ${MAX_CANDIDATES}`;
    const anyTerm = rarest.map(({ term }) => `"${term}"`).join(' OR ');
    return sql(query).pluck().all(anyTerm) as number[];
  }
}

export function queryTerms(query: string): string[] {
  const names = namesIn(query).filter((name) => !STOP_WORDS.has(name.toLowerCase()));
  return [...new Set(names.flatMap(termsOfName))].slice(0, MAX_QUERY_TERMS);
}

/** Inverse document frequency, with 20 rows added: a few rows say little about which words are common. */
function rarity(rows: number, size: number): number {
  return Math.log((size + 20) / (rows + 1));
}
