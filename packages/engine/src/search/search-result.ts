import type { IndexedFile, IndexView } from '@germane/code-index';
import { hasLine, type LineRange, qualifiedName, type Span } from '@germane/core';

export interface SearchResult extends Span {
  /** The root of the other repository that it is in, which `path` starts with. */
  readonly repository?: string;
  readonly symbol?: string;
  /** From 0 to 1, where the best result has 1. */
  readonly score: number;
  readonly reason: string;
  readonly snippet: string;
  /** The few lines of the snippet that match best. */
  readonly preview: LineRange;
  /** The one line that matches best. */
  readonly line: number;
}

/** The innermost definition that holds a line, or that the line documents. */
export function symbolAt(view: IndexView, file: IndexedFile, line: number): string | undefined {
  const holder = view.symbolsOf(file).findLast((one) => hasLine(one, line) || (one.doc && hasLine(one.doc, line)));
  return holder && qualifiedName(holder);
}
