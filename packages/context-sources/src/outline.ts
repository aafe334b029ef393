import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { type Candidate, compareText, contains, lineCount, lineRange, qualifiedName, roleOf } from '@germane/core';
import type { CodeReader } from './code-reader.js';
import { largestFirst, rendering } from './renderings.js';
import { OUTLINE } from './weights.js';

const MAX_CANDIDATES = 2000;
const MINOR_KINDS = new Set(['field', 'variable', 'constant', 'extension']);

/** Signatures, ranked by how much the rest of the workspace uses them. A document gives its headings. */
export function outlineCandidates(
  code: CodeReader,
  files: readonly IndexedFile[],
): { candidates: Candidate[]; total: number } {
  const [only] = files.length === 1 ? files : [];
  const all =
    only?.kind === 'prose' ? headings(code, only) : files.flatMap((file) => signatures(code, file, file === only));
  const best = all.sort((a, b) => b.relevance - a.relevance).slice(0, MAX_CANDIDATES);
  return {
    candidates: best.sort((a, b) => compareText(a.listing?.path ?? '', b.listing?.path ?? '')),
    total: all.length,
  };
}

function signatures(code: CodeReader, file: IndexedFile, isAlone: boolean): Candidate[] {
  const symbols = code.symbolsOf(file);
  const ranked = symbols
    .map((symbol) => ({ symbol, weight: weightOf(code, symbol) }))
    .sort((a, b) => b.weight - a.weight);
  return ranked.map(({ symbol, weight }, rank) => {
    const owners = symbol.container ? symbols.filter((other) => other !== symbol && contains(other, symbol)) : [];
    const headers = owners.map(({ nameLine }) => lineRange(nameLine));
    return {
      source: 'outline',
      priority: 'found',
      relevance: OUTLINE.least + weight * (isAlone ? 1 : OUTLINE.sameFile ** rank),
      reason: `${symbol.kind} ${qualifiedName(symbol)}`,
      listing: code.listing(file),
      renderings: largestFirst(
        rendering('signature', 1, [...headers, symbol.signature]),
        lineCount(symbol.signature) > 2 && rendering('excerpt', 0.8, [...headers, lineRange(symbol.nameLine)]),
      ),
    };
  });
}

/** Grows with the number of other files that use the name, which all definitions of that name share equally. */
function weightOf(code: CodeReader, { name, file, kind, exported, container }: IndexedSymbol): number {
  const users = code.filesUsing(name).filter((user) => user !== file).length / code.symbolsNamed(name).length;
  const importance =
    (MINOR_KINDS.has(kind) ? OUTLINE.minorKind : 1) *
    (exported ? 1 : OUTLINE.hidden) *
    (container ? OUTLINE.member : 1);
  return (
    Math.min(1, Math.sqrt(OUTLINE.users.added + users) / Math.sqrt(OUTLINE.users.full)) *
    importance *
    (roleOf(file.path) === 'source' ? 1 : OUTLINE.notSource)
  );
}

function headings(code: CodeReader, file: IndexedFile): Candidate[] {
  const chunks = code.chunksOf(file);
  return chunks
    .filter(({ symbol }, i) => symbol !== undefined && symbol !== chunks[i - 1]?.symbol)
    .map(({ startLine, symbol }) => ({
      source: 'outline',
      priority: 'found',
      relevance: 1,
      reason: `heading ${symbol}`,
      listing: code.listing(file),
      renderings: [rendering('signature', 1, [lineRange(startLine)])],
    }));
}
