import { type DefinitionFacts, type Parameter, TRAILING_BLOCK } from '@germane/core/internal';
import type { Usage } from './values.js';

/** Whether a call could be to a function with these parameters. It is true wherever either side is not known. */
export function accepts({ parameters, takesSelf }: DefinitionFacts, given: Usage['arguments']): boolean {
  if (!parameters || !given) return true;
  const fits = (positional: number): boolean => mismatchOf(parameters, { ...given, positional }) === undefined;
  // A call through the type, as in `Base.save(self)`, passes the object too.
  return fits(given.positional) || (takesSelf === true && given.positional > 0 && fits(given.positional - 1));
}

export type Mismatch =
  | { readonly is: 'too-many'; readonly most: number }
  | { readonly is: 'unknown-keyword' | 'missing'; readonly name: string };

/** The first way in which arguments fail to fit parameters. */
export function mismatchOf(
  parameters: readonly Parameter[],
  { positional, keywords, isOpen }: NonNullable<Usage['arguments']>,
): Mismatch | undefined {
  if (keywords.includes(TRAILING_BLOCK)) {
    if (parameters.length === 0) return { is: 'too-many', most: 0 };
    const before = { positional, keywords: keywords.filter((name) => name !== TRAILING_BLOCK), isOpen };
    const mismatch = mismatchOf(parameters.slice(0, -1), before);
    return mismatch?.is === 'too-many' ? { ...mismatch, most: mismatch.most + 1 } : mismatch;
  }
  const has = (need: Parameter['need']): boolean => parameters.some((parameter) => parameter.need === need);
  const single = parameters.filter(({ need }) => need === 'required' || need === 'optional');
  const ordered = single.filter(({ isKeywordOnly }) => !isKeywordOnly);
  if (positional > ordered.length && !has('rest')) return { is: 'too-many', most: ordered.length };
  const unknown = has('keywords') ? undefined : keywords.find((name) => !single.some((one) => one.name === name));
  if (unknown !== undefined) return { is: 'unknown-keyword', name: unknown };
  const given = new Set(ordered.slice(0, positional));
  const missing = single.find((one) => one.need === 'required' && !given.has(one) && !keywords.includes(one.name));
  return missing && !isOpen ? { is: 'missing', name: missing.name } : undefined;
}
