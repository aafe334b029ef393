import { type ImportClause, type LineDialect, unlessPrivate, wordSet } from '../grammar.js';
import { everythingIn, quotedIn, wholeModule } from './import-clauses.js';

export const common: LineDialect = {
  comments: /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g,
  accessors: ['?.', '!.', '::', '.'],
  accessorsAreTight: true,
  reserved:
    wordSet(`_ abstract any as assert async await begin break case catch class const continue def default defer do
    else elseif elsif end enum extends extension false fileprivate final finally for func function get guard if
    implements import in init inout interface internal is late let mutating my new nil null open override package
    private protected protocol public required rethrows return self Self set some static struct sub super switch then
    this throw throws true try typealias unless var void when where while with yield bool double int`),
  isExported: unlessPrivate,
  readImport,
};
export const typeFirst: LineDialect = { ...common, typeFirst: true, constructorsBearTypeName: true };
export const hashed: LineDialect = { ...common, comments: /(?<![$\w])#.*/g };

/** For a file on which its grammar gave up. */
export const anyLanguage: LineDialect = { ...typeFirst, comments: /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|# |-- ).*/g };

function readImport(statement: string): ImportClause[] {
  const module = quotedIn(statement) ?? /import\s+(?:[a-z]+\s+(?=[A-Z]))?(<.*>|[\w.]*\w)/.exec(statement)?.[1];
  const alias = /\sas\s+(\w+)/.exec(statement)?.[1];
  if (!module) return [];
  return [alias ? wholeModule(module, alias) : everythingIn(module)];
}
