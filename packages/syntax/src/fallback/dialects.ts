import { type Dialect, type ImportClause, unlessPrivate, wordSet } from '../grammars/grammar.js';
import { everythingIn, quotedIn, wholeModule } from '../grammars/import-clauses.js';

/** A language that is read by its keywords and indentation, for want of a grammar. */
export interface LineDialect extends Dialect {
  /** Global. */
  readonly comments: RegExp;
  /** A function has no keyword and starts with its type, as in C. */
  readonly typeFirst?: true;
}

const common: LineDialect = {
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
const typeFirst: LineDialect = { ...common, typeFirst: true, constructorsBearTypeName: true };
const hashed: LineDialect = { ...common, comments: /(?<![$\w])#.*/g };

/** For a file on which its grammar gave up. */
export const anyLanguage: LineDialect = { ...typeFirst, comments: /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|# |-- ).*/g };

/** By language id. */
export const lineDialects: ReadonlyMap<string, LineDialect> = new Map(
  Object.entries({
    swift: { ...common, constructorName: 'init' },
    dart: { ...typeFirst, isExported: ({ name }) => !name.startsWith('_') },
    groovy: typeFirst,
    'objective-c': typeFirst,
    solidity: common,
    protobuf: common,
    fsharp: common,
    graphql: hashed,
    julia: hashed,
    nim: hashed,
    perl: hashed,
    powershell: hashed,
    r: hashed,
    ocaml: { ...common, comments: /\(\*[\s\S]*?(?:\*\)|$)/g },
    erlang: { ...common, comments: /%.*/g },
    clojure: { ...common, comments: /;.*/g },
    sql: { ...common, comments: /\/\*[\s\S]*?(?:\*\/|$)|--.*/g },
  } satisfies Record<string, LineDialect>),
);

function readImport(statement: string): ImportClause[] {
  const module = quotedIn(statement) ?? /import\s+(?:[a-z]+\s+(?=[A-Z]))?(<.*>|[\w.]*\w)/.exec(statement)?.[1];
  const alias = /\sas\s+(\w+)/.exec(statement)?.[1];
  if (!module) return [];
  return [alias ? wholeModule(module, alias) : everythingIn(module)];
}
