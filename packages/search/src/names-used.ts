import type { IndexedChunk, IndexView } from '@germane/code-index';
import { hasLine } from '@germane/core';

/** The names that a chunk refers to, in order of first use. */
export function namesUsedIn(view: IndexView, chunk: IndexedChunk): Set<string> {
  const { references } = view.syntax(chunk.file.path);
  return new Set(references.filter(({ line }) => hasLine(chunk, line)).map(({ name }) => name));
}
