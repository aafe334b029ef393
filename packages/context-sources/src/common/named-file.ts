import { type Candidate, type LineRange, type Listing, lineCount, type SourceFile, splitLines } from '@germane/core';
import { languageOf } from '@germane/syntax';
import type { CodeReader } from '../code-reader.js';
import { wholeFile } from '../codebase.js';

/** A file that the user named. It may lie outside the snapshot, or differ from the version under review. */
export function listingOf({ path, text }: SourceFile, code: CodeReader): Listing {
  const lines = splitLines(text);
  const detached = code.lines(path).join('\n') !== lines.join('\n');
  return { path, language: languageOf(path, text).id, lines, detached };
}

/** A candidate for lines that the user named. Shorter ones rank higher, so one long file cannot push out the others. */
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
