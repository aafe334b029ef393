import { type ImportClause, ownNames, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { everythingIn, namesIn, wholeModule } from './import-clauses.js';

export const python: LanguageRecord = {
  ...code('python', 'Python', '.py .pyi .pyw .bzl sconstruct sconscript #!python #!pypy #!uv'),
  ecosystem: 'python',
  importsEveryName: true,
  needsReceiver: true,
  passesOnImports: true,
  pathSeparator: '.',
  importBindsHead: true,
  classBodyIsScope: true,
  keywords: wordSet(`False None True and as assert async await break class continue def del elif else except finally for
    from global if import in is lambda nonlocal not or pass raise return try while with yield`),
  grammar: {
    wasm: 'python',
    queries: ['python'],
    accessors: ['.'],
    reserved: wordSet('self cls _'),
    constructorName: '__init__',
    ownNames: ownNames('self', 'super', 'cls'),
    transparentTypes: wordSet('Annotated ClassVar Final NotRequired Optional Required Union'),
    keywordSeparator: '=',
    starSpreads: true,
    isExported: ({ name }) => !name.startsWith('_') || name.endsWith('__'),
    readImport,
  },
};

function readImport(statement: string): ImportClause[] {
  const [, from, list = ''] = /^(?:from\b(.*?))?\bimport\b(.*)/s.exec(statement.replace(/[()\\]/g, ' ')) ?? [];
  const module = from?.replace(/\s/g, '');
  if (!module) return namesIn(list).map(({ name, alias }) => wholeModule(name, alias));
  return [list.trim() === '*' ? everythingIn(module) : { module, names: namesIn(list) }];
}
