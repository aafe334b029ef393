import type { Database } from '@germane/sqlite';
import { fileIdOf, IDS_PER_FILE } from './schema.js';
import { type Matches, quoted, type RowKind, StoredTerms, TermTable } from './term-table.js';

/** BM25's constants, as FTS5 fixes them. */
const [K1, B] = [1.2, 0.75];

/** The terms of an overlay and of the stored rows that it does not hide, scored as one table of them would be. */
export class OverlaidTerms extends TermTable {
  readonly rowsWithPhrase: TermTable['rowsWithPhrase'];
  protected readonly count: (term: string) => number;
  protected readonly read: (term: string) => Matches;

  constructor(database: Database, of: RowKind, size: number) {
    super(size);
    const shown = `
      SELECT rowid FROM stored.${of}_terms(:phrase) WHERE rowid / ${IDS_PER_FILE} NOT IN hidden
      UNION ALL SELECT rowid FROM main.${of}_terms(:phrase)`;
    const holders = database.prepare(`${shown} LIMIT :limit`).pluck();
    const count = database.prepare(`SELECT count(*) FROM (${shown})`).pluck();
    this.count = (term) => count.get({ phrase: quoted(term) }) as number;
    this.rowsWithPhrase = (phrase, limit) => holders.all({ phrase: quoted(phrase), limit }) as number[];

    const hidden = new Set(database.prepare('SELECT file FROM hidden').pluck().all());
    const { meanLength } = totalsOf(database, 'temp', of);
    const layers = ['stored', 'main'].map((schema) => rescored(database, schema, of, meanLength));
    this.read = (term) => {
      const found = layers.map((matches) => matches(term));
      const ids = found.flatMap((layer) => layer.ids);
      const isShown = (_: number, i: number): boolean => !hidden.has(fileIdOf(ids[i] as number));
      return { ids: ids.filter(isShown), strengths: found.flatMap((layer) => layer.strengths).filter(isShown) };
    };
  }
}

/**
 * FTS5 scores a row against the mean length in its own table. It does not tell how often the row holds the term, but
 * that follows from the score and the row's length, and gives the score against another mean.
 */
function rescored(database: Database, schema: string, of: RowKind, meanLength: number): (term: string) => Matches {
  const own = totalsOf(database, schema, of);
  const table = new StoredTerms(database, of, own.size, schema);
  const lengthsOf = database
    .prepare(`SELECT length FROM ${schema}.${of}_terms(?) AS found CROSS JOIN ${schema}.${of}s ON id = found.rowid`)
    .pluck();
  return (term) => {
    const lengths = lengthsOf.all(quoted(term)) as number[];
    const { ids, strengths } = table.matches(term);
    const rescore = (strength: number, i: number): number => {
      const length = lengths[i] as number;
      const count = Math.round((damping(length, own.meanLength) * strength) / (K1 + 1 - strength));
      return (count * (K1 + 1)) / (count + damping(length, meanLength));
    };
    return { ids, strengths: strengths.map(rescore) };
  };
}

function damping(length: number, meanLength: number): number {
  return K1 * (1 - B + (B * length) / meanLength);
}

function totalsOf(database: Database, schema: string, of: RowKind): { size: number; meanLength: number } {
  const rows = of === 'chunk' ? 'chunks' : 'definitions';
  const totals = database.prepare(`SELECT total(${rows}), total(${of}Terms) FROM ${schema}.files`).raw();
  const [size, terms] = totals.get() as [number, number];
  return { size, meanLength: terms / size };
}
