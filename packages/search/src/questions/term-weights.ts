import type { IndexView } from '@germane/code-index';
import { sumOf, termsOfName } from '@germane/core';
import { keyOf, type WeightedTerms } from '../keywords.js';
import type { TermCounts } from './term-counts.js';

/** Ways to weigh a question's terms, each in their order. Rarity alone overrates plain English, which is rare in code. */
export interface TermWeights {
  /** By how much a term recurs. A word that code is about recurs wherever it occurs, and "significance" does not. */
  readonly topical: readonly number[];
  /** Also by how far the workspace uses it in names and signatures, and not only in comments and strings. */
  readonly vocabulary: readonly number[];
  /** Only the words that the question writes as code. */
  readonly code: readonly number[];
}

/** An option, a word in backticks, after a dot or before a bracket, or a compound name. */
const CODE = /(?<=--)[a-z][\w-]+|(?<=`|\S\.)[A-Za-z_$][\w$]*|\b\w+(?=\()|\b(?=\w*(?:_|[a-z][A-Z]))\w+/g;
/** A term counts fully once half as many definitions as chunks hold it, and for a tenth if none does. */
const VOCABULARY = { least: 0.1, perShare: 2 };

export function termWeights({ chunkTerms, symbolTerms }: IndexView, text: string, terms: WeightedTerms): TermWeights {
  const writtenAsCode = new Set(text.match(CODE)?.map(keyOf));
  const topical = [...terms].map(([term, weight]) => {
    const { strengths } = chunkTerms.matches(term);
    return weight * (sumOf(strengths, (strength) => strength) / strengths.length) ** 2;
  });
  const vocabulary = [...terms.keys()].map((term, i) => {
    const share = symbolTerms.frequency(term) / chunkTerms.frequency(term);
    return (topical[i] as number) * Math.min(1, VOCABULARY.least + VOCABULARY.perShare * share);
  });
  return { topical, vocabulary, code: [...terms].map(([term, weight]) => weight * Number(writtenAsCode.has(term))) };
}

/** Multiplies each weight by the term's rarity among the passages of one file. */
export function weightsWithin(passages: readonly TermCounts[], terms: WeightedTerms): number[] {
  return [...terms.values()].map((weight, i) => {
    const holders = sumOf(passages, ({ counts }) => Number((counts[i] as number) > 0));
    return weight * Math.log(1 + (passages.length - holders + 0.5) / (holders + 0.5));
  });
}

/** The share of a name's words that are among some terms, rare words counting most. */
export function shareSaid(view: IndexView, name: string, terms: WeightedTerms): number {
  const own = termsOfName(name);
  const words = own.length > 1 ? own.slice(1) : own;
  if (!words.some((word) => terms.has(word))) return 0;
  const rarity = (word: string): number => view.chunkTerms.rarity(word);
  return sumOf(words, (word) => Number(terms.has(word)) * rarity(word)) / sumOf(words, rarity);
}
