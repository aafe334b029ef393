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
  'name', // `name`, to be looked up from line `number`.
  'defined', // The definition called `name` on line `number`, which may be one that no look-up would find.
  'self', // The object whose method holds line `number`.
  'selfType', // Its type: Python's `cls`, Rust's `Self`.
  'super', // That object, as its supertypes see it.
  'member', // `of.name`
  'call', // `of(...items)`. `number` counts the arguments, of which `items` has the first few; -1 if that is not known.
  'applied', // `of<...items>`
  'instance', // A value of the type `of`.
  'generic', // A value of the type parameter `name`, whose bound is `of`.
  'builtIn', // A value of the language's own type `name`. `items` are what it holds, or a function's parameters and result.
  'record', // An object whose fields are `items`.
  'field', // One of those, called `name` and holding `of`. One called `...` spreads the fields of `of`.
  'indexed', // `of[i]`
  'iterated', // What a loop over `of` yields.
  'part', // The part of `of` at position `number`.
  'unwrapped', // `await of`, or Rust's `of?`.
  'payload', // What the pattern `items[0](…)` binds at position `number`, when it matches `of`.
  'parameter', // What the function `of` takes at position `number`. That is how a callback's parameters get their types.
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
  /** Without `self`. A tuple struct's or a variant's are its fields. */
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
  readonly keywords: readonly string[];
  /** Some are spread from a collection, so there may be any number more. */
  readonly isOpen: boolean;
  /** The positional ones, in a language where their types choose among overloads. */
  readonly values: readonly Expression[];
}

/** The index counts a file as using this name if it imports a module as a whole. */
export const WHOLE_MODULE: string = '*';
