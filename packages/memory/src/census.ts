import type { UserDatabase } from './database/user-database.js';

const TABLES = ['pins', 'documents', 'turns', 'requests'] as const;

/** How much the user keeps, if anything was ever stored. It reads every page, so that damage anywhere is an error. */
export function censusOf(database: UserDatabase): Record<string, number> | undefined {
  return database.read((sql) => {
    const verdict = String(sql('PRAGMA quick_check(1)').pluck().get());
    if (verdict !== 'ok') throw Object.assign(new Error(verdict.replaceAll('\n', ' ')), { code: 'SQLITE_CORRUPT' });
    return Object.fromEntries(TABLES.map((name) => [name, Number(sql(`SELECT count(*) FROM ${name}`).pluck().get())]));
  });
}
