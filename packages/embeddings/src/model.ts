import { GermaneError, messageOf } from '@germane/core';

/** A model whose files are on disk. */
export interface Model {
  embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

/** Matches the errors that a damaged file causes, which are the only ones that a new download can fix. */
const DAMAGE = /protobuf|JSON|cut short|not a safetensors|No graph/i;

export function cannotRun(folder: string, cause: unknown): GermaneError {
  const reason = messageOf(cause).replace(/\.$/, '');
  const isDamaged = DAMAGE.test(reason.replaceAll(folder, ''));
  return new GermaneError(
    'model-unavailable',
    `The embedding model in ${folder} cannot run: ${reason}.`,
    isDamaged
      ? 'If it was downloaded, delete that folder to fetch it again. Or set GERMANE_EMBEDDER to another model, or to none.'
      : 'Set GERMANE_EMBEDDER to another model, to openai:NAME for a server that runs this one, or to none.',
    { cause, action: isDamaged ? 'delete-embedder' : 'choose-embedder' },
  );
}
