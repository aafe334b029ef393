import { type ImportClause, ownNames, unlessPrivate, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { everythingIn, joinByModule, lastNameOf, pathsIn, quotedIn } from './import-clauses.js';

export const php: LanguageRecord = {
  ...code('php', 'PHP', '.php .phtml #!php'),
  ignoresArguments: 'extra',
  exhaustiveMatch: /\bmatch\b/,
  ecosystem: 'php',
  needsReceiver: true,
  keepsFieldsApart: true,
  pathSeparator: '\\',
  pathsReachTypes: true,
  declaresPackages: true,
  packagesNest: true,
  importsAreAbsolute: true,
  hasMixins: true,
  grammar: {
    wasm: 'php',
    queries: ['php'],
    accessors: ['?->', '->', '::', '\\'],
    reserved: wordSet('self static parent match'),
    ownNames: ownNames('$this', 'parent', 'self static'),
    keywordSeparator: ':',
    restTakesKeywords: true,
    braces: 'block',
    rootMark: '\\',
    hasDocTypes: true,
    constructorName: '__construct',
    isExported: unlessPrivate,
    readImport,
  },
};

function readImport(statement: string): ImportClause[] {
  if (!/^use\b/i.test(statement)) {
    const file = quotedIn(statement);
    return file ? [everythingIn(statement.includes('__DIR__') ? `.${file}` : file)] : [];
  }
  const paths = pathsIn(statement.replace(/^use\s+|\b(?:function|const)\s+|;/gi, ''));
  return joinByModule(paths.map(({ name, alias }) => lastNameOf(name.replace(/^\\/, ''), '\\', alias)));
}
