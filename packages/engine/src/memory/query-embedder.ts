import { Embedder, GermaneError } from '@germane/core';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';

const MAX_CACHED = 8;
const DEADLINE_MS = 2000;

/** Caches the last queries' vectors, so that the code and the knowledge are searched with one embedding of a question. */
@injectable()
export class QueryEmbedder {
  private readonly cache = new Map<string, Promise<Float32Array[]>>();

  constructor(private readonly embedder: Embedder) {}

  /** Fails rather than keep a request waiting for a model that is still being fetched or loaded. */
  async vectorOf(query: string, signal?: AbortSignal): Promise<Float32Array> {
    const vectors = await withDeadline(DEADLINE_MS, signal, (inTime) => this.embed(query, inTime));
    if (vectors !== TIMED_OUT && vectors[0]) return vectors[0];
    throw new GermaneError(
      'model-unavailable',
      'The embedding model was not ready in time.',
      'Run `germane index` to fetch it.',
      { action: 'update-index' },
    );
  }

  /** If the cached attempt failed or was cancelled, this one tries again with its own signal. */
  private embed(query: string, signal: AbortSignal): Promise<Float32Array[]> {
    const embedAgain = (): Promise<Float32Array[]> => this.embedder.embed([query], signal);
    const vectors = this.cache.get(query)?.catch(embedAgain) ?? embedAgain();
    this.cache.set(query, vectors);
    for (const old of [...this.cache.keys()].slice(0, -MAX_CACHED)) this.cache.delete(old);
    return vectors;
  }
}
