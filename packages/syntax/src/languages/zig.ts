import { type ImportClause, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { named, quotedIn, wholeModule } from './import-clauses.js';

export const zig: LanguageRecord = {
  ...code('zig', 'Zig', '.zig'),
  importsEveryName: true,
  findModule: ({ module }, find) => [find.beside(module)],
  grammar: {
    wasm: 'zig',
    queries: ['zig'],
    accessors: ['.?.', '.*.', '.'],
    accessorsAreTight: true,
    reserved: wordSet('_'),
    isExported: ({ header, owner }) => /^(?:pub|export)\b/.test(header) || (header === '' && owner !== undefined),
    readImport,
  },
};

function readImport(statement: string): ImportClause[] {
  const module = quotedIn(statement);
  if (!module) return [];
  const alias = /\bconst\s+(\w+)/.exec(statement)?.[1];
  const member = /\)\.(\w+)/.exec(statement)?.[1];
  const clause = member ? { module, names: [named(member, alias)] } : wholeModule(module, alias);
  return [statement.startsWith('pub ') ? { ...clause, reexport: true } : clause];
}
