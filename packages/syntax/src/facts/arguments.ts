import type { Extent } from '../extents.js';
import type { Dialect } from '../grammar.js';
import type { Source } from '../source.js';
import type { Brackets } from './brackets.js';

export interface WrittenArguments {
  readonly positional: readonly Extent[];
  readonly keywords: readonly string[];
  /** The values of both sorts, in order. */
  readonly values: readonly Extent[];
  /** Some are spread from a collection. */
  readonly isOpen: boolean;
}

interface Text {
  readonly source: Source;
  readonly dialect: Dialect;
  readonly brackets: Brackets;
}

/** A name, and the `=` or `:` after it that is no part of a longer operator. */
const KEYWORD = /([\p{L}_][\p{L}\d_]*)\s*([=:])(?![=:>])/uy;

/** The arguments in the parentheses that open at an offset. */
export function argumentsIn(open: number, text: Text): WrittenArguments {
  return argumentsAmong(text.brackets.split(text.brackets.inside(open)), text);
}

export function argumentsAmong(items: readonly Extent[], { source, dialect, brackets }: Text): WrittenArguments {
  const { code } = source;
  const positional: Extent[] = [];
  const keywords: string[] = [];
  const values: Extent[] = [];
  let isOpen = false;
  for (const item of items) {
    KEYWORD.lastIndex = item.start;
    const keyword = dialect.keywordSeparator && KEYWORD.exec(code);
    values.push(keyword ? { start: source.skipSpace(item.start + keyword[0].length), end: item.end } : item);
    const isSpread =
      code.startsWith('...', item.start) ||
      code.endsWith('...', item.end) ||
      code.startsWith('__VA_ARGS__', item.start) ||
      (dialect.starSpreads && code[item.start] === '*');
    // Ruby's `&block` is no argument, and its `a: 1` and `a => 1` may be any number of them, or part of one.
    if (dialect.hasLooseArguments && code[item.start] === '&') continue;
    if (dialect.hasLooseArguments && (keyword || isPair(item, code, brackets))) isOpen = true;
    else if (keyword && keyword[2] === dialect.keywordSeparator) keywords.push(keyword[1] as string);
    else if (isSpread) isOpen = true;
    else if (keywords.length === 0 || keepsNamedApart(dialect)) positional.push(item);
    // Kotlin and C# let a named argument stand in its own place, before positional ones.
    else positional.push(...keywords.splice(0).map(() => ({ start: item.start, end: item.start })), item);
  }
  return { positional, keywords, values, isOpen };
}

/** Whether a parameter that has a name for its argument can be given in no other way. */
export function keepsNamedApart({ labelsArguments, groupsOptionalParameters }: Dialect): boolean {
  return Boolean(labelsArguments || groupsOptionalParameters);
}

function isPair(item: Extent, code: string, brackets: Brackets): boolean {
  const afterString = brackets.partnerOf(item.start) + 1;
  return code[afterString] === ':' || code.startsWith('=>', brackets.find('=', item) ?? code.length);
}

/** Where the arguments open after a name that ends at an offset, past any type arguments. Undefined if none do. */
export function argumentsAfter(end: number, code: string, brackets: Brackets): number | undefined {
  let at = code.startsWith('::<', end) || code.startsWith('?.(', end) ? end + 2 : end;
  if (code[at] === '<' && brackets.partnerOf(at) > at) at = brackets.partnerOf(at) + 1;
  return code[at] === '(' && brackets.partnerOf(at) > at ? at : undefined;
}
