import { type ImportClause, ownNames, type Prepared, wordSet } from '../grammar.js';
import { code, type FileSearch, type LanguageRecord } from '../language-record.js';
import { everythingIn, quotedIn, wholeModule } from './import-clauses.js';

export const dart: LanguageRecord = {
  ...code('dart', 'Dart', '.dart'),
  importsEveryName: true,
  partsShareNames: true,
  hasImplicitSelf: true,
  membersStandApart: true,
  extendsLibraryTypes: true,
  declaresEveryMember: true,
  // Before Dart 3, which brought the expression, a statement could leave a value out.
  exhaustiveMatch: /(?:[=(,]|=>|\breturn)\s*switch\b/,
  findModule,
  grammar: {
    wasm: 'dart_orchard',
    queries: ['dart'],
    accessors: ['?..', '?.', '!.', '..', '.'],
    reserved: wordSet('_'),
    constructorsBearTypeName: true,
    ownNames: ownNames('this', 'super'),
    keywordSeparator: ':',
    groupsOptionalParameters: true,
    prepare,
    isExported: ({ name }) => !name.startsWith('_'),
    readImport,
  },
};

/** The grammar rejects the call in `handler!(request)`. */
function prepare(source: string): Prepared {
  return { text: source.replace(/(?<=\w)!\(/g, ' (') };
}

function readImport(statement: string): ImportClause[] {
  const module = quotedIn(statement);
  const alias = /["']\s*(?:deferred\s+)?as\s+(\w+)/.exec(statement)?.[1];
  if (!module) return [];
  if (alias) return [wholeModule(module, alias)];
  return [
    /^(?:export|part\s+["'])/.test(statement) ? { ...everythingIn(module), reexport: true } : everythingIn(module),
  ];
}

/** `package:shop/a.dart` is `lib/a.dart` in a folder called `shop`, or else in the importer's own package. */
function findModule({ module }: ImportClause, find: FileSearch): (string | undefined)[] {
  const [, name, path] = /^package:([^/]+)\/(.*)/.exec(module) ?? [];
  if (!name) return module.startsWith('dart:') ? [] : [find.beside(module)];
  return [find.endingWith([`${name}/lib/${path}`]) ?? find.above(`lib/${path}`)];
}
