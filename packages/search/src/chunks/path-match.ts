import type { TermTable } from '@germane/code-index';
import { folderOf, memoize, namesIn, stemOf, sumOf, termsOfName } from '@germane/core';
import type { WeightedTerms } from '../keywords.js';

/** Files with these stems are named by their folder. */
const NAMELESS = /^(index|__init__|mod|init|main|lib)$/;
/** What a word counts for where one only begins the other: `auth`, `authentication`. */
const PREFIX_MATCH = 0.7;
const MIN_PREFIX = 3;

export interface PathMatch {
  /** The share of the file's name that the query says. */
  readonly stemSaid: number;
  /** The share of the query that only the file's folders say. */
  readonly folderSays: number;
}

/** Compares paths with a query's terms, which carry their rarity in their weights. */
export function pathMatcher(terms: WeightedTerms, table: TermTable): (path: string) => PathMatch {
  const total = sumOf(terms.values(), (weight) => weight) || 1;
  const [queryTerms, weights] = [[...terms.keys()], [...terms.values()]];
  const likenessTo = (others: readonly string[]): number[] => queryTerms.map((term) => likeness(term, others));
  const matchFolder = memoize((folder: string) => likenessTo(namesIn(folder).flatMap(termsOfName)));
  const matchName = memoize((name: string) => {
    const [whole = '', ...parts] = termsOfName(name);
    const words = parts.length > 0 ? parts : [whole];
    const said = words.map((word) => likeness(word, queryTerms));
    // Most names share nothing with the query, and each rarity is a look-up in the index.
    const rarities = said.some(Boolean) ? words.map((word) => table.rarity(word)) : [];
    const share = sumOf(rarities.keys(), (i) => (rarities[i] ?? 0) * (said[i] ?? 0)) / (sumOf(rarities, Number) || 1);
    return { stemSaid: terms.has(whole) ? 1 : share, inStem: likenessTo([whole, ...words]) };
  });
  return (path) => {
    const { stemSaid, inStem } = matchName(NAMELESS.test(stemOf(path)) ? stemOf(folderOf(path)) : stemOf(path));
    const inFolders = matchFolder(folderOf(path));
    const says = weights.reduce((sum, weight, i) => sum + weight * (1 - (inStem[i] ?? 0)) * (inFolders[i] ?? 0), 0);
    return { stemSaid, folderSays: says / total };
  };
}

/** Whether a file lies in a package that a text spells out: `io.fits` holds `astropy/io/fits/card.py`. */
export function packageMatcher(text: string): (path: string) => boolean {
  const dotted = (text.match(/\b\w+(?:(?:\.|::|\/)\w+)+/g) ?? []).map((name) => name.split(/\W+/));
  const pairs = new Set(dotted.flatMap((parts) => parts.slice(1).map((part, i) => `${parts[i]}/${part}`)));
  return (path) =>
    pairs.size > 0 &&
    pairs.has(
      path
        .replace(/\/__init__\.py$/, '')
        .split('/')
        .slice(-3, -1)
        .join('/'),
    );
}

function likeness(term: string, others: readonly string[]): number {
  let most = 0;
  for (const other of others) {
    if (other === term) return 1;
    const shared = Math.min(term.length, other.length);
    if (shared >= MIN_PREFIX && (term.startsWith(other) || other.startsWith(term)))
      most = Math.max(most, PREFIX_MATCH * Math.sqrt(shared / Math.max(term.length, other.length)));
  }
  return most;
}
