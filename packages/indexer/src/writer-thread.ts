import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { batchesOf } from '@germane/core';
import type { Batch } from './batch.js';
import type { WorkerManner } from './thread-priority.js';
import type { Destination, WriteFailure, WriteJob } from './write-worker.js';

const FILES_PER_TURN = 128;

/** Splits terms and writes to SQLite, which would hold this thread up for tenths of a second. One call at a time. */
export class WriterThread {
  private worker?: Worker;

  constructor(
    private readonly script: string,
    private readonly manner: WorkerManner,
  ) {}

  /** Copying a whole batch to another thread would hold this one up, so its files go ahead in parts. */
  async store({ files, newParses, ...rest }: Batch, to: Destination): Promise<void> {
    const parts = [
      ...batchesOf(files ?? [], FILES_PER_TURN).map((some) => ({ files: some })),
      ...batchesOf(newParses ?? [], FILES_PER_TURN).map((some) => ({ newParses: some })),
    ];
    for (const part of parts) await this.ask({ part });
    await this.ask({ batch: rest, to });
  }

  /** Closes the files, which may be replaced before the next update. */
  async rest(): Promise<void> {
    if (this.worker) await this.ask(undefined);
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }

  private async ask(job: WriteJob): Promise<void> {
    this.worker ??= new Worker(this.script, { workerData: this.manner });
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
