import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { type Reference, uniqueBy } from '@germane/core';
import type { Codebase } from '../codebase.js';
import { ANY_TASK } from '../weights.js';

export interface UsedDefinition {
  readonly symbol: IndexedSymbol;
  readonly chance: number;
  readonly use: Reference;
}

const MAX_NAMES = 300;
const MAX_MEANINGS = 3;
const VERBS: Record<Reference['kind'], string> = { call: 'called', type: 'used as a type', value: 'used' };

/** The definitions that some lines of a file use, each once, the surest first. With a `kind`, only by uses of that kind. */
export function usedDefinitions(
  code: Codebase,
  file: IndexedFile,
  isIncluded: (line: number) => boolean,
  kind?: Reference['kind'],
): UsedDefinition[] {
  const uses = code.internals.view.referencesOn(file, isIncluded).filter((use) => use.kind === (kind ?? use.kind));
  const found = uniqueBy(uses, ({ name, qualifier }) => `${qualifier}.${name}`)
    .slice(0, MAX_NAMES)
    .flatMap((use) => {
      const meanings = code.resolve(file, use).filter(({ chance }) => chance >= ANY_TASK.minChanceOfDefinition);
      // Each further overload, or other definition of the name, counts for less.
      return meanings
        .slice(0, MAX_MEANINGS)
        .map(({ symbol, chance }, i) => ({ symbol, chance: chance / (1 + i) ** 2, use }));
    })
    .filter(({ symbol }) => symbol.file !== file || !isIncluded(symbol.nameLine));
  return uniqueBy(
    found.sort((a, b) => b.chance - a.chance),
    ({ symbol }) => symbol,
  );
}

export function describeUse({ use, chance }: UsedDefinition): string {
  return `${chance < 0.5 ? 'perhaps ' : ''}${VERBS[use.kind]} on line ${use.line}`;
}
