import type { IndexWriter, PackedSyntax, ParsedFile, RefusedFile } from '@germane/code-index';
import type { ParseCache } from './parse-cache.js';

/** What one transaction stores. It is plain data, so that another thread can store it. */
export interface Batch {
  readonly gone?: readonly string[];
  readonly files?: readonly (ParsedFile | RefusedFile)[];
  readonly newParses?: readonly (readonly [key: string, syntax: PackedSyntax])[];
  readonly reusedParses?: readonly string[];
}

export function storeBatch(batch: Batch, writer: IndexWriter, parses: ParseCache): void {
  parses.put(batch.newParses ?? [], batch.reusedParses);
  if (batch.gone?.length) writer.remove(batch.gone);
  if (batch.files?.length) writer.put(batch.files);
}

export function joinBatches(parts: readonly Batch[]): Batch {
  return {
    gone: parts.flatMap(({ gone = [] }) => gone),
    files: parts.flatMap(({ files = [] }) => files),
    newParses: parts.flatMap(({ newParses = [] }) => newParses),
    reusedParses: parts.flatMap(({ reusedParses = [] }) => reusedParses),
  };
}
