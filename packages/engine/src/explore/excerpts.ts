import type { IndexedFile } from '@germane/code-index';
import type { CodeReader } from '@germane/context-sources';
import {
  groupBy,
  hasLine,
  isCallable,
  type Layout,
  type LineRange,
  lineRange,
  linesIn,
  mergeRanges,
} from '@germane/core';
import type { FileLine } from '@germane/search/internal';
import type { Excerpt } from './exploration.js';

/** A layout's lines, file by file in the order of the layout. */
export function excerptsOf(code: CodeReader, { blocks }: Layout, matches: readonly FileLine[]): Excerpt[] {
  const matchesIn = groupBy(matches, ({ file }) => file);
  return [...groupBy(blocks, ({ owner }) => owner.listing)].flatMap(([listing, own]) => {
    const file = listing && code.file(listing.path);
    if (!file) return [];
    const { path, lines } = listing;
    const names = code.symbolsOf(file).flatMap(({ kind, nameLine }) => (kind === 'field' ? [] : nameLine));
    const landmarks = [...names, ...(matchesIn.get(file) ?? []).map(({ line }) => line)];
    return closedUp(
      own.flatMap(({ range }) => range ?? []),
      lines,
    ).map((range) => ({
      path,
      ...range,
      snippet: linesIn(lines, range).join('\n'),
      landmarks: landmarks.filter((line) => hasLine(range, line)),
      isCut: endsInside(code, file, range),
    }));
  });
}

/** A gap of blank lines and brackets would look like a cut, and cost as much. */
function closedUp(ranges: readonly LineRange[], lines: readonly string[]): LineRange[] {
  const apart = mergeRanges(ranges);
  const gaps = apart.slice(1).map(({ startLine }, i) => lineRange((apart[i] as LineRange).endLine + 1, startLine - 1));
  return mergeRanges([...apart, ...gaps.filter((gap) => !hasWords(lines, gap))]);
}

/** After a whole method, its class does not count as cut. */
function endsInside(code: CodeReader, file: IndexedFile, { endLine }: LineRange): boolean {
  const around = code.enclosing(file, lineRange(endLine));
  const definition = around.find(({ kind }) => isCallable(kind)) ?? around.findLast(({ kind }) => kind !== 'field');
  return definition !== undefined && hasWords(code.lines(file.path), lineRange(endLine + 1, definition.endLine));
}

function hasWords(lines: readonly string[], range: LineRange): boolean {
  return linesIn(lines, range).some((line) => /[\p{L}\p{N}]/u.test(line));
}
