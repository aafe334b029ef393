import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import {
  type Candidate,
  contains,
  type Definition,
  type Detail,
  headOf,
  isCallable,
  type LineRange,
  lineCount,
  lineRange,
  linesIn,
  mergeRanges,
  namesIn,
  type Rendering,
  stemOf,
  sumOf,
  widen,
} from '@germane/core';
import { moduleNameOf } from '@germane/symbols';
import { skeletonOf } from '@germane/syntax';
import type { CodeReader } from './code-reader.js';
import { wholeFile } from './codebase.js';

const MAX_DOC_LINES = 6;
const MAX_IMPORT_LINES = 3;
const LISTED_LINE_WORTH = 0.3;

export function rendering(detail: Detail, worth: number, ranges: readonly LineRange[]): Rendering {
  return { detail, worth, ranges: mergeRanges(ranges) };
}

/** Lines that stand in a list, among those of the candidates with the same note. */
export function entry(detail: Detail, worth: number, ranges: readonly LineRange[]): Rendering {
  return { ...rendering(detail, worth, ranges), listed: true };
}

/** A candidate that is a piece of text, shown whole or not at all. */
export function textCandidate(source: string, relevance: number, reason: string, text: string): Candidate {
  return { source, priority: 'found', relevance, reason, renderings: [{ detail: 'full', worth: 1, text }] };
}

/** Drops each rendering that is no shorter than the one before, unless it is the first entry in a list, and scales their worth so that the first has 1. */
export function largestFirst(...renderings: readonly (Rendering | false | undefined)[]): Rendering[] {
  const size = ({ ranges = [] }: Rendering): number => sumOf(ranges, lineCount);
  const kept: Rendering[] = [];
  for (const next of renderings) {
    const last = kept.at(-1);
    if (next && (!last || size(next) < size(last) || (next.listed && !last.listed))) kept.push(next);
  }
  return kept.map((step) => Object.assign({}, step, { worth: step.worth / (kept[0]?.worth ?? 1) }));
}

/** A definition from its whole text, if that has at most `maxLines`, down to an entry in a list. */
export function definitionRenderings(
  code: CodeReader,
  symbol: IndexedSymbol,
  maxLines: number,
  signatureWorth: number,
): Rendering[] {
  const header = ownerHeader(code, symbol);
  const doc = maxLines > 0 ? docOf(symbol) : [];
  const skeleton = maxLines > 0 && skeletonOf(symbol, code.symbolsOf(symbol.file));
  const between = (1 + signatureWorth) / 2;
  return largestFirst(
    lineCount(symbol) <= maxLines && rendering('full', 1, [...header, ...doc, symbol]),
    skeleton &&
      sumOf(skeleton, lineCount) <= maxLines &&
      (doc.length > 0 || detailOf(skeleton, symbol) === 'skeleton') &&
      rendering(detailOf(skeleton, symbol), between, [...header, ...doc, ...skeleton]),
    entry('signature', signatureWorth, [...header, symbol.signature]),
    lineCount(symbol.signature) > 2 && entry('excerpt', 0.8 * signatureWorth, [...header, lineRange(symbol.nameLine)]),
  );
}

/** Of a long comment, its first lines and the one that closes it. */
function docOf({ doc }: Definition): LineRange[] {
  if (!doc || lineCount(doc) <= MAX_DOC_LINES) return doc ? [doc] : [];
  return [headOf(doc, MAX_DOC_LINES - 2), lineRange(doc.endLine)];
}

function detailOf(skeleton: readonly LineRange[], { signature }: Definition): Detail {
  return sumOf(skeleton, lineCount) > lineCount(signature) ? 'skeleton' : 'signature';
}

/** The line that says whose member a symbol is, unless the file's name says so. */
function ownerHeader(code: CodeReader, symbol: IndexedSymbol): LineRange[] {
  if (symbol.container === undefined || symbol.container === stemOf(symbol.file.path)) return [];
  const owner = code
    .symbolsOf(symbol.file)
    .findLast((other) => other !== symbol && !isCallable(other.kind) && contains(other, symbol));
  return owner ? [lineRange(owner.nameLine)] : [];
}

/** A line with `margin` lines of its function around it, or else alone in a list. */
export function lineRenderings(code: CodeReader, file: IndexedFile, line: number, margin: number): Rendering[] {
  const excerpt = widen(
    lineRange(line),
    margin,
    code.enclosing(file, lineRange(line)).find(({ kind }) => isCallable(kind)) ?? wholeFile(file),
  );
  return [rendering('excerpt', 1, [excerpt]), entry('excerpt', LISTED_LINE_WORTH, [lineRange(line)])];
}

/** The import lines that bring in the names which a range uses. Of a long import, only the lines that matter. */
export function importsUsedIn(code: CodeReader, file: IndexedFile, range: LineRange): LineRange[] {
  const lines = code.lines(file.path);
  const used = new Set(namesIn(linesIn(lines, range).join('\n')));
  return code.syntax(file.path).imports.flatMap((imported) => {
    const locals = [...imported.names.map(({ name, alias }) => alias ?? name), moduleNameOf(imported) ?? ''];
    const wanted = locals.filter((local) => used.has(local));
    if (wanted.length === 0 || contains(range, imported)) return [];
    if (lineCount(imported) <= MAX_IMPORT_LINES) return [imported];
    const naming = linesIn(lines, imported).flatMap((text, i) =>
      namesIn(text).some((name) => wanted.includes(name)) ? [i] : [],
    );
    return [0, ...naming, lineCount(imported) - 1].map((offset) => lineRange(imported.startLine + offset));
  });
}
