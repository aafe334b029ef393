import { type Grammar, type ImportClause, wordSet } from './grammar.js';
import { everythingIn, quotedIn } from './import-clauses.js';

export const ruby: Grammar = {
  wasm: 'ruby',
  queries: ['ruby'],
  accessors: ['&.', '::', '.'],
  sigils: '$@',
  reserved: wordSet('_ private protected public module_function attr_reader attr_writer attr_accessor include extend'),
  constructorName: 'initialize',
  callsSkipLocals: true,
  // `attr_reader :size` defines `size`.
  readDeclarator: ({ startIndex, endIndex }, match) => ({ ...match, name: { start: startIndex + 1, end: endIndex } }),
  isExported: ({ name, kind, access }) =>
    !name.startsWith('@') && (access !== 'private' || kind === 'constant' || kind === 'class'),
  readImport,
};

function readImport(statement: string): ImportClause[] {
  const path = quotedIn(statement);
  if (!path) return [];
  return [everythingIn(statement.startsWith('require_relative') && !path.startsWith('./') ? `./${path}` : path)];
}
