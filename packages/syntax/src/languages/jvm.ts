import { spacesFor } from '../extents.js';
import { type ImportClause, ownNames, type Prepared, unlessPrivate, wordSet } from '../grammar.js';
import { code, type LanguageRecord, type Traits } from '../language-record.js';
import { joinByModule, lastNameOf, pathsIn } from './import-clauses.js';

const traits: Traits = {
  family: 'java',
  ecosystem: 'jvm',
  importsEveryType: true,
  pathSeparator: '.',
  pathsReachTypes: true,
  declaresPackages: true,
  hasImplicitSelf: true,
};

export const java: LanguageRecord = {
  ...code('java', 'Java', '.java'),
  exhaustiveMatch: /(?:[=(,]|->|\breturn)\s*switch\b/,
  unexportedScope: 'package',
  ...traits,
  declaresEveryMember: true,
  keepsFieldsApart: true,
  grammar: {
    wasm: 'java',
    queries: ['java'],
    accessors: ['::', '.'],
    reserved: wordSet('var'),
    ownNames: ownNames('this', 'super'),
    overloadsByType: true,
    callsSkipLocals: true,
    isExported: unlessPrivate,
    readImport,
  },
};

export const kotlin: LanguageRecord = {
  ...code('kotlin', 'Kotlin', '.kt .kts'),
  exhaustiveMatch: /\bwhen\s*\(/,
  ...traits,
  keepsFieldsApart: true,
  declaresEveryMember: true,
  hasExtensionFunctions: true,
  readsGetters: true,
  grammar: {
    wasm: 'kotlin',
    queries: ['kotlin'],
    accessors: ['!!.', '?.', '::', '.'],
    reserved: wordSet('_ it true false null break continue if when catch finally'),
    ownNames: ownNames('this', 'super'),
    keywordSeparator: '=',
    starSpreads: true,
    braces: 'block',
    hasTrailingBlocks: true,
    overloadsByType: true,
    callsSkipLocals: true,
    prepare: prepareKotlin,
    isExported: unlessPrivate,
    readImport,
  },
};

export const scala: LanguageRecord = {
  ...code('scala', 'Scala', '.scala .sc .sbt'),
  ...traits,
  packagesNest: true,
  hasExtensionFunctions: true,
  hasMixins: true,
  callsNeedNoParentheses: true,
  grammar: {
    wasm: 'scala',
    queries: ['scala'],
    accessors: ['.'],
    reserved: wordSet('_ this super'),
    ownNames: ownNames('this', 'super'),
    keywordSeparator: '=',
    braces: 'block',
    bracketsHoldTypes: true,
    constructorName: 'this',
    isExported: unlessPrivate,
    // Scala 2 spells `as` as `=>` and `*` as `_`. A name renamed to `_` is hidden.
    readImport: (statement) =>
      readImport(
        statement
          .replace(/\w+\s*=>\s*_/g, '')
          .replaceAll('=>', ' as ')
          .replace(/\b(?:_|given)\b/g, '*'),
      ),
  },
};

/**
 * The grammar takes any `get`, `set` or `open` for a keyword, and an annotated `annotation class` for an expression. It
 * knows neither context parameters nor `$$"` strings.
 * Names are read from the real text, so respelling one here loses nothing.
 */
function prepareKotlin(text: string): Prepared {
  const respelled = text
    .replace(/\b(?:get(?=\((?!\))| \(?\w)|set(?=\([^():\n]*[,"]| *[-+*&|=!.:)[]))(?<!@...)/g, 'got')
    .replace(
      /\b(?:open|inner|internal|external|annotation|operator)(?= *[=.:,)[]| *$)/gm,
      (word) => `_${word.slice(1)}`,
    );
  return { text: respelled.replace(/^[ \t]*context\(\w+: .*\)$|\$\$(?=")|\bannotation(?= class\b)/gm, spacesFor) };
}

function readImport(statement: string): ImportClause[] {
  const paths = pathsIn(statement.replace(/^import\s+(?:static\s+)?|[;`]/g, ''));
  return joinByModule(paths.map(({ name, alias }) => lastNameOf(name, '.', alias)));
}
