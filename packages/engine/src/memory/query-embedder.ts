import { Embedder } from '@germane/core';
import { injectable } from 'inversify';

const REMEMBERED = 8;

/** Remembers the last queries, so that the code and the knowledge are searched with one embedding of a question. */
@injectable()
export class QueryEmbedder implements Embedder {
  private readonly known = new Map<string, Promise<Float32Array[]>>();

  constructor(private readonly embedder: Embedder) {}

  get id(): string {
    return this.embedder.id;
  }

  get minScore(): number {
    return this.embedder.minScore;
  }

  get textsPerRequest(): number {
    return this.embedder.textsPerRequest;
  }

  /** A call that shares a failed or cancelled one tries for itself. */
  embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const key = JSON.stringify(texts);
    const afresh = (): Promise<Float32Array[]> => this.embedder.embed(texts, signal);
    const vectors = this.known.get(key)?.catch(afresh) ?? afresh();
    this.known.set(key, vectors);
    for (const old of [...this.known.keys()].slice(0, -REMEMBERED)) this.known.delete(old);
    return vectors;
  }

  async dispose(): Promise<void> {
    this.known.clear();
  }
}
