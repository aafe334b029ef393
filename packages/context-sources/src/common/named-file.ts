import { type Candidate, type LineRange, type Listing, lineCount, type SourceFile, splitLines } from '@germane/core';
import { languageOf } from '@germane/syntax';
import { type Codebase, wholeFile } from '../codebase.js';

/** A file that the user named. It may lie outside the snapshot, or differ from the version under review. */
export function listingOf({ path, text }: SourceFile, code: Codebase): Listing {
  const lines = splitLines(text);
  const detached = code.view.lines(path).join('\n') !== lines.join('\n');
  return { path, language: languageOf(path, text).id, lines, detached };
}

/** The shorter go first, so that where room is short one long file does not push out all the others. */
export function namedLines(
  listing: Listing,
  range: LineRange = wholeFile({ lines: listing.lines.length }),
): Omit<Candidate, 'source' | 'reason'> {
  return {
    priority: 'named',
    relevance: 1 - lineCount(range) / 1e7,
    listing,
    renderings: [{ detail: 'full', worth: 1, ranges: [range], cuttable: true }],
  };
}
