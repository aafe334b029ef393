import { type Grammar, type ImportClause, wordSet } from './grammar.js';
import { everythingIn, namesIn, wholeModule } from './import-clauses.js';

export const python: Grammar = {
  wasm: 'python',
  queries: ['python'],
  accessors: ['.'],
  reserved: wordSet('self cls _'),
  constructorName: '__init__',
  isExported: ({ name }) => !name.startsWith('_') || name.endsWith('__'),
  readImport,
};

function readImport(statement: string): ImportClause[] {
  const [, from, list = ''] = /^(?:from\b(.*?))?\bimport\b(.*)/s.exec(statement.replace(/[()\\]/g, ' ')) ?? [];
  const module = from?.replace(/\s/g, '');
  if (!module) return namesIn(list).map(({ name, alias }) => wholeModule(name, alias));
  return [list.trim() === '*' ? everythingIn(module) : { module, names: namesIn(list) }];
}
