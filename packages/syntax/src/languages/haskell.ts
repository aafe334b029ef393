import { type ImportClause, type Visibility, wordSet } from '../grammar.js';
import { code, type FileSearch, type LanguageRecord } from '../language-record.js';
import { named, wholeModule } from './import-clauses.js';

export const haskell: LanguageRecord = {
  ...code('haskell', 'Haskell', '.hs #!runghc #!runhaskell'),
  mayStall: true,
  findModule,
  grammar: {
    wasm: 'haskell',
    queries: ['haskell'],
    accessors: ['.'],
    accessorsAreTight: true,
    reserved: wordSet('otherwise'),
    isExported,
    readImport,
  },
};

function isExported({ kind, owner, listed, file }: Visibility): boolean {
  return listed || kind === 'extension' || (owner?.exported ?? !file.hasExports);
}

function readImport(statement: string): ImportClause[] {
  const [, module, rest = ''] = /\s([A-Z][\w.']*)(.*)/s.exec(statement.replace(/".*?"|\{-#.*?#-\}/g, '')) ?? [];
  if (!module) return [];
  const isQualified = /\bqualified\b/.test(statement);
  const list = /\bhiding\b/.test(rest) ? undefined : /\(.*/s.exec(rest)?.[0];
  const names = [...new Set(list?.match(/[\p{L}_][\p{L}\d_']*/gu))].map((name) => named(name));
  const alias = /^[^(]*\bas\s+([\w.]+)/.exec(rest)?.[1];
  return [{ ...wholeModule(module, alias), names, ...(!isQualified && !list && { wildcard: true }) }];
}

function findModule({ module }: ImportClause, find: FileSearch): (string | undefined)[] {
  const tail = `${module.replaceAll('.', '/')}.hs`;
  // `App/Data/Map.hs` is the module `App.Data.Map`, not `Data.Map`.
  return [find.endingWith([tail], (path) => !/(^|\/)[A-Z][^/]*\/$/.test(path.slice(0, -tail.length)))];
}
