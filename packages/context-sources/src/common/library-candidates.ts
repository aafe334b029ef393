import { type Candidate, headOf, isCallable, lineCount, lineRange, memoizeWeakly, qualifiedName } from '@germane/core';
import type { LibraryDefinition, LibraryFile } from '@germane/symbols/internal';
import { skeletonOf } from '@germane/syntax';
import { largestFirst, rendering } from '../renderings.js';

export interface LibraryProposal {
  readonly relevance: number;
  readonly reason: string;
  /** A longer body, or a longer comment, is not offered whole. */
  readonly maxLines: number;
  /** What its signature alone is worth. */
  readonly signatureWorth: number;
}

const listingOf = memoizeWeakly(({ path, language, lines }: LibraryFile) => ({ path, language, lines }));

/** A library's definition, from its source with the whole doc comment down to its signature. */
export function libraryCandidate(definition: LibraryDefinition, proposal: LibraryProposal): Candidate {
  const { relevance, reason, maxLines, signatureWorth } = proposal;
  const { file, library, signature, doc, kind, isGuess } = definition;
  const owners = file.syntax.definitions.filter(
    (owner) => qualifiedName(owner) === definition.container && owner.startLine <= definition.startLine,
  );
  const header = [...owners.slice(-1).map(({ nameLine }) => lineRange(nameLine)), signature];
  const documented = doc ? [...header, headOf(doc, maxLines)] : header;
  const members = isCallable(kind) ? [] : skeletonOf(definition, file.syntax.definitions);
  const nearlyAll = (1 + signatureWorth) / 2;
  return {
    source: 'definitions',
    priority: 'found',
    relevance,
    reason: `${qualifiedName(definition)}: ${reason}, from the installed ${library}`,
    note: `${isGuess ? 'found by name in' : 'from'} the installed ${library}`,
    listing: listingOf(file),
    renderings: largestFirst(
      lineCount(definition) <= maxLines && rendering('full', 1, [...documented, definition]),
      members.length > 1 && members.length <= maxLines && rendering('skeleton', 0.95, [...documented, ...members]),
      doc && rendering('excerpt', nearlyAll, documented),
      rendering('signature', signatureWorth, header),
    ),
  };
}
