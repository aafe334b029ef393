import { Embedder, GermaneError } from '@germane/core';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';

const REMEMBERED = 8;
const DEADLINE_MS = 2000;

/** Remembers the last queries, so that the code and the knowledge are searched with one embedding of a question. */
@injectable()
export class QueryEmbedder {
  private readonly known = new Map<string, Promise<Float32Array[]>>();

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

  /** A call that shares a failed or cancelled one tries for itself. */
  private embed(query: string, signal: AbortSignal): Promise<Float32Array[]> {
    const afresh = (): Promise<Float32Array[]> => this.embedder.embed([query], signal);
    const vectors = this.known.get(query)?.catch(afresh) ?? afresh();
    this.known.set(query, vectors);
    for (const old of [...this.known.keys()].slice(0, -REMEMBERED)) this.known.delete(old);
    return vectors;
  }
}
