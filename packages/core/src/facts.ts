/**
 * Where a value comes from, as far as one file can tell, in a form that all languages share. A local variable never
 * appears: the expression that it was given stands in its place. Every node has every key, and `kind` says which count.
 */
export interface Expression {
  readonly kind: ExpressionKind;
  readonly name: string;
  /** A line, a position or a count. */
  readonly number: number;
  readonly of: Expression | undefined;
  readonly items: readonly Expression[];
  /** How many nodes it has, with shared ones counted each time. */
  readonly size: number;
}

export const EXPRESSION_KINDS = [
  'unknown',
  'name', // `name`, to be looked up from line `number`. The members of `of`, a block's own `this`, come first.
  'root', // The outermost namespace, which `\A` and `::a` start from.
  'defined', // The definition called `name` on line `number`, which may be one that no look-up would find.
  'self', // The object whose method holds line `number`.
  'selfType', // Its type: Python's `cls`, Rust's `Self`.
  'super', // That object, as its supertypes see it.
  'member', // `of.name`
  // Where a named argument cannot be given by position, `name` lists those, and they are not counted.
  'call', // `of(...items)`. `number` counts the arguments, of which `items` has the first few; -1 if that is not known.
  'scope', // `of::`, where `of` is looked up as a type.
  'applied', // `of<...items>`
  'instance', // A value of the type `of`.
  'construction', // The making of `of`: the receiver of a constructor's call, however spelled, or of a key in an initializer.
  'generic', // A value of the type parameter `name`, whose bound is `of`.
  'builtIn', // A value of the language's own type `name`. `items` are what it holds, or a function's parameters and result, and `of` its `this`.
  'record', // An object whose fields are `items`.
  'field', // One of those, called `name` and holding `of`. One called `...` spreads the fields of `of`.
  'indexed', // `of[i]`
  'iterated', // What a loop over `of` yields.
  'part', // The part of `of` at position `number`.
  'unwrapped', // `await of`, or Rust's `of?`.
  'pointee', // What `of->` and `*of` reach, where a type can act as a pointer.
  'payload', // What the pattern `items[0](…)` binds at position `number`, when it matches `of`.
  'parameter', // What the function `of` takes at position `number`, where -1 is the last. That types a callback's parameters.
  'blockSelf', // The `this` in a block of type `of`: the one that the type states, or else `items[0]`.
  'imported', // The module `name`, which an expression on line `number` loads: `require('./a')`.
  'either', // Any of `items`. With none, it is null.
] as const;

export type ExpressionKind = (typeof EXPRESSION_KINDS)[number];

const NO_ITEMS: readonly Expression[] = [];
/** A larger expression becomes unknown, which bounds the work and the recursion of all that reads one. */
const MAX_SIZE = 1000;

export function expression(
  kind: ExpressionKind,
  { name = '', number = 0, of, items = NO_ITEMS }: Partial<Omit<Expression, 'kind' | 'size'>> = {},
): Expression {
  let size = 1 + (of?.size ?? 0);
  for (const item of items) size += item.size;
  return size > MAX_SIZE ? UNKNOWN : { kind, name, number, of, items, size };
}

export const UNKNOWN: Expression = expression('unknown');

/** What a file says of its definitions' types, and of what it exports under other names. */
export interface FileFacts {
  /** One for each of the file's definitions, in their order. */
  readonly definitions: readonly DefinitionFacts[];
  /** `field` nodes, such as `default` for `export default memo(Avatar)`. */
  readonly exports: readonly Expression[];
}

export interface DefinitionFacts {
  /** What a variable holds, a function returns, an alias stands for or an extension extends. */
  readonly type?: Expression;
  /** Without `self`. A class's are its primary constructor's, and a tuple struct's or a variant's are its fields. */
  readonly parameters?: readonly Parameter[];
  readonly typeParameters?: readonly string[];
  /** An instance of each. */
  readonly supertypes?: readonly Expression[];
  /** `field` nodes, for what a type's methods assign to fields that it does not declare. */
  readonly assigned?: readonly Expression[];
  /** A method that is called by naming it, as a getter is. */
  readonly isProperty?: true;
  /** It lists the object as its first parameter, so a call through the type passes one argument more. */
  readonly takesSelf?: true;
  /** It belongs to the type and not to its objects, in a language where each may have a method of the same name. */
  readonly isStatic?: true;
  /** What an extension function or property can be used on. */
  readonly receiver?: Expression;
  /** The namespaces around a top-level definition, with dots between, in a language where a file may open several. */
  readonly namespace?: string;
}

export interface Parameter {
  readonly name: string;
  /** `rest` takes any further positional arguments, and `keywords` any further named ones. */
  readonly need: 'required' | 'optional' | 'rest' | 'keywords';
  /** Its argument must be named. */
  readonly isKeywordOnly?: true;
  readonly type?: Expression;
}

export interface Arguments {
  readonly positional: number;
  /** With `TRAILING_BLOCK` for a block after the parentheses. */
  readonly keywords: readonly string[];
  /** Some are spread from a collection, so there may be any number more. */
  readonly isOpen: boolean;
  /** The positional ones, in a language where their types choose among overloads. */
  readonly values: readonly Expression[];
}

/** As a keyword, it names a function's last parameter. */
export const TRAILING_BLOCK: string = '{}';

/** The index counts a file as using this name if it imports a module as a whole. */
export const WHOLE_MODULE: string = '*';
