import type { IndexedFile } from '@germane/code-index';
import { type Candidate, contains, type LineRange, lineRange, mergeRanges, type Rendering } from '@germane/core';
import { betweenStatements } from '@germane/core/internal';
import type { CodeReader } from './code-reader.js';

/** Makes a found candidate's excerpts readable: each is cut between statements, and stands under its definition's header. */
export function framed(code: CodeReader, candidate: Candidate): Candidate {
  const { priority, listing, renderings } = candidate;
  const file = priority === 'found' && listing && !listing.detached ? code.file(listing.path) : undefined;
  if (!listing || file?.kind !== 'code' || !renderings.some(isExcerpt)) return candidate;
  const frame = (excerpt: Rendering): Rendering => {
    const ranges = (excerpt.ranges ?? []).map((range) => betweenStatements(listing.lines, range));
    return { ...excerpt, ranges: mergeRanges([...ranges.flatMap((range) => headerOf(code, file, range)), ...ranges]) };
  };
  return { ...candidate, renderings: renderings.map((one) => (isExcerpt(one) ? frame(one) : one)) };
}

function isExcerpt({ detail, listed, ranges }: Rendering): boolean {
  return detail === 'excerpt' && !listed && ranges !== undefined;
}

/** The line that names the innermost definition in which a range starts or, outside any, opens its test or callback. */
function headerOf(code: CodeReader, file: IndexedFile, { startLine }: LineRange): LineRange[] {
  const start = lineRange(startLine);
  const definition = code.enclosing(file, start).at(-1);
  const line =
    definition?.nameLine ?? code.syntax(file.path).scopes.findLast((scope) => contains(scope, start))?.startLine;
  return line !== undefined && line < startLine ? [lineRange(line)] : [];
}
