import {
  type Chunk,
  contains,
  type Definition,
  type FileSyntax,
  type LineRange,
  lineCount,
  lineRange,
  qualifiedName,
} from '@germane/core';
import { countUpTo } from '../extents.js';
import { layoutCost, type Page } from './partition.js';

/** Costs of a cut, on the scale of `CutCost`. */
const COSTS = {
  insideWhatFits: 20,
  insideHeader: 8,
  belowComment: 3,
  aboveDefinition: 0.1,
  /** A reward, so that the pieces of a long definition share no chunk with its neighbours. */
  besideLongDefinition: -0.9,
};

const COMMENT = /\/\/|\/?\*|#(?:\s|$)|--/y;

export function chunkCode(page: Page, { definitions, scopes }: Pick<FileSyntax, 'definitions' | 'scopes'>): Chunk[] {
  const penalties = penaltiesOf(page, definitions, scopes);
  const edges = edgesOf(page, definitions);
  const chunks = page.partition((line) => (penalties[line] ?? 0) + (edges.get(line) ?? statementCost(page, line)));
  const symbols = mainDefinitions(chunks, definitions);
  return chunks.map((chunk, index) => {
    const main = symbols.get(index)?.definition;
    return main ? { startLine: chunk.startLine, endLine: chunk.endLine, symbol: qualifiedName(main) } : chunk;
  });
}

function statementCost(page: Page, line: number): number {
  const isBelowComment = page.startsWith(line - 1, COMMENT);
  return COSTS.aboveDefinition * 3 + layoutCost(page, line) + (isBelowComment ? COSTS.belowComment : 0);
}

/** By line, the cost of separating it from the line above. */
function penaltiesOf(page: Page, definitions: readonly Definition[], scopes: readonly LineRange[]): Uint8Array {
  const penalties = new Uint8Array(page.lines.length + 2);
  for (const definition of definitions) {
    penalties.fill(COSTS.insideHeader, withComment(definition).startLine + 1, definition.signature.endLine + 1);
  }
  for (const { startLine, endLine } of [...definitions, ...definitions.map(withComment), ...scopes]) {
    if (page.fits(startLine, endLine)) penalties.fill(COSTS.insideWhatFits, startLine + 1, endLine + 1);
  }
  return penalties;
}

/** The cost of a cut at the lines where definitions begin, and at those that follow long ones. */
function edgesOf(page: Page, definitions: readonly Definition[]): Map<number, number> {
  const ranges = definitions.filter((definition) => lineCount(definition) > 1).map(withComment);
  const edges = new Map(ranges.map(({ startLine }) => [startLine, COSTS.aboveDefinition]));
  for (const { startLine, endLine } of ranges.filter((range) => !page.fits(range.startLine, range.endLine))) {
    let next = endLine + 1;
    while (next <= page.lines.length && page.isBlank(next)) next++;
    edges.set(startLine, COSTS.besideLongDefinition);
    if (/^\s*(?!end\b)[\w/#@]/.test(page.textAt(next))) edges.set(next, COSTS.besideLongDefinition);
  }
  return edges;
}

function withComment({ startLine, endLine, doc }: Definition): LineRange {
  return lineRange(Math.min(startLine, doc?.startLine ?? startLine), endLine);
}

/** By chunk index, the definition that best names it. */
function mainDefinitions(
  chunks: readonly LineRange[],
  definitions: readonly Definition[],
): Map<number, { definition: Definition; claim: number }> {
  const starts = chunks.map(({ startLine }) => startLine);
  const best = new Map<number, { definition: Definition; claim: number }>();
  for (const definition of definitions) {
    const first = Math.max(0, countUpTo(starts, withComment(definition).startLine) - 1);
    chunks.slice(first, countUpTo(starts, definition.endLine)).forEach((chunk, offset) => {
      const claim = claimOn(chunk, definition);
      if (claim > (best.get(first + offset)?.claim ?? 0)) best.set(first + offset, { definition, claim });
    });
  }
  return best;
}

/** The lines they share. A whole member outweighs the class around it, and of equal claims the inner one wins. */
function claimOn(chunk: LineRange, definition: Definition): number {
  const { startLine, endLine } = withComment(definition);
  const shared = Math.min(chunk.endLine, endLine) - Math.max(chunk.startLine, startLine) + 1;
  if (contains(chunk, definition)) return shared * (definition.local ? 1.5 : 5);
  return shared + 1 / lineCount(definition);
}
