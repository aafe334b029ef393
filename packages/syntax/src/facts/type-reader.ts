import { type Expression, expression, UNKNOWN } from '@germane/core/internal';
import type { Extent } from '../extents.js';
import { type Dialect, wordSet } from '../grammar.js';
import type { Source } from '../source.js';
import { builtIn, either, field, NOTHING, NULL_WORDS, ROOT, step } from './nodes.js';

/** Gives a value of the type parameter that a name means at an offset, if it means one. */
export type TypeParameters = (name: string, offset: number) => Expression | undefined;

/** A string in backticks, such as the tag of a Go field, is dropped. */
const TOKENS = /`[^`]*`|[\p{L}_$][\p{L}\d_$]*|'[a-z_]\w*(?![\w.'[])|@[\w.]+|\d+|::|->|=>|\.\.\.|[^\s"'`]/gu;
const NAME = /^[\p{L}_$]/u;

/** What may stand before a type without changing which members it has. */
const MODIFIERS = wordSet(`& * ? : -> ^ ~ \\ :: any chan class const dyn enum extends final impl implements in inout mut
  out private protected public readonly ref some struct super suspend typename union unique virtual volatile with
  abstract covariant external late required static`);
/** Types that say nothing of a value. */
const ANYTHING = wordSet('_ Any any auto decltype dynamic interface keyof mixed object unknown var');
const LISTED_AFTER = wordSet(', + extends implements with');
/** In characters. No type that is longer is worth reading. */
const MAX_LENGTH = 1500;
const MAX_DEPTH = 12;

/**
 * Reads a written type as "a value of that type". One lenient reader serves all languages, since their types differ in
 * little but punctuation: `Map<K, V>`, `dict[K, V]`, `map[K]V`, `&mut [T]`, `T?`, `A | B`, `(a: A) => B`.
 */
export class TypeReader {
  private tokens: string[] = [];
  private at = 0;
  private depth = 0;

  constructor(
    private readonly extent: Extent,
    private readonly source: Source,
    private readonly dialect: Dialect,
    private readonly typeParameters: TypeParameters,
  ) {
    // A type that is blank in the code stands in a comment.
    const whole = source.textOf(extent).trim() || source.text.slice(extent.start, extent.end);
    // C may define a struct where it names one.
    const text = dialect.namesFollowTypes ? whole.slice(0, whole.indexOf('{') + 1 || undefined) : whole;
    if (text.length > MAX_LENGTH) return;
    this.tokens = text.match(TOKENS)?.filter((token) => !token.startsWith('`')) ?? [];
  }

  type(): Expression {
    if (this.depth >= MAX_DEPTH) return UNKNOWN;
    this.depth++;
    this.take('|');
    const alternatives = [this.withSuffixes()];
    while (this.take('|') || this.take('+') || this.take('&')) alternatives.push(this.withSuffixes());
    this.depth--;
    return either(alternatives);
  }

  /** The types in a clause such as `extends A<B> implements C` or `(A, metaclass=M)`. */
  supertypes(): Expression[] {
    if (!this.take('(')) this.take('<');
    const types: Expression[] = [];
    while (this.at < this.tokens.length) {
      if (this.peek(1) !== '=') types.push(this.withSuffixes());
      do this.skip();
      while (this.at < this.tokens.length && !LISTED_AFTER.has(this.peek(-1)));
    }
    return types.filter((type) => type !== NOTHING);
  }

  private withSuffixes(): Expression {
    while (this.isModifier()) this.at++;
    let type = this.base();
    for (;;) {
      if (this.peek() === 'Function' && this.peek(1) === '(') type = this.functionGiving(type);
      if (this.peek() === '[' && this.peek(1) === ']') this.skip();
      else if (this.take('?') || this.take('!') || this.take('*')) continue;
      else if (this.peek() === '&' && !/^[\p{L}_{(]/u.test(this.peek(1)) && this.take('&')) continue;
      else if (!this.take('...')) return type;
      type = builtIn('array', type);
    }
  }

  private isModifier(): boolean {
    const token = this.peek();
    if (/^['@]/.test(token)) return true;
    return MODIFIERS.has(token) && (!NAME.test(token) || /^[\p{L}_([*&:]/u.test(this.peek(1)));
  }

  private base(): Expression {
    const token = this.peek();
    // Go's `...T` is a list, and the `...` of Python's `tuple[T, ...]` is no type.
    if (this.take('...')) return this.peek() === ']' ? NOTHING : builtIn('array', this.type());
    if (this.take('(')) return this.parenthesised();
    if (this.take('[')) return this.bracketed();
    if (this.take('{')) return this.record();
    if (token.startsWith("'") || token === '') return NOTHING;
    if (!NAME.test(token)) return UNKNOWN;
    this.at++;
    if (NULL_WORDS.has(token)) return NOTHING;
    if (ANYTHING.has(token)) return UNKNOWN;
    if (token === 'typeof') return this.take(this.peek()) ? this.path(this.peek(-1)) : UNKNOWN;
    if (/^(?:func|fn|Fn|FnMut|FnOnce|new)$/.test(token) && this.take('(')) return this.callable(this.list(')'));
    // The fields of C's unnamed struct count among those of the struct around it.
    if (this.dialect.namesFollowTypes && /^(?:struct|union)$/.test(token))
      return expression('self', { number: this.line });
    if (token === 'struct' && this.take('{')) return this.struct();
    if (token === 'map' && this.take('[')) return builtIn('map', this.list(']')[0] ?? UNKNOWN, this.type());
    return this.named(token);
  }

  private named(head: string): Expression {
    const isPath = /^(?:\.|::|\\)$/.test(this.peek());
    if (!isPath && (head === 'Self' || this.dialect.ownNames?.get(head)?.startsWith('self')))
      return expression('self', { number: this.line });
    const parameter = this.typeParameters(head, this.extent.start);
    // An associated type, such as `T::Item`, depends on what stands for `T`.
    if (parameter && !isPath) return parameter;
    const path = this.path(head);
    // Swift's `T.Type` is the type itself.
    if (parameter && path.name === 'Type') return builtIn('type', parameter);
    const items = this.typeArguments();
    if (parameter) return UNKNOWN;
    // What `std::vector<A>::iterator` leads to is not known.
    if (items.length > 0 && this.take('::'))
      return head === 'std' ? UNKNOWN : step('instance', step('member', path, { name: this.peek() }));
    // Kotlin's `A.(B) -> C` is a function.
    if (this.peek() === '.' && this.peek(1) === '(' && this.take('.'))
      return expression('builtIn', { name: 'function', items: this.base().items, of: step('instance', path) });
    const [first = UNKNOWN] = items;
    if (this.dialect.transparentTypes?.has(path.name)) return path.name === 'Union' ? either(items) : first;
    if (items.length === 0) return step('instance', path);
    if (path.name === 'InstanceType' || path.name === 'ReturnType') return step('call', first, { number: -1 });
    if (path.name === 'Callable') return builtIn('function', ...first.items, ...items.slice(1));
    return step('instance', step('applied', path, { items }));
  }

  private path(head: string): Expression {
    const own = this.dialect.ownNames?.get(head);
    let path = own ? expression(own, { number: this.line }) : expression('name', { name: head, number: this.line });
    if (this.peek(-2) === this.dialect.rootMark) path = step('member', ROOT, { name: head });
    for (; /^(?:\.|::|\\)$/.test(this.peek()) && NAME.test(this.peek(1)); this.at += 2)
      path = step('member', path, { name: this.peek(1) });
    return path;
  }

  private typeArguments(): Expression[] {
    if (this.take('<')) return this.list('>');
    return this.peek(1) !== ']' && this.take('[') ? this.list(']') : [];
  }

  private parenthesised(): Expression {
    const items = this.list(')');
    if (this.peek() === '=>' || this.peek() === '->') return this.callable(items);
    return items.length === 1 ? (items[0] as Expression) : builtIn('tuple', ...items);
  }

  /** Dart's `R Function(A a, B b)`. */
  private functionGiving(result: Expression): Expression {
    const parameters: Expression[] = [];
    for (this.at += 2; this.at < this.tokens.length && !this.take(')'); ) {
      parameters.push(this.type());
      while (this.at < this.tokens.length && this.peek() !== ')' && !this.take(',')) this.skip();
    }
    return builtIn('function', ...parameters, result);
  }

  private callable(parameters: readonly Expression[]): Expression {
    this.take('=>');
    return builtIn('function', ...parameters, this.type());
  }

  /** Go's `[]T` and `[3]T`, Rust's `[T]` and `[T; 3]`, and TypeScript's `[A, B]`. */
  private bracketed(): Expression {
    const items = this.list(']');
    if (/^[\p{L}*]/u.test(this.peek()) || (items.length === 0 && this.peek() === '['))
      return builtIn('array', this.type());
    return builtIn(items.length === 1 ? 'array' : 'tuple', ...items);
  }

  /** TypeScript's `{ a: A; b?: B }`, and `{ [key: string]: A }`. */
  private record(): Expression {
    const items: Expression[] = [];
    let values: Expression | undefined;
    while (this.at < this.tokens.length && !this.take('}')) {
      const name = this.peek();
      this.skip();
      this.take('?');
      if (!this.take(':')) continue;
      if (name === '[') values = this.type();
      else items.push(field(name, this.type()));
    }
    return values ? builtIn('map', builtIn('string'), values) : expression('record', { items });
  }

  /** Go's `struct { a, b A; c C }`. */
  private struct(): Expression {
    const items: Expression[] = [];
    while (NAME.test(this.peek())) {
      const names = [this.peek()];
      for (this.at++; this.take(','); this.at++) names.push(this.peek());
      const type = this.type();
      items.push(...names.map((name) => field(name, type)));
      this.take(';');
    }
    this.take('}');
    return expression('record', { items });
  }

  /** Reads through the closing bracket. A label before an item is dropped: `a: A`, `Item = A`, and Go's `a A`. */
  private list(closer: string): Expression[] {
    const items: Expression[] = [];
    while (this.at < this.tokens.length && !this.take(closer)) {
      const isLifetime = this.peek().startsWith("'") && /^[,>]$/.test(this.peek(1));
      if (NAME.test(this.peek()) && !MODIFIERS.has(this.peek()) && this.isAfterLabel(closer)) this.at++;
      // Swift writes `_ a: A`.
      if (this.peek(-1) === '_' && this.peek(1) === ':') this.at++;
      this.take('=');
      const item = this.type();
      if (!isLifetime && this.peek(-1) !== '...') items.push(item);
      while (this.at < this.tokens.length && this.peek() !== closer && !this.take(',')) this.skip();
    }
    return items;
  }

  private isAfterLabel(closer: string): boolean {
    const next = this.peek(1);
    const second = this.peek(2);
    if (next === ':' || next === '=' || (next === '?' && second === ':')) return true;
    if (this.dialect.namesFollowTypes) return false;
    return closer === ')' && (NAME.test(next) || next === '*' || next === '...' || (next === '[' && second === ']'));
  }

  /** Steps over a token, or over a bracket and all that it encloses. */
  private skip(): void {
    let open = 0;
    do {
      const token = this.tokens[this.at++] ?? '';
      open += Number(/^[([{<]$/.test(token)) - Number(/^[)\]}>]$/.test(token));
    } while (open > 0 && this.at < this.tokens.length);
  }

  private get line(): number {
    return this.source.lineAt(this.extent.start);
  }

  private peek(ahead = 0): string {
    return this.tokens[this.at + ahead] ?? '';
  }

  private take(token: string): boolean {
    const isNext = this.tokens[this.at] === token;
    if (isNext) this.at++;
    return isNext;
  }
}
