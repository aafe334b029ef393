import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { batchesOf } from '@germane/core';
import type { Batch } from './batch.js';
import type { WorkerOptions } from './thread-priority.js';
import type { Destination, WriteFailure, WriteJob } from './write-worker.js';

const FILES_PER_TURN = 128;

/** Splits terms and writes to SQLite in a worker, since that takes tenths of a second. One call at a time. */
export class WriterThread {
  private worker?: Worker;

  constructor(
    private readonly script: string,
    private readonly options: WorkerOptions,
  ) {}

  /** Copying a whole batch to another thread would block this one, so its files are sent ahead in parts. */
  async store({ files, newParses, ...rest }: Batch, to: Destination): Promise<void> {
    const parts = [
      ...batchesOf(files ?? [], FILES_PER_TURN).map((some) => ({ files: some })),
      ...batchesOf(newParses ?? [], FILES_PER_TURN).map((some) => ({ newParses: some })),
    ];
    for (const part of parts) await this.send({ part });
    await this.send({ batch: rest, to });
  }

  /** Another process may replace the databases before the next update. */
  async closeDatabases(): Promise<void> {
    if (this.worker) await this.send(undefined);
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }

  private async send(job: WriteJob): Promise<void> {
    this.worker ??= new Worker(this.script, { workerData: this.options });
    const { worker } = this;
    worker.ref();
    worker.postMessage(job);
    const [failure] = (await once(worker, 'message').catch((error: unknown) => {
      this.worker = undefined;
      throw error;
    })) as [WriteFailure];
    worker.unref();
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
  }
}
