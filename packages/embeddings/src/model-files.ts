import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourceOf } from './model-source.js';

export type ModelKind = 'static' | 'transformer';

/** Where each kind may keep its weights, in order of preference. */
export const WEIGHT_FILES: Readonly<Record<ModelKind, readonly string[]>> = {
  static: ['model.safetensors'],
  transformer: ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx'],
};

export interface ModelFiles {
  readonly kind: ModelKind;
  readonly folder: string;
  /** An absolute path. */
  readonly weights: string;
}

/** Whether a hub id or an absolute folder can be used without a download. */
export function isModelPresent(model: string, modelsFolder: string): boolean {
  const source = sourceOf(model, modelsFolder);
  return source !== undefined && findModelFiles(source.folder) !== undefined;
}

/** Undefined unless the folder holds a whole model. */
export function findModelFiles(folder: string): ModelFiles | undefined {
  const kind = kindOf(folder);
  if (!kind || !existsSync(join(folder, 'tokenizer.json'))) return undefined;
  const weights = WEIGHT_FILES[kind].map((name) => join(folder, name)).find(existsSync);
  return weights === undefined ? undefined : { kind, folder, weights };
}

/** Repositories of either kind often ship both weight formats, so config.json decides the kind. Undefined if that is unreadable. */
export function kindOf(folder: string): ModelKind | undefined {
  try {
    const { model_type: type = 'model2vec' } = readJson(folder, 'config.json');
    return type === 'model2vec' ? 'static' : 'transformer';
  } catch {
    return undefined;
  }
}

export function readJson(folder: string, name: string): Record<string, unknown> {
  return JSON.parse(readFileSync(join(folder, name), 'utf8').replace(/^\uFEFF/, ''));
}
