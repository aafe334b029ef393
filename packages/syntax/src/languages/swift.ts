import { spacesFor } from '../extents.js';
import { ownNames, type Prepared, unlessPrivate, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { everythingIn } from './import-clauses.js';

export const swift: LanguageRecord = {
  ...code('swift', 'Swift', '.swift #!swift'),
  filesShareNames: true,
  hasImplicitSelf: true,
  membersStandApart: true,
  extendsLibraryTypes: true,
  convertsArguments: true,
  exhaustiveMatch: /\bswitch\b/,
  grammar: {
    wasm: 'swift',
    queries: ['swift'],
    accessors: ['?.', '!.', '.'],
    // A dot after one of the keywords starts a member whose type is left out: `return .none`.
    reserved: wordSet('_ self Self newValue oldValue await case else guard if in let return throw try var'),
    constructorName: 'init',
    ownNames: ownNames('self', 'super', 'Self'),
    transparentTypes: wordSet('Optional'),
    keywordSeparator: ':',
    labelsArguments: true,
    braces: 'block',
    hasTrailingBlocks: true,
    unwrittenParameter: '$0',
    overloadsByType: true,
    prepare,
    isExported: unlessPrivate,
    readImport: (statement) => [everythingIn(/[\w.]*$/.exec(statement)?.[0] ?? '')],
  },
};

/** Spells differently the valid Swift that the grammar rejects. Each branch of an `#if` is whole code. */
function prepare(source: string): Prepared {
  const text = source
    .replace(/^[ \t]*#(?:if|elseif|else|endif)\b(?:(?!\/\/).)*|(?<=\bin )(?:try )?await |(?<=: )sending /gm, spacesFor)
    .replace(/#(?:un)?available\([^()\n]*\)/g, (condition) => 'true'.padEnd(condition.length))
    .replace(/(?<!")#(?!selector|keyPath|externalMacro)(?=[A-Za-z])/g, ' ')
    .replace(/(?<=\(|: )\(\)(?=[,)])/g, ' 0')
    // The backticks around a keyword are no part of its name.
    .replace(/`(\w+)`/g, (_, name: string) => ` ${'x'.repeat(name.length)} `);
  return { text };
}
