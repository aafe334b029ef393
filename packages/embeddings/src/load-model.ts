import { existsSync } from 'node:fs';
import { GermaneError, type Logger } from '@germane/core';
import type { EmbedderChoice } from './embedder-choice.js';
import { cannotRun, type Model } from './model.js';
import { findModelFiles, type ModelFiles } from './model-files.js';
import type { ModelSource } from './model-source.js';
import { TransformerPool } from './transformer/transformer-pool.js';

const CHOOSE_ANOTHER = 'Set GERMANE_EMBEDDER to a hub id (owner/name), to the folder of a model, or to none.';

/** Downloads the model if it must. Rejects with `model-unavailable`, or with the signal's reason. */
export async function loadModel(
  source: ModelSource | undefined,
  choice: EmbedderChoice,
  logger: Logger,
  signal: AbortSignal,
): Promise<Model> {
  if (!source) throw unavailable(`"${choice.model}" is neither a hub id nor an absolute folder.`);
  if (source.hub && !findModelFiles(source.folder)) {
    if (choice.offline) throw notDownloaded(choice.model);
    const { downloadModel } = await import('./hub/download-model.js');
    logger.debug(`Downloading ${choice.model} to ${source.folder}`);
    await downloadModel(source.hub, source.folder, choice, signal);
  }
  const files = findModelFiles(source.folder);
  if (!files) throw noModelIn(source.folder);
  logger.debug(`Loading the ${files.kind} model in ${files.folder}`);
  return files.kind === 'static' ? loadStatic(files) : new TransformerPool(files);
}

async function loadStatic(files: ModelFiles): Promise<Model> {
  const { StaticModel } = await import('./static/static-model.js');
  try {
    return new StaticModel(files);
  } catch (error) {
    throw cannotRun(files.folder, error);
  }
}

function notDownloaded(model: string): GermaneError {
  const remedy = 'Run `germane index` once without HF_HUB_OFFLINE, or set GERMANE_EMBEDDER to a folder or to none.';
  const message = `The embedding model ${model} is not downloaded, and downloads are turned off.`;
  return new GermaneError('model-unavailable', message, remedy, { action: 'allow-downloads' });
}

function noModelIn(folder: string): GermaneError {
  if (!existsSync(folder)) return unavailable(`The embedding model's folder ${folder} does not exist.`);
  const needs = 'config.json, tokenizer.json, and model.safetensors (model2vec) or onnx/model.onnx (transformer)';
  return unavailable(`${folder} holds no embedding model: one needs a valid ${needs}.`);
}

function unavailable(message: string): GermaneError {
  return new GermaneError('model-unavailable', message, CHOOSE_ANOTHER, { action: 'choose-embedder' });
}
