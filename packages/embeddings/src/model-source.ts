import { isAbsolute, join } from 'node:path';

/** Apache-2.0. Its quantised weights take 23 MB. */
export const DEFAULT_EMBEDDING_MODEL = 'Xenova/all-MiniLM-L6-v2';

const DEFAULT_REVISION = '751bff37182d3f1213fa05d7196b954e230abad9';
const DEFAULT_CHECKSUMS = {
  'config.json': '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7',
  'tokenizer.json': 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  'tokenizer_config.json': '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
  'onnx/model_quantized.onnx': 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
};

/** `owner/name` or `owner/name@revision`. No part may begin with a dot, so the path stays inside the models folder. */
const HUB_ID = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;

export interface ModelSource {
  /** Where the files are, or will be once downloaded. */
  readonly folder: string;
  readonly hub?: HubModel;
}

export interface HubModel {
  readonly repository: string;
  readonly revision: string;
  /** SHA-256 by file, where known beforehand. */
  readonly checksums: Readonly<Record<string, string>>;
}

/** Undefined for what is neither a hub id nor an absolute folder. */
export function sourceOf(model: string, modelsFolder: string): ModelSource | undefined {
  if (isAbsolute(model)) return { folder: model };
  const [, repository, named] = HUB_ID.exec(model) ?? [];
  if (repository === undefined) return undefined;
  const isDefault = repository === DEFAULT_EMBEDDING_MODEL;
  const revision = named ?? (isDefault ? DEFAULT_REVISION : 'main');
  const checksums = isDefault && revision === DEFAULT_REVISION ? DEFAULT_CHECKSUMS : {};
  return { folder: join(modelsFolder, repository, revision), hub: { repository, revision, checksums } };
}
