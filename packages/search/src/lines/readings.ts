import { memoize, sumOf, termsOfName } from '@germane/core';
import { keyOf } from '../keywords.js';
import { FileNames } from './file-names.js';
import type { Vocabulary } from './vocabulary.js';

/** What one line has in common with a change. */
export interface Reading {
  /** The change's names that it holds, the weightiest first. */
  readonly keys: readonly string[];
  readonly weight: number;
  /** The weight of the parts of its other names that the change has too. */
  readonly words: number;
}

const UNRELATED: Reading = { keys: [], weight: 0, words: 0 };

type NameReading = { readonly key: string; readonly weight: number; readonly words: number };

/** A quick first look at each line of a file, cheap enough for a hundred thousand of them. */
export function lineReader(vocabulary: Vocabulary): (lines: readonly string[]) => Reading[] {
  const readName = memoize((name: string): NameReading | undefined => {
    const key = keyOf(name);
    if (vocabulary.names.has(key)) return { key, weight: vocabulary.weightOf(key), words: 0 };
    const shared = termsOfName(name).filter((term) => vocabulary.terms.has(term));
    const words = sumOf(shared, (term) => vocabulary.terms.of(term) * vocabulary.rarity(term) ** 2);
    return words > 0 ? { key: '', weight: 0, words } : undefined;
  });
  return (lines) => {
    const { distinct, uses, ends } = FileNames.of(lines);
    const names = distinct.map(readName);
    return lines.map((_, i) => {
      let found: NameReading[] | undefined;
      for (let use = ends[i] as number; use < (ends[i + 1] as number); use++) {
        const name = names[uses[use] as number];
        if (name && !found?.includes(name)) found = [...(found ?? []), name];
      }
      return found ? readingOf(found) : UNRELATED;
    });
  };
}

function readingOf(found: NameReading[]): Reading {
  found.sort((a, b) => b.weight - a.weight);
  return {
    keys: found.map(({ key }) => key).filter(Boolean),
    weight: sumOf(found, ({ weight }) => weight),
    words: sumOf(found, ({ words }) => words),
  };
}
