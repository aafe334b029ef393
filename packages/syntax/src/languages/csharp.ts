import { blankOut, spacesFor } from '../extents.js';
import { type ImportClause, ownNames, type Prepared, type Visibility, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { everythingIn, lastNameOf } from './import-clauses.js';
import { settleConditionals } from './preprocessor.js';

export const csharp: LanguageRecord = {
  ...code('csharp', 'C#', '.cs .csx'),
  ecosystem: 'csharp',
  pathSeparator: '.',
  pathsReachTypes: true,
  declaresPackages: true,
  packagesNest: true,
  hasImplicitSelf: true,
  declaresEveryMember: true,
  hasExtensionFunctions: true,
  typesReopen: true,
  convertsArguments: true,
  optionalSuffix: 'Attribute',
  grammar: {
    wasm: 'c_sharp',
    queries: ['csharp'],
    accessors: ['?.', '!.', '::', '.'],
    reserved: wordSet('_ default nameof new value'),
    ownNames: ownNames('this', 'base'),
    sigils: '@',
    keywordSeparator: ':',
    braces: 'block',
    rootMark: 'global::',
    namesFollowTypes: true,
    overloadsByType: true,
    prepare,
    isExported,
    readImport,
  },
};

function prepare(text: string): Prepared {
  const { conditions, deadBranches } = settleConditionals(text.replace(/\/\/.*|"(?:\\.|[^"\\\n])*"/g, spacesFor));
  return { text: blankOut(text, [...conditions, ...deadBranches]) };
}

function isExported({ header, owner }: Visibility): boolean {
  if (!owner || owner.kind === 'interface' || owner.kind === 'enum') return !/\b(?:private|file)\s/.test(header);
  return /\b(?:public|internal|protected)\b/.test(header);
}

function readImport(statement: string): ImportClause[] {
  const [, alias, path] = /using\s+(?:static\s+)?(?:(\w+)\s*=\s*)?(?:global::)?([\p{L}\d_.]+)/u.exec(statement) ?? [];
  if (!path) return [];
  const clause = alias ? lastNameOf(path, '.', alias) : everythingIn(path);
  return [statement.startsWith('global') ? { ...clause, reexport: true } : clause];
}
