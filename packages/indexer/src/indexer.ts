import { setImmediate } from 'node:timers/promises';
import { type IndexWriter, unpackSyntax } from '@germane/code-index';
import { batchesOf, type FileSyntax, isSkipped, Logger, type Snapshot, uniqueBy } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import { injectable } from 'inversify';
import { Crew } from './crew.js';
import { IndexerChoice, ONE_SHOT } from './indexer-choice.js';
import { ParseCache } from './parse-cache.js';
import type { ParseJob } from './parse-job.js';
import { StalledParse } from './parser-thread.js';
import { type Prepared, prepare } from './preparation.js';
import { Progress } from './progress.js';

export interface IndexUpdate {
  /** New or changed files. */
  readonly updated: number;
  /** Those among them that no workspace of this user had parsed before. */
  readonly parsed: number;
  readonly removed: number;
  readonly warnings: readonly string[];
}

/** Large batches spare merging their segments. They shrink towards the end, since nothing runs beside the last. */
const BATCH = { minFiles: 128, maxFiles: 1000, shareOfRest: 1 / 4, maxCharacters: 8_000_000 };
/** Some folders are slow to parse and others to write. With this many batches under way, neither side waits. */
const BATCHES_AHEAD = 3;
/** The gate runs in this thread, and other work gets a turn after this many files. */
const FILES_PER_TURN = 4;

/** Brings an index up to a snapshot. If it is cancelled or killed, what it has written stays and is not redone. */
@injectable()
export class Indexer {
  private readonly idleCrews: Crew[] = [];
  private readonly looseFiles: Crew;
  private keepsCrews: boolean;

  constructor(
    private readonly parses: ParseCache,
    private readonly progress: Progress,
    private readonly logger: Logger,
    private readonly choice: IndexerChoice = ONE_SHOT,
  ) {
    this.looseFiles = new Crew(parses, false);
    this.keepsCrews = choice.isResident;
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
    await this.withCrew(stale.length + gone.length, signal, async (crew) => {
      for (const paths of batchesOf(gone, BATCH.maxFiles)) {
        signal?.throwIfAborted();
        await crew.store({ gone: paths }, writer);
      }
      await inOrder(this.batches(languagesFirst(stale), snapshot, crew, signal), async (batch) => {
        signal?.throwIfAborted();
        const newParses = batch.flatMap(({ newParse }) => (newParse ? [newParse] : []));
        const reusedParses = batch.flatMap(({ reusedParse }) => reusedParse ?? []);
        await crew.store({ files: batch.map(({ file }) => file), newParses, reusedParses }, writer);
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
    const packed = known ?? (await this.looseFiles.parse(job).catch(unlessStalled));
    if (packed && !known) this.parses.offer(key, packed);
    return packed ? unpackSyntax(packed) : parseSource(job.text, 'text');
  }

  /** Ends the threads that it has kept. */
  async close(): Promise<void> {
    this.keepsCrews = false;
    await Promise.all([this.looseFiles, ...this.idleCrews.splice(0)].map((crew) => crew.close()));
  }

  private async withCrew(
    files: number,
    signal: AbortSignal | undefined,
    work: (crew: Crew) => Promise<void>,
  ): Promise<void> {
    const crew = this.idleCrews.pop() ?? new Crew(this.parses, this.choice.isResident);
    const stop = (): void => void crew.stopParsing();
    crew.prepareFor(files);
    signal?.addEventListener('abort', stop);
    try {
      await work(crew);
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
      await crew.rest();
      if (this.keepsCrews) this.idleCrews.push(crew);
      else await crew.close();
    }
  }

  /** Reads the files and sets them parsing. Each batch is given out as soon as all its files are under way. */
  private async *batches(
    paths: readonly string[],
    snapshot: Snapshot,
    crew: Crew,
    signal?: AbortSignal,
  ): AsyncGenerator<Promise<Prepared>[]> {
    let batch: Promise<Prepared>[] = [];
    let characters = 0;
    let rest = paths.length;
    for (const some of batchesOf(paths, FILES_PER_TURN)) {
      await setImmediate();
      const sources = await Promise.all(some.map((path) => snapshot.read(path)));
      signal?.throwIfAborted();
      for (const source of sources) {
        batch.push(handledLater(prepare(source, snapshot.files.get(source.path) ?? '', this.parses, crew)));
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

/** V8 optimizes a grammar after its first use, and a process waits for that before it exits. */
function languagesFirst(paths: readonly string[]): string[] {
  return [...new Set([...uniqueBy(paths, (path) => languageOf(path)), ...paths])];
}

function filesPerBatch(rest: number): number {
  return Math.min(BATCH.maxFiles, Math.max(BATCH.minFiles, rest * BATCH.shareOfRest));
}

/** Consumes one finished batch at a time, while later ones are begun. It ends only when no `consume` is running. */
async function inOrder<T>(batches: AsyncIterable<Promise<T>[]>, consume: (batch: T[]) => Promise<void>): Promise<void> {
  const underWay: Promise<void>[] = [];
  let last = Promise.resolve();
  try {
    for await (const batch of batches) {
      last = handledLater(last.then(() => Promise.all(batch)).then(consume));
      if (underWay.push(last) > BATCHES_AHEAD) await underWay.shift();
    }
  } finally {
    await last;
  }
}

/** A promise that fails before it is awaited would otherwise end the process. */
function handledLater<T>(promise: Promise<T>): Promise<T> {
  void Promise.allSettled([promise]);
  return promise;
}
