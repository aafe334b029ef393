import type { IndexedSymbol } from '@germane/code-index';
import { type Candidate, qualifiedName, uniqueBy } from '@germane/core';
import type { Codebase } from '../codebase.js';
import { definitionLadder } from '../renderings.js';

/** One reason to show a definition. */
export interface Proposal {
  readonly symbol: IndexedSymbol;
  readonly relevance: number;
  readonly reason: string;
  /** How long a body is worth offering. */
  readonly maxLines: number;
  /** What its signature alone is worth, if not the same as that of the others. */
  readonly signatureWorth?: number;
}

/** One candidate for each definition, from the first proposal of it. */
export function definitionCandidates(
  code: Codebase,
  proposals: readonly Proposal[],
  signatureWorth: number,
): Candidate[] {
  return uniqueBy(proposals, ({ symbol }) => symbol).map(
    ({ symbol, relevance, reason, maxLines, signatureWorth: own }) => ({
      source: 'definitions',
      priority: 'found',
      relevance,
      reason: `${qualifiedName(symbol)}: ${reason}`,
      listing: code.listing(symbol.file),
      renderings: definitionLadder(code, symbol, maxLines, own ?? signatureWorth),
    }),
  );
}
