import { type Grammar, type ImportClause, wordSet } from './grammar.js';
import { named, quotedIn, wholeModule } from './import-clauses.js';

export const lua: Grammar = {
  wasm: 'lua',
  queries: ['lua'],
  accessors: ['.', ':'],
  reserved: wordSet('_ self'),
  isExported: ({ header, listed }) => listed || !header.startsWith('local '),
  readImport,
};

function readImport(statement: string): ImportClause[] {
  const module = quotedIn(statement);
  const alias = /^local\s+(\w+)/.exec(statement)?.[1];
  const member = /\.(\w+)$/.exec(statement)?.[1];
  if (!module) return [];
  return [member ? { module, names: [named(member, alias)] } : wholeModule(module, alias)];
}
