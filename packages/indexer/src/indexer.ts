import { setImmediate } from 'node:timers/promises';
import { type IndexWriter, unpackSyntax } from '@germane/code-index';
import { batchesOf, type FileSyntax, isSkipped, Logger, type Snapshot, uniqueBy } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import { injectable } from 'inversify';
import { IndexerChoice, ONE_SHOT } from './indexer-choice.js';
import { inlineLess } from './inlining.js';
import { ParseCache } from './parse-cache.js';
import type { ParseJob } from './parse-job.js';
import { StalledParse } from './parser-thread.js';
import { type PreparedFile, prepareFile } from './prepare-file.js';
import { Progress } from './progress.js';
import { WorkerPool } from './worker-pool.js';

export interface IndexUpdate {
  /** New or changed files. */
  readonly updated: number;
  /** Those among them that no workspace of this user had parsed before. */
  readonly parsed: number;
  readonly removed: number;
  readonly warnings: readonly string[];
}

/** Larger batches mean fewer segments to merge. They shrink towards the end, since no parsing overlaps the last write. */
const BATCH = { minFiles: 128, maxFiles: 1000, shareOfRest: 1 / 4, maxCharacters: 8_000_000 };
/** Some folders are slow to parse and others to write. With this many batches in flight, neither waits for the other. */
const BATCHES_AHEAD = 3;
/** Files are read and masked in this thread, which yields to other work after this many. */
const FILES_PER_TURN = 4;
/** A smaller update ends before V8 has optimized much. */
const FILES_TO_INLINE_LESS = 100;

/** Brings an index up to a snapshot. If it is cancelled or killed, what it has written stays and is not redone. */
@injectable()
export class Indexer {
  private readonly idlePools: WorkerPool[] = [];
  private readonly singleParses: WorkerPool;
  private reusesPools: boolean;

  constructor(
    private readonly parses: ParseCache,
    private readonly progress: Progress,
    private readonly logger: Logger,
    private readonly choice: IndexerChoice = ONE_SHOT,
  ) {
    this.singleParses = new WorkerPool(parses, false);
    this.reusesPools = choice.isResident;
  }

  async update(writer: IndexWriter, snapshot: Snapshot, signal?: AbortSignal): Promise<IndexUpdate> {
    signal?.throwIfAborted();
    const indexed = writer.hashes();
    const gone = [...indexed.keys()].filter((path) => !snapshot.files.has(path));
    const stale = [...snapshot.files.keys()].filter((path) => indexed.get(path) !== snapshot.files.get(path));
    this.logger.debug(`index: ${snapshot.files.size} files, ${stale.length} new or changed, ${gone.length} gone`);
    const update = { updated: stale.length, parsed: 0, removed: gone.length, warnings: [...snapshot.warnings] };
    if (stale.length + gone.length === 0) return update;

    const advance = this.progress.begin('parsing', stale.length);
    await this.withPool(stale.length + gone.length, signal, async (pool) => {
      for (const paths of batchesOf(gone, BATCH.maxFiles)) {
        signal?.throwIfAborted();
        await pool.store({ gone: paths }, writer);
      }
      await consumeInOrder(this.batches(oneOfEachLanguageFirst(stale), snapshot, pool, signal), async (batch) => {
        signal?.throwIfAborted();
        const newParses = batch.flatMap(({ newParse }) => (newParse ? [newParse] : []));
        const reusedParses = batch.flatMap(({ reusedParse }) => reusedParse ?? []);
        await pool.store({ files: batch.map(({ file }) => file), newParses, reusedParses }, writer);
        update.parsed += newParses.length;
        update.warnings.push(...batch.flatMap(({ warning }) => warning ?? []));
        advance(batch.length);
      });
    });
    return update;
  }

  /** The syntax of a text that is in no snapshot, such as a file's old version. */
  async parse(job: ParseJob): Promise<FileSyntax> {
    const key = ParseCache.keyOf(job);
    const known = this.parses.get(key);
    const packed = known ?? (await this.singleParses.parse(job).catch(unlessStalled));
    if (packed && !known) this.parses.offer(key, packed);
    return packed ? unpackSyntax(packed) : parseSource(job.text, 'text');
  }

  /** Ends all worker threads. */
  async close(): Promise<void> {
    this.reusesPools = false;
    await Promise.all([this.singleParses, ...this.idlePools.splice(0)].map((pool) => pool.close()));
  }

  private async withPool(
    files: number,
    signal: AbortSignal | undefined,
    work: (pool: WorkerPool) => Promise<void>,
  ): Promise<void> {
    const pool = this.idlePools.pop() ?? new WorkerPool(this.parses, this.choice.isResident);
    const stop = (): void => void pool.stopParsing();
    // A resident host would keep, for its requests, whatever was optimized meanwhile.
    const inlineAsUsual = files >= FILES_TO_INLINE_LESS && !this.choice.isResident ? inlineLess() : undefined;
    pool.prepareFor(files);
    signal?.addEventListener('abort', stop);
    try {
      await work(pool);
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
      inlineAsUsual?.();
      await pool.endUpdate();
      if (this.reusesPools) this.idlePools.push(pool);
      else await pool.close();
    }
  }

  /** Reads the files and starts their parses. A batch is yielded as soon as all its parses have started. */
  private async *batches(
    paths: readonly string[],
    snapshot: Snapshot,
    pool: WorkerPool,
    signal?: AbortSignal,
  ): AsyncGenerator<Promise<PreparedFile>[]> {
    let batch: Promise<PreparedFile>[] = [];
    let characters = 0;
    let rest = paths.length;
    for (const some of batchesOf(paths, FILES_PER_TURN)) {
      await setImmediate();
      const sources = await Promise.all(some.map((path) => snapshot.read(path)));
      signal?.throwIfAborted();
      for (const source of sources) {
        batch.push(awaitedLater(prepareFile(source, snapshot.files.get(source.path) ?? '', this.parses, pool)));
        characters += isSkipped(source) ? 0 : source.text.length;
      }
      if (batch.length < filesPerBatch(rest) && characters < BATCH.maxCharacters) continue;
      yield batch;
      rest -= batch.length;
      [batch, characters] = [[], 0];
    }
    if (batch.length > 0) yield batch;
  }
}

function unlessStalled(error: unknown): undefined {
  if (!(error instanceof StalledParse)) throw error;
}

/** V8 optimizes a grammar in the background after its first use, and the process cannot exit meanwhile: so start early. */
function oneOfEachLanguageFirst(paths: readonly string[]): string[] {
  return [...new Set([...uniqueBy(paths, (path) => languageOf(path)), ...paths])];
}

function filesPerBatch(rest: number): number {
  return Math.min(BATCH.maxFiles, Math.max(BATCH.minFiles, rest * BATCH.shareOfRest));
}

/** Consumes one finished batch at a time, while later ones start. It ends only when no `consume` is running. */
async function consumeInOrder<T>(
  batches: AsyncIterable<Promise<T>[]>,
  consume: (batch: T[]) => Promise<void>,
): Promise<void> {
  const underWay: Promise<void>[] = [];
  let last = Promise.resolve();
  try {
    for await (const batch of batches) {
      last = awaitedLater(last.then(() => Promise.all(batch)).then(consume));
      if (underWay.push(last) > BATCHES_AHEAD) await underWay.shift();
    }
  } finally {
    await last;
  }
}

/** Marks a promise as handled, since one that rejects before it is awaited would end the process. */
function awaitedLater<T>(promise: Promise<T>): Promise<T> {
  void Promise.allSettled([promise]);
  return promise;
}
