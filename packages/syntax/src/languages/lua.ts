import { type ImportClause, wordSet } from '../grammar.js';
import { code, type FileSearch, type LanguageRecord } from '../language-record.js';
import { named, quotedIn, wholeModule } from './import-clauses.js';

export const lua: LanguageRecord = {
  ...code('lua', 'Lua', '.lua #!lua #!luajit'),
  ignoresArguments: 'any',
  importsEveryName: true,
  needsReceiver: true,
  findModule,
  grammar: {
    wasm: 'lua',
    queries: ['lua'],
    accessors: ['.', ':'],
    reserved: wordSet('_ self'),
    isExported: ({ header, listed }) => listed || !header.startsWith('local '),
    readImport,
  },
};

function readImport(statement: string): ImportClause[] {
  const module = quotedIn(statement);
  const alias = /^local\s+(\w+)/.exec(statement)?.[1];
  const member = /\.(\w+)$/.exec(statement)?.[1];
  if (!module) return [];
  return [member ? { module, names: [named(member, alias)] } : wholeModule(module, alias)];
}

function findModule({ module }: ImportClause, find: FileSearch): (string | undefined)[] {
  const path = module.replaceAll('.', '/');
  return [find.above(...['', 'lua/', 'src/'].flatMap((top) => [`${top}${path}.lua`, `${top}${path}/init.lua`]))];
}
