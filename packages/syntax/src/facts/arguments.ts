import type { Extent } from '../extents.js';
import type { Dialect } from '../grammar.js';
import type { Source } from '../source.js';
import type { Brackets } from './brackets.js';

export interface WrittenArguments {
  readonly positional: readonly Extent[];
  readonly keywords: readonly string[];
  /** Some are spread from a collection. */
  readonly isOpen: boolean;
}

/** A name, and the `=` or `:` after it that is no part of a longer operator. */
const KEYWORD = /([\p{L}_][\p{L}\d_]*)\s*([=:])(?![=:>])/uy;

/** The arguments in the parentheses that open at an offset. */
export function argumentsIn(
  open: number,
  { source, dialect, brackets }: { readonly source: Source; readonly dialect: Dialect; readonly brackets: Brackets },
): WrittenArguments {
  const { code } = source;
  const positional: Extent[] = [];
  const keywords: string[] = [];
  let isOpen = false;
  for (const item of brackets.split(brackets.inside(open))) {
    KEYWORD.lastIndex = item.start;
    const keyword = dialect.keywordSeparator && KEYWORD.exec(code);
    const isSpread =
      code.startsWith('...', item.start) ||
      code.endsWith('...', item.end) ||
      (dialect.starSpreads && code[item.start] === '*');
    if (keyword && keyword[2] === dialect.keywordSeparator) keywords.push(keyword[1] as string);
    else if (isSpread) isOpen = true;
    else positional.push(item);
  }
  return { positional, keywords, isOpen };
}

/** Where the arguments open after a name that ends at an offset, past any type arguments. Undefined if none do. */
export function argumentsAfter(end: number, code: string, brackets: Brackets): number | undefined {
  let at = code.startsWith('::<', end) || code.startsWith('?.(', end) ? end + 2 : end;
  if (code[at] === '<' && brackets.partnerOf(at) > at) at = brackets.partnerOf(at) + 1;
  return code[at] === '(' && brackets.partnerOf(at) > at ? at : undefined;
}
