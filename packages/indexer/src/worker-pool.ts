import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { IndexWriter, PackedSyntax } from '@germane/code-index';
import { codeOf } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { type Batch, storeBatch } from './batch.js';
import type { ParseCache } from './parse-cache.js';
import { type ParseJob, parsePacked } from './parse-job.js';
import { ParserThread, StoppedParse } from './parser-thread.js';
import { maxThreads } from './thread-limit.js';
import { WriterThread } from './writer-thread.js';

/** Each thread compiles its own queries and starts with unoptimized code, so it pays off only from this many files. */
const FILES_PER_THREAD = 40;
const MAX_PARSERS = 8;
/** Below this many files, one core is left to the writer and V8's compilers: another parser would gain nothing. */
const FILES_FOR_ALL_CORES = 4000;
/** Valid code is parsed at megabytes a second, so only a stalled parse comes near this. */
const PARSE_LIMIT_MS = 15_000;

/** Parses and writes for one update at a time: in worker threads when there are many files, and otherwise in this one. */
export class WorkerPool {
  private readonly parsers: ParserThread[] = [];
  private writer?: WriterThread;
  private isShortOfThreads = false;

  constructor(
    private readonly parses: ParseCache,
    private readonly isResident: boolean,
  ) {}

  /** Sizes the pool for an update of this many files. No thread starts before its first job. */
  prepareFor(files: number): void {
    this.isShortOfThreads = false;
    const cores = Math.max(1, availableParallelism() - Number(files < FILES_FOR_ALL_CORES));
    const useful = Math.max(
      Math.min(Math.floor(files / FILES_PER_THREAD), cores, MAX_PARSERS),
      Number(this.isResident),
    );
    const wanted = Math.min(useful, maxThreads() - 1);
    while (this.parsers.length < wanted) this.addParser();
    if (wanted > 0) this.writer ??= new WriterThread(scriptOf('write-worker'), { isBackground: this.isResident });
  }

  async parse(job: ParseJob): Promise<PackedSyntax> {
    if (this.parsers.length === 0 && recordOf(job.language).mayStall) this.addParser();
    const [leastBusy] = this.parsers.toSorted((a, b) => a.load - b.load);
    try {
      if (leastBusy) return await leastBusy.parse(job);
    } catch (error) {
      if (isOutOfThreads(error)) await this.abandonParsers();
      else if (!(error instanceof StoppedParse && this.isShortOfThreads)) throw error;
    }
    return parsePacked(job);
  }

  async store(batch: Batch, writer: IndexWriter): Promise<void> {
    const { folders, maxBytes: maxParseBytes } = this.parses;
    try {
      if (this.writer && writer.location)
        return await this.writer.store(batch, {
          index: writer.location,
          sharedCache: folders.sharedCache,
          maxParseBytes,
        });
    } catch (error) {
      if (!isOutOfThreads(error)) throw error;
      await this.writer?.close();
      this.writer = undefined;
    }
    storeBatch(batch, writer, this.parses);
  }

  /** Drops the queued jobs. A resident host keeps one parser running, unless its queue is long. */
  async stopParsing(): Promise<void> {
    const keepsOne = this.isResident && (this.parsers[0]?.load ?? 0) < FILES_PER_THREAD;
    await Promise.all(this.parsers.splice(Number(keepsOne)).map((parser) => parser.close()));
  }

  /** Call it once the update's last batch is stored. */
  async endUpdate(): Promise<void> {
    await Promise.all([this.stopParsing(), this.writer?.closeDatabases()]);
  }

  async close(): Promise<void> {
    await Promise.all([...this.parsers.splice(0), this.writer].map((thread) => thread?.close()));
  }

  /** Ends the parser threads. `parse` then repeats their jobs in this thread. */
  private async abandonParsers(): Promise<void> {
    this.isShortOfThreads = true;
    await Promise.all(this.parsers.splice(0).map((parser) => parser.close()));
  }

  private addParser(): void {
    this.parsers.push(new ParserThread(scriptOf('worker'), PARSE_LIMIT_MS, { isBackground: this.isResident }));
  }
}

/** Whether a thread could not start, as under a low limit on file handles. */
function isOutOfThreads(error: unknown): boolean {
  return ['ERR_WORKER_INIT_FAILED', 'EMFILE', 'ENFILE'].includes(codeOf(error) ?? '');
}

/** A script is found by package name, which works in the sources, in `dist` and in an app that bundles this code. */
function scriptOf(name: 'worker' | 'write-worker'): string {
  return createRequire(import.meta.url).resolve(`@germane/indexer/${name}`);
}
