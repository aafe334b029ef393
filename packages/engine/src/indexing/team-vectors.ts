import { createHash } from 'node:crypto';
import type { IndexView } from '@germane/code-index';
import { batchesOf, Embedder, GermaneError, memoizeWeakly, type Neighbour, type VectorStore } from '@germane/core';
import { VectorIndexer } from '@germane/indexer';
import { PgvectorStore } from '@germane/vector-store';
import { injectable } from 'inversify';
import { Configuration } from '../settings/configuration.js';

/** One of `count` equal shares of a workspace's chunks, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

const KEYS_PER_BATCH = 1000;
/** The store also holds other branches and workspaces, so a search asks for this many times the results that it needs. */
const OVERFETCH = 10;

/** The store that a team shares, so that each chunk is embedded by one machine only. */
@injectable()
export class TeamVectors {
  private opened?: VectorStore;

  constructor(
    private readonly configuration: Configuration,
    private readonly embedder: Embedder,
    private readonly vectors: VectorIndexer,
  ) {}

  get exists(): boolean {
    return this.configuration.settings['index.vectorStoreUrl'] !== undefined;
  }

  /** Whether the workspace has too many vectors for this machine, so that searches go to the team's store. */
  servesSearch(view: IndexView): boolean {
    return this.exists && vectorsWantedBy(view) > this.configuration.settings['index.maxLocalVectors'];
  }

  /** Copies the team's vectors for these keys to this machine. */
  async download(keys: readonly string[], signal?: AbortSignal): Promise<void> {
    for (const batch of batchesOf(keys, KEYS_PER_BATCH)) {
      const entries = await this.store.get(batch);
      signal?.throwIfAborted();
      await this.vectors.keep(entries);
    }
  }

  /** Uploads the vectors that the team lacks, of the workspace or of one shard. Those that this machine lacks too are embedded. */
  async upload(view: IndexView, shard?: Shard, signal?: AbortSignal): Promise<void> {
    const unknown: string[] = [];
    for (const batch of batchesOf(await this.missing(view, shard), KEYS_PER_BATCH)) {
      signal?.throwIfAborted();
      const known = await this.vectors.known(batch);
      await this.store.put(known);
      const given = new Set(known.map(({ key }) => key));
      unknown.push(...batch.filter((key) => !given.has(key)));
    }
    await this.vectors.embed(view, unknown, signal, (entries) => this.store.put(entries));
    await this.store.optimize();
  }

  async missing(view: IndexView, shard?: Shard): Promise<string[]> {
    const held = await this.store.keys();
    return view.vectorKeys().filter((key) => !held.has(key) && (!shard || isInShard(shard, key)));
  }

  async nearest(view: IndexView, query: Float32Array, limit: number): Promise<Neighbour[]> {
    const found = await this.store.nearest(query, limit * OVERFETCH);
    return found.filter(({ key }) => view.chunkIdsWithVector(key).length > 0).slice(0, limit);
  }

  async close(): Promise<void> {
    await this.opened?.dispose();
  }

  private get store(): VectorStore {
    const { 'index.vectorStoreUrl': url, 'index.vectorSearch': search } = this.configuration.settings;
    if (!url) {
      const remedy = 'Set GERMANE_VECTOR_STORE, or index.vectorStoreUrl in your own settings.';
      throw new GermaneError('invalid-setting', 'No vector store is shared with a team.', remedy);
    }
    this.opened ??= new PgvectorStore({ url, search, model: this.embedder.id });
    return this.opened;
  }
}

/** Depends on the key alone, so that machines agree on the shards without coordination. */
function isInShard({ index, count }: Shard, key: string): boolean {
  return createHash('sha1').update(key).digest().readUInt32BE() % count === index - 1;
}

const vectorsWantedBy = memoizeWeakly((view: IndexView) => view.vectorKeys().length);
