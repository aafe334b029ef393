import type { IndexedSymbol } from '@germane/code-index';
import { type Candidate, qualifiedName, type Span, uniqueBy } from '@germane/core';
import type { CodeReader } from '../code-reader.js';
import { definitionRenderings } from '../renderings.js';

/** One reason to show a definition. */
export interface Proposal {
  readonly symbol: IndexedSymbol;
  readonly relevance: number;
  readonly reason: string;
  /** The reason as the model reads it, if that is another. Signatures with the same words make one list. */
  readonly note?: string;
  /** A longer definition is not offered whole. */
  readonly maxLines: number;
  /** What its signature alone is worth, if not the same as that of the others. */
  readonly signatureWorth?: number;
  readonly beside?: Span;
}

/** One candidate for each definition, from the first proposal of it. */
export function definitionCandidates(
  code: CodeReader,
  proposals: readonly Proposal[],
  signatureWorth: number,
): Candidate[] {
  return uniqueBy(proposals, ({ symbol }) => symbol).map(
    ({ symbol, relevance, reason, note = reason, maxLines, signatureWorth: own, beside }) => ({
      source: 'definitions',
      priority: 'found',
      relevance,
      reason: `${qualifiedName(symbol)}: ${reason}`,
      note,
      beside,
      listing: code.listing(symbol.file),
      renderings: definitionRenderings(code, symbol, maxLines, own ?? signatureWorth),
    }),
  );
}
