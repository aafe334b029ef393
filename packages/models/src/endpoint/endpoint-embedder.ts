import { Embedder, GermaneError, type Logger, messageOf } from '@germane/core';
import type { Endpoint } from './endpoint.js';
import { retried, retrying } from './retrying.js';

/** Vectors from an OpenAI-compatible endpoint. */
export class EndpointEmbedder extends Embedder {
  /** Such models differ widely, so this only keeps out what is plainly unrelated. */
  readonly minScore = 0.2;
  readonly textsPerRequest = 64;

  private connected?: Endpoint;

  /** `connect` waits for the first text, so that a faulty setting leaves keywords working. */
  constructor(
    readonly id: string,
    private readonly model: string,
    private readonly connect: () => Endpoint,
    private readonly logger: Logger,
  ) {
    super();
  }

  async embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    if (texts.length === 0) return [];
    const attempts = retrying(() => this.request(texts, signal), signal);
    const vectors = (await retried(attempts, (note) => this.logger.debug(note))).map(unitVector);
    const isSound = (vector: Float32Array): boolean => vector.length === vectors[0]?.length && vector.some(Boolean);
    if (vectors.length === texts.length && vectors.every(isSound)) return vectors;
    throw this.unfit('it did not give one vector for each text');
  }

  async dispose(): Promise<void> {
    await this.connected?.close();
  }

  private get endpoint(): Endpoint {
    this.connected ??= this.connect();
    return this.connected;
  }

  private async request(texts: readonly string[], abortSignal?: AbortSignal): Promise<number[][]> {
    const { baseUrl: baseURL, fetch, settings } = this.endpoint;
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    const provider = createOpenAICompatible({ name: 'openai', baseURL, apiKey: settings.apiKey, fetch });
    try {
      // An empty text is an error to OpenAI.
      const values = texts.map((text) => text || ' ');
      return (await provider.embeddingModel(this.model).doEmbed({ values, abortSignal })).embeddings;
    } catch (error) {
      abortSignal?.throwIfAborted();
      throw error instanceof GermaneError ? error : this.unfit(this.endpoint.quote(messageOf(error)));
    }
  }

  private unfit(reason: string): GermaneError {
    const message = `${this.endpoint.host} cannot embed with ${this.model}: ${reason}.`;
    return new GermaneError('model-unavailable', message, 'Check that it is an embedding model.');
  }
}

function unitVector(numbers: readonly number[]): Float32Array {
  const length = Math.hypot(...numbers);
  return Float32Array.from(numbers, (number) => number / length);
}
