import type { IndexedFile, TermTable } from '@germane/code-index';
import { folderOf, memoize, memoizeWeakly, stemOf, sumOf, termsIn, termsOfName } from '@germane/core';
import type { WeightedTerms } from '../keywords.js';
import { FILE_SEARCH } from './weights.js';

/** Files with these stems are named by their folder. */
const GENERIC_STEM = /^(index|__init__|mod|init|main|lib)$/;

export interface PathMatch {
  /** The share of the file's name that is in the query. */
  readonly stemSaid: number;
  /** The share of the query that is in the file's folders, and not in its name. */
  readonly folderSays: number;
}

/** Compares paths with a query's terms, which carry their rarity in their weights. */
export function pathMatcher(terms: WeightedTerms, table: TermTable): (file: IndexedFile) => PathMatch {
  const total = sumOf(terms.values(), (weight) => weight) || 1;
  const queryTerms = [...terms.keys()];
  const said = memoize((word: string) => likeness(word, queryTerms));
  const isSaid = (word: string): boolean => said(word) > 0;
  const rarity = (word: string): number => table.rarity(word);
  return (file) => {
    const { stem, folders } = termsOfPath(file);
    const words = stem.length > 1 ? stem.slice(1) : stem;
    const share = words.some(isSaid) ? sumOf(words, (word) => rarity(word) * said(word)) / sumOf(words, rarity) : 0;
    const says = folders.some(isSaid)
      ? sumOf(terms, ([term, weight]) => weight * (1 - likeness(term, stem)) * likeness(term, folders))
      : 0;
    return { stemSaid: terms.has(stem[0] ?? '') ? 1 : share, folderSays: says / total };
  };
}

const termsOfPath = memoizeWeakly(({ path }: IndexedFile) => {
  const stem = stemOf(path);
  return {
    stem: termsOfName(GENERIC_STEM.test(stem) ? stemOf(folderOf(path)) : stem),
    folders: termsIn(folderOf(path)),
  };
});

/** Whether a file lies in a package that a text spells out: `io.fits` holds `astropy/io/fits/card.py`. */
export function packageMatcher(text: string): (path: string) => boolean {
  const dotted = (text.match(/\b\w+(?:(?:\.|::|\/)\w+)+/g) ?? []).map((name) => name.split(/\W+/));
  const pairs = new Set(dotted.flatMap((parts) => parts.slice(1).map((part, i) => `${parts[i]}/${part}`)));
  const partsOf = (path: string): string[] => path.replace(/\/__init__\.py$/, '').split('/');
  return (path) => pairs.size > 0 && pairs.has(partsOf(path).slice(-3, -1).join('/'));
}

function likeness(term: string, others: readonly string[]): number {
  let most = 0;
  for (const other of others) {
    if (other === term) return 1;
    const shared = Math.min(term.length, other.length);
    if (shared >= FILE_SEARCH.minPrefix && (term.startsWith(other) || other.startsWith(term)))
      most = Math.max(most, FILE_SEARCH.prefixMatch * Math.sqrt(shared / Math.max(term.length, other.length)));
  }
  return most;
}
