import type { IndexedFile } from '@germane/code-index';
import {
  type Candidate,
  contains,
  hasLine,
  type LineRange,
  lineRange,
  mergeRanges,
  type Rendering,
} from '@germane/core';
import { betweenStatements } from '@germane/core/internal';
import type { CodeReader } from './code-reader.js';

/** Makes a found candidate's excerpts readable: each is cut between statements, and stands under its definition's header. */
export function framed(code: CodeReader, candidate: Candidate): Candidate {
  const { priority, listing, renderings } = candidate;
  const file = priority === 'found' && listing && !listing.detached ? code.file(listing.path) : undefined;
  if (!listing || file?.kind !== 'code' || !renderings.some(isExcerpt)) return candidate;
  const frame = (excerpt: Rendering): Rendering => {
    const ranges = (excerpt.ranges ?? []).map((range) =>
      betweenStatements(listing.lines, outsideDocstrings(code, file, range)),
    );
    return { ...excerpt, ranges: mergeRanges([...ranges.flatMap((range) => headerOf(code, file, range)), ...ranges]) };
  };
  return { ...candidate, renderings: renderings.map((one) => (isExcerpt(one) ? frame(one) : one)) };
}

function isExcerpt({ detail, listed, ranges }: Rendering): boolean {
  return detail === 'excerpt' && !listed && ranges !== undefined;
}

/** Leaves out the end of a docstring that began above the range, and the start of one that goes on below. Neither looks like a comment. */
function outsideDocstrings(code: CodeReader, file: IndexedFile, range: LineRange): LineRange {
  const docAt = (line: number): LineRange | undefined => {
    const doc = code.enclosing(file, lineRange(line)).at(-1)?.doc;
    return doc && hasLine(doc, line) && !contains(range, doc) && !contains(doc, range) ? doc : undefined;
  };
  const [above, below] = [docAt(range.startLine), docAt(range.endLine)];
  return lineRange(above ? above.endLine + 1 : range.startLine, below ? below.startLine - 1 : range.endLine);
}

/** The line that names the innermost definition in which a range starts or, outside any, opens its test or callback. */
function headerOf(code: CodeReader, file: IndexedFile, { startLine }: LineRange): LineRange[] {
  const start = lineRange(startLine);
  const definition = code.enclosing(file, start).at(-1);
  const line =
    definition?.nameLine ?? code.syntax(file.path).scopes.findLast((scope) => contains(scope, start))?.startLine;
  return line !== undefined && line < startLine ? [lineRange(line)] : [];
}
