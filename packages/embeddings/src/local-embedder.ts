import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { abortable, type Embedder, Folders, Logger } from '@germane/core';
import { injectable } from 'inversify';
import { EmbedderChoice } from './embedder-choice.js';
import type { Model } from './model.js';
import { findModelFiles, kindOf, type ModelKind } from './model-files.js';
import { type ModelSource, sourceOf } from './model-source.js';

/** Part of every id. Raise it with any change to truncation or pooling, so that stored vectors are not reused. */
const ALGORITHM_VERSION = 1;

/** In five languages, 95% of functions score at least `minScore` against the first sentence of their own docs. */
const TRAITS: Readonly<Record<ModelKind, Pick<Embedder, 'minScore' | 'textsPerRequest'>>> = {
  static: { minScore: 0.35, textsPerRequest: Number.POSITIVE_INFINITY },
  transformer: { minScore: 0.25, textsPerRequest: 16 },
};

interface Loading {
  readonly model: Promise<Model>;
  /** The signal of the call that started the load. */
  readonly signal: AbortSignal;
}

/** Embeds on this machine with the chosen model, which it fetches and loads at first need. */
@injectable()
export class LocalEmbedder implements Embedder {
  readonly id: string;
  private readonly source: ModelSource | undefined;
  private readonly lifetime = new AbortController();
  private kind: ModelKind | undefined;
  private loading: Loading | undefined;

  constructor(
    private readonly choice: EmbedderChoice,
    folders: Folders,
    private readonly logger: Logger,
  ) {
    this.source = sourceOf(choice.model, folders.models);
    this.id = `${this.source ? versionOf(this.source) : choice.model}#${ALGORITHM_VERSION}`;
  }

  get minScore(): number {
    return this.traits.minScore;
  }

  get textsPerRequest(): number {
    return this.traits.textsPerRequest;
  }

  async embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const stop = signal ? AbortSignal.any([signal, this.lifetime.signal]) : this.lifetime.signal;
    stop.throwIfAborted();
    const model = await this.load(stop);
    stop.throwIfAborted();
    return model.embed(texts, stop);
  }

  /** Starts loading a model that is already on disk. An error is ignored here, and reported by the next `embed`. */
  prepare(): void {
    if (!this.loading && this.source && findModelFiles(this.source.folder)) void Promise.allSettled([this.embed([''])]);
  }

  async dispose(): Promise<void> {
    this.lifetime.abort();
    const model = await this.loading?.model.catch(() => undefined);
    await model?.dispose();
  }

  /** A model that is not yet downloaded counts as the slower kind. */
  private get traits(): (typeof TRAITS)[ModelKind] {
    this.kind ??= this.source && kindOf(this.source.folder);
    return TRAITS[this.kind ?? 'transformer'];
  }

  /** Calls share one load. If the call that started it is cancelled, a call that is still waiting starts it again. */
  private async load(signal: AbortSignal): Promise<Model> {
    this.loading ??= { model: this.startLoading(signal), signal };
    const { loading } = this;
    try {
      return await abortable(loading.model, signal);
    } catch (error) {
      if (signal.aborted || !loading.signal.aborted) throw error;
      return this.load(signal);
    }
  }

  private async startLoading(signal: AbortSignal): Promise<Model> {
    try {
      const { loadModel } = await import('./load-model.js');
      return await loadModel(this.source, this.choice, this.logger, signal);
    } catch (error) {
      this.loading = undefined;
      throw error;
    }
  }
}

/** A user's folder may be overwritten with another model, so its version is a hash of its files' sizes and times. */
function versionOf({ folder, hub }: ModelSource): string {
  if (hub) return `${hub.repository}@${hub.revision}`;
  const files = findModelFiles(folder);
  const paths = files ? [files.weights, join(folder, 'tokenizer.json'), join(folder, 'config.json')] : [];
  const stamps = paths.map((path) => statSync(path)).map(({ size, mtimeMs }) => [size, mtimeMs]);
  return `${folder}@${createHash('sha256').update(JSON.stringify(stamps)).digest('hex').slice(0, 12)}`;
}
