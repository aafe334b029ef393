import { GermaneError, messageOf } from '@germane/core';

/** A model whose files are on disk. */
export interface Model {
  embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

export function brokenModel(folder: string, cause: unknown): GermaneError {
  return new GermaneError(
    'model-unavailable',
    `The embedding model in ${folder} cannot run: ${messageOf(cause).replace(/\.$/, '')}.`,
    'If it was downloaded, delete that folder to fetch it again. Or set GERMANE_EMBEDDER to another model, or to none.',
    { cause, action: 'delete-embedder' },
  );
}
