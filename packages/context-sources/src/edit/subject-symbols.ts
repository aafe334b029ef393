import type { IndexedSymbol } from '@germane/code-index';
import { contains, hasLine, overlaps } from '@germane/core';
import type { EditRequest } from '../context-source.js';

const MAX_SYMBOLS = 6;

/** What the selection defines or, failing that, the innermost definition that it lies in. */
export function subjectSymbols({ code, file, range, isNew }: EditRequest): IndexedSymbol[] {
  if (isNew) return [];
  const touched = code.symbolsOf(file).filter((symbol) => overlaps(symbol, range));
  const defined = touched.filter(
    ({ nameLine, kind }) => hasLine(range, nameLine) && kind !== 'extension' && kind !== 'module',
  );
  const enclosing = touched.filter((symbol) => contains(symbol, range)).slice(-1);
  return (defined.length > 0 ? defined : enclosing).slice(0, MAX_SYMBOLS);
}
