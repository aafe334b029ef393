import type { Definition, Import, LineRange } from '@germane/core';
import type { Candidate, Captures } from './captures.js';
import type { SyntaxNode } from './syntax-node.js';

/** The rules of a language that its query cannot state. */
export interface Dialect {
  /** What can stand between a qualifier and a name, longest first. */
  readonly accessors: readonly string[];
  /** No space stands around an accessor: Haskell's `f . g` composes, and Zig's `return .none` has no qualifier. */
  readonly accessorsAreTight?: true;
  /** What a name may hold besides letters, digits and `_`. */
  readonly sigils?: string;
  /** Unqualified names that are never references. */
  readonly reserved?: ReadonlySet<string>;
  /** The name that a written one stands for, as Vue's `star-rating` does for `StarRating`. */
  readonly nameFor?: (written: string) => string;
  readonly constructorName?: string;
  readonly constructorsBearTypeName?: true;
  /** A call means a local only if that holds a function, so `size = size()` calls a method. */
  readonly callsSkipLocals?: true;
  /** A lower-case name before a dot is a local, even where a macro hides what binds it. */
  readonly receiversAreLocals?: true;
  /** What a method calls its own object, that object's type, and its supertype. */
  readonly ownNames?: ReadonlyMap<string, 'self' | 'selfType' | 'super'>;
  /** Wrappers that have the members of their first type argument, such as Rust's `Box`. */
  readonly transparentTypes?: ReadonlySet<string>;
  /** What follows the name of a named argument. */
  readonly keywordSeparator?: '=' | ':';
  /** An argument must bear its parameter's first name, unless that is `_`. */
  readonly labelsArguments?: true;
  /** Optional parameters stand in `[…]`, and named ones in `{…}`. */
  readonly groupsOptionalParameters?: true;
  /** What a block calls a parameter that it does not declare. By default, `it`. */
  readonly unwrittenParameter?: string;
  /** `*a` spreads arguments, or collects them. */
  readonly starSpreads?: true;
  /**
   * As an expression, `{ … }` is an object with fields, a block with its last value, or a block of which nothing is
   * known. Otherwise it is a dictionary.
   */
  readonly braces?: 'record' | 'value' | 'block';
  /** A function in braces after a call is its last argument. */
  readonly hasTrailingBlocks?: true;
  /** As in Ruby, arguments need no parentheses, and named ones may fill one positional hash. */
  readonly hasLooseArguments?: true;
  /** A parameter that takes any further arguments takes named ones too. */
  readonly restTakesKeywords?: true;
  /** Square brackets after a name hold type arguments, and never an index. */
  readonly bracketsHoldTypes?: true;
  /** A type stands before the name that it declares, and the name may be left out. */
  readonly namesFollowTypes?: true;
  /** `->` and `*` reach through smart pointers and iterators, and only a type or a namespace stands before `::`. */
  readonly hasSmartPointers?: true;
  /** What stands before a name that starts from the outermost namespace. */
  readonly rootMark?: string;
  /** `@param`, `@return` and `@var` in comments give types. */
  readonly hasDocTypes?: true;
  /** A name before `::` is a module or a type, even where a local has the same name. */
  readonly pathsSkipLocals?: true;
  /** Functions of one name are told apart by their parameters' types. */
  readonly overloadsByType?: true;
  readonly isExported: (definition: Visibility) => boolean;
  /** Reads the text of an `@import` capture, which has no comments. */
  readonly readImport: (statement: string) => ImportClause[];
}

export interface Grammar extends Dialect {
  /** The `NAME` of `tree-sitter-NAME.wasm`. */
  readonly wasm: string;
  /** Files in `queries/`, which are joined in this order. */
  readonly queries: readonly string[];
  /** Rewrites what would derail the parser. */
  readonly prepare?: (text: string) => Prepared;
  /** Finds the name in a `@declarator` or `@parameter` capture, which nests too freely for a query. */
  readonly readDeclarator?: (declarator: SyntaxNode, match: Omit<Candidate, 'name'>) => Candidate | undefined;
}

/** How a language with no grammar is read, by its keywords and indentation. */
export interface LineDialect extends Dialect {
  /** Matches a comment. It must have the `g` flag. */
  readonly comments: RegExp;
  /** A function has no keyword and starts with its type, as in C. */
  readonly typeFirst?: true;
  /** Gives the captures, where keywords and indentation would not. */
  readonly scan?: (text: string) => Captures;
}

export interface Prepared {
  /** Every offset is as it was. */
  readonly text: string;
  /** For the text that was hidden from the parser. */
  readonly marks?: Partial<Captures['marks']>;
  readonly links?: Captures['links'];
  /** What to search for syntax errors, where `text` may have some that the file does not. */
  readonly checked?: string;
}

export type ImportClause = Omit<Import, keyof LineRange>;

export interface Visibility extends Pick<Definition, 'name' | 'kind' | 'container'> {
  /** The code before the name, where modifiers stand. */
  readonly header: string;
  readonly owner?: Pick<Definition, 'kind' | 'exported' | 'supertypes'>;
  /** The last `@access` label before it in its owner. */
  readonly access?: string;
  /** It stands in an `@export`, or an `@exported` capture names it. */
  readonly listed: boolean;
  readonly file: { readonly hasExports: boolean; readonly hasImports: boolean };
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Each argument lists words with spaces between. */
export function ownNames(self: string, parent: string, selfType = ''): Dialect['ownNames'] {
  const entries = <T extends string>(words: string, meaning: T): [string, T][] =>
    (words.match(/\S+/g) ?? []).map((word) => [word, meaning]);
  return new Map([...entries(self, 'self'), ...entries(parent, 'super'), ...entries(selfType, 'selfType')]);
}

export function unlessPrivate({ header }: Visibility): boolean {
  return !/\b(?:file)?private\b(?![[(])/.test(header);
}
