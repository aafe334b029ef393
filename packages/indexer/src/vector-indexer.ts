import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { embeddedText, type IndexView } from '@germane/code-index';
import {
  batchesOf,
  Embedder,
  Folders,
  type Neighbour,
  uniqueBy,
  type VectorEntry,
  type VectorStore,
} from '@germane/core';
import { VectorStores } from '@germane/vector-store';
import { injectable } from 'inversify';
import { Progress } from './progress.js';

export abstract class VectorChoice {
  abstract readonly search: 'auto' | 'exact' | 'hnsw';
}

export interface VectorCoverage {
  /** Distinct chunks that should have a vector. */
  readonly wanted: number;
  readonly missing: readonly string[];
}

const TEXTS_PER_BATCH = 64;
const TEXTS_PER_TURN = 8;
/** Copying vectors is synchronous, so it yields to other work after this many. */
const COPIES_PER_BATCH = 256;
const EMPTY_STORE_BYTES = 128 * 1024;
const KEYS_SAMPLED = 64;

/** Keeps a workspace's vectors in step with its index. Each is computed once per user, and cached. */
@injectable()
export class VectorIndexer {
  private readonly opened = new Map<string, VectorStore>();
  /** The last result of `reconcile`, and the view that it was for. */
  private last?: { readonly view: WeakRef<IndexView>; readonly coverage: VectorCoverage };

  constructor(
    private readonly embedder: Embedder,
    private readonly stores: VectorStores,
    private readonly choice: VectorChoice,
    private readonly folders: Folders,
    private readonly progress: Progress,
  ) {}

  /** The vectors of this workspace's chunks, by this model. */
  get store(): VectorStore {
    return this.storeIn(this.folders.workspaceCache, this.choice.search);
  }

  /** Whether the store holds vectors, guessed from its file's size without opening it. */
  get seemsFilled(): boolean {
    const file = this.fileIn(this.folders.workspaceCache);
    return existsSync(file) && (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > EMPTY_STORE_BYTES;
  }

  /** Drops the vectors of chunks that are gone, copies those that the shared cache has, and lists those still missing. */
  async reconcile(view: IndexView): Promise<VectorCoverage> {
    const { last } = this;
    if (last?.view.deref() === view && !(await this.hasNewVectors(last.coverage))) return last.coverage;
    this.last = undefined;
    const wanted = new Set(view.vectorKeys());
    const held = await this.store.keys();
    const missing = new Set([...wanted].filter((key) => !held.has(key)));
    const gone = [...held].filter((key) => !wanted.has(key));
    if (gone.length > 0) await this.store.remove(gone);
    for (const keys of batchesOf([...missing], COPIES_PER_BATCH)) {
      await setImmediate();
      const known = await this.shared.get(keys);
      if (known.length > 0) await this.store.put(known);
      for (const { key } of known) missing.delete(key);
    }
    this.last = { view: new WeakRef(view), coverage: { wanted: wanted.size, missing: [...missing] } };
    return this.last.coverage;
  }

  /** An empty answer may mean that the store was damaged and has been reset, so the next `reconcile` starts afresh. */
  async nearest(query: Float32Array, limit: number): Promise<Neighbour[]> {
    const near = await this.store.nearest(query, limit);
    if (near.length === 0) this.last = undefined;
    return near;
  }

  /** Stores each batch as it is done, so that an interrupted run resumes. */
  async embed(
    view: IndexView,
    keys: readonly string[],
    signal?: AbortSignal,
    store = (entries: VectorEntry[]): Promise<void> => this.keep(entries),
  ): Promise<void> {
    const advance = this.progress.begin('embedding', keys.length);
    for (const batch of batchesOf(keys, TEXTS_PER_BATCH)) {
      signal?.throwIfAborted();
      const vectors = await this.embedder.embed(await textsOf(view, batch), signal);
      await store(vectors.map((vector, i) => ({ key: batch[i] ?? '', vector })));
      advance(batch.length);
    }
  }

  async keep(entries: readonly VectorEntry[]): Promise<void> {
    await this.shared.put(entries);
    await this.store.put(entries);
    this.last = undefined;
  }

  /** The vectors that this machine has for these keys. */
  async known(keys: readonly string[]): Promise<VectorEntry[]> {
    return uniqueBy([...(await this.store.get(keys)), ...(await this.shared.get(keys))], ({ key }) => key);
  }

  async close(): Promise<void> {
    for (const store of this.opened.values()) await store.dispose();
    this.opened.clear();
    this.last = undefined;
  }

  /** Whether another process has embedded some missing chunks. It goes through them in order, so a sample is enough. */
  private async hasNewVectors({ missing }: VectorCoverage): Promise<boolean> {
    const step = Math.ceil(missing.length / KEYS_SAMPLED);
    return missing.length > 0 && (await this.known(missing.filter((_, i) => i % step === 0))).length > 0;
  }

  private get shared(): VectorStore {
    return this.storeIn(this.folders.sharedCache, 'exact');
  }

  private fileIn(folder: string): string {
    return join(folder, `vectors-${createHash('sha256').update(this.embedder.id).digest('hex').slice(0, 16)}.db`);
  }

  private storeIn(folder: string, search: VectorChoice['search']): VectorStore {
    const file = this.fileIn(folder);
    const store = this.opened.get(file) ?? this.stores.open({ file, search });
    this.opened.set(file, store);
    return store;
  }
}

async function textsOf(view: IndexView, keys: readonly string[]): Promise<string[]> {
  const texts: string[] = [];
  for (const key of keys) if (texts.push(textOf(view, key)) % TEXTS_PER_TURN === 0) await setImmediate();
  return texts;
}

function textOf(view: IndexView, key: string): string {
  const [chunk] = view
    .chunkIdsWithVector(key)
    .slice(0, 1)
    .map((id) => view.chunk(id));
  return chunk ? embeddedText(chunk, view.lines(chunk.file.path)) : '';
}
