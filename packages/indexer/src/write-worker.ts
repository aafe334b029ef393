import { parentPort } from 'node:worker_threads';
import { CodeIndex, type IndexLocation } from '@germane/code-index';
import { codeOf, messageOf } from '@germane/core';
import { type Batch, joined, storeBatch } from './batch.js';
import { ParseCache } from './parse-cache.js';
import { takeOwnPriority } from './thread-priority.js';

export interface Destination {
  readonly index: IndexLocation;
  readonly sharedCache: string;
  readonly maxParseBytes: number;
}

/** A part joins the next batch. Nothing closes the files. */
export type WriteJob = { readonly part: Batch } | { readonly batch: Batch; readonly to: Destination } | undefined;

/** An error would lose its code on the way between threads. */
export type WriteFailure = { readonly message: string; readonly code?: string } | undefined;

let files: { readonly index: CodeIndex; readonly parses: ParseCache } | undefined;

const parts: Batch[] = [];

takeOwnPriority();
parentPort?.on('message', (job: WriteJob) => {
  try {
    if (!job) close();
    else if ('part' in job) parts.push(job.part);
    else write(joined([...parts.splice(0), job.batch]), job.to);
    parentPort?.postMessage(undefined satisfies WriteFailure);
  } catch (error) {
    parentPort?.postMessage({ message: messageOf(error), code: codeOf(error) } satisfies WriteFailure);
  }
});

function write(batch: Batch, { index, sharedCache, maxParseBytes }: Destination): void {
  files ??= { index: new CodeIndex(index.path, index.inputs), parses: new ParseCache({ sharedCache }, maxParseBytes) };
  storeBatch(batch, files.index.writer, files.parses);
}

function close(): void {
  parts.length = 0;
  const open = files;
  files = undefined;
  open?.index.close();
  open?.parses.close();
}
