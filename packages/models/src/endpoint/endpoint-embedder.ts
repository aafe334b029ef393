import { Embedder, GermaneError, type Logger } from '@germane/core';
import type { Endpoint } from './endpoint.js';
import { ContextTooLong, Rejection } from './failures.js';
import { retrying } from './retry.js';

/** A text that a server finds too long is halved, down to this many characters. */
const SHORTEST_TEXT = 128;
/** With these statuses, a server may mean that a batch is too large. */
const BAD_REQUEST = [400, 422];

/** Vectors from an OpenAI-compatible endpoint. */
export class EndpointEmbedder extends Embedder {
  /** Low, because models differ widely in their scores: it drops only what is plainly unrelated. */
  readonly minScore = 0.2;
  readonly textsPerRequest = 64;

  private connected?: Endpoint;
  /** Servers have their own limits, so this is halved whenever one rejects a batch. */
  private batchSize: number = this.textsPerRequest;

  /** `connect` is called only at the first text, so that a bad setting does not break keyword search. */
  constructor(
    readonly id: string,
    private readonly model: string,
    private readonly connect: () => Endpoint,
    private readonly logger: Logger,
  ) {
    super();
  }

  async embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    // An empty text is an error to OpenAI.
    const pending = texts.map((text) => text || ' ');
    const vectors: Float32Array[] = [];
    while (pending.length > 0) {
      const batch = pending.slice(0, this.batchSize);
      const [first = ''] = batch;
      try {
        const attempts = retrying(() => this.request(batch, signal), signal);
        let step = await attempts.next();
        for (; !step.done; step = await attempts.next()) this.logger.debug(step.value);
        vectors.push(...step.value);
        pending.splice(0, batch.length);
      } catch (error) {
        const isTooLong = error instanceof ContextTooLong;
        if (batch.length > 1 && (isTooLong || (error instanceof Rejection && BAD_REQUEST.includes(error.status)))) {
          this.batchSize = Math.ceil(batch.length / 2);
          continue;
        }
        // The batch's size was not the cause.
        this.batchSize = this.textsPerRequest;
        if (!isTooLong) throw error;
        if (first.length <= SHORTEST_TEXT) throw this.failure(error.message);
        pending[0] = first.slice(0, first.length / 2).toWellFormed();
      }
    }
    return vectors;
  }

  async dispose(): Promise<void> {
    await this.connected?.close();
  }

  private get endpoint(): Endpoint {
    this.connected ??= this.connect();
    return this.connected;
  }

  /** It sends and reads only the fields that all servers share: Voyage, for one, rejects OpenAI's `encoding_format`. */
  private async request(input: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const timer = this.endpoint.startTimer(signal);
    try {
      const response = await this.endpoint.call('embeddings', { model: this.model, input }, timer.signal);
      const vectors = vectorsIn(await response.text());
      const isSound = (vector: Float32Array): boolean => vector.length === vectors[0]?.length && vector.some(Boolean);
      if (vectors.length === input.length && vectors.every(isSound)) return vectors;
      throw this.failure('it did not give one vector for each text.');
    } catch (error) {
      timer.signal.throwIfAborted();
      throw this.endpoint.unreachable(error);
    } finally {
      timer.stop();
    }
  }

  private failure(reason: string): GermaneError {
    const message = `${this.endpoint.host} cannot embed with ${this.model}: ${reason}`;
    return new GermaneError('model-unavailable', message, 'Check that it is an embedding model.');
  }
}

/** In the order of the texts. A body of any other shape holds none. */
function vectorsIn(body: string): Float32Array[] {
  try {
    const data: { index?: number; embedding: number[] }[] = JSON.parse(body).data;
    return data.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => unitVector(embedding));
  } catch {
    return [];
  }
}

function unitVector(numbers: readonly number[]): Float32Array {
  const length = Math.hypot(...numbers);
  return Float32Array.from(numbers, (number) => number / length);
}
