import { parentPort } from 'node:worker_threads';
import { CodeIndex, type IndexLocation } from '@germane/code-index';
import { codeOf, messageOf } from '@germane/core';
import { type Batch, joinBatches, storeBatch } from './batch.js';
import { ParseCache } from './parse-cache.js';
import { lowerPriorityIfBackground } from './thread-priority.js';

export interface Destination {
  readonly index: IndexLocation;
  readonly sharedCache: string;
  readonly maxParseBytes: number;
}

/** A `part` is held until the next `batch`, and written with it. `undefined` closes the databases. */
export type WriteJob = { readonly part: Batch } | { readonly batch: Batch; readonly to: Destination } | undefined;

/** Sent instead of an `Error`, which would lose its `code` between threads. `undefined` means success. */
export type WriteFailure = { readonly message: string; readonly code?: string } | undefined;

let databases: { readonly index: CodeIndex; readonly parses: ParseCache } | undefined;

const parts: Batch[] = [];

lowerPriorityIfBackground();
parentPort?.on('message', (job: WriteJob) => {
  try {
    if (!job) close();
    else if ('part' in job) parts.push(job.part);
    else write(joinBatches([...parts.splice(0), job.batch]), job.to);
    parentPort?.postMessage(undefined satisfies WriteFailure);
  } catch (error) {
    parentPort?.postMessage({ message: messageOf(error), code: codeOf(error) } satisfies WriteFailure);
  }
});

function write(batch: Batch, { index, sharedCache, maxParseBytes }: Destination): void {
  databases ??= {
    index: new CodeIndex(index.path, index.inputs),
    parses: new ParseCache({ sharedCache }, maxParseBytes),
  };
  storeBatch(batch, databases.index.writer, databases.parses);
}

function close(): void {
  parts.length = 0;
  const open = databases;
  databases = undefined;
  open?.index.close();
  open?.parses.close();
}
