import { type ImportClause, ownNames, wordSet } from '../grammar.js';
import { code, type FileSearch, type LanguageRecord } from '../language-record.js';
import { everythingIn, quotedIn } from './import-clauses.js';

export const ruby: LanguageRecord = {
  ...code('ruby', 'Ruby', '.rb .rake .gemspec .ru gemfile rakefile podfile vagrantfile #!ruby'),
  ecosystem: 'ruby',
  findModule,
  hasImplicitSelf: true,
  callsNeedNoParentheses: true,
  typesReopen: true,
  membersStandApart: true,
  extendsLibraryTypes: true,
  hasMixins: true,
  superCallsNamesake: true,
  keepsStaticsApart: true,
  grammar: {
    wasm: 'ruby',
    queries: ['ruby'],
    accessors: ['&.', '::', '.'],
    sigils: '$@',
    reserved: wordSet(
      '_ private protected public module_function attr_reader attr_writer attr_accessor include extend',
    ),
    constructorName: 'initialize',
    callsSkipLocals: true,
    ownNames: ownNames('self', 'super', 'new'),
    keywordSeparator: ':',
    hasLooseArguments: true,
    starSpreads: true,
    rootMark: '::',
    // `attr_reader :size` defines `size`.
    readDeclarator: ({ startIndex, endIndex }, match) => ({ ...match, name: { start: startIndex + 1, end: endIndex } }),
    isExported: ({ name, kind, access }) =>
      !name.startsWith('@') && (access !== 'private' || kind === 'constant' || kind === 'class'),
    readImport,
  },
};

function readImport(statement: string): ImportClause[] {
  const path = quotedIn(statement);
  if (!path) return [];
  return [everythingIn(statement.startsWith('require_relative') && !path.startsWith('./') ? `./${path}` : path)];
}

function findModule({ module }: ImportClause, find: FileSearch): (string | undefined)[] {
  const file = module.endsWith('.rb') ? module : `${module}.rb`;
  if (module.startsWith('.')) return [find.beside(file)];
  return [find.endingWith(['lib', 'test', 'spec'].map((folder) => `${folder}/${file}`)) ?? find.atRoot(file)];
}
