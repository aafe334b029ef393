import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Batch } from './batch.js';
import type { Destination, WriteFailure, WriteJob } from './write-worker.js';

/** Splits terms and writes to SQLite, which would hold this thread up for tenths of a second. One call at a time. */
export class WriterThread {
  private worker?: Worker;

  constructor(private readonly script: string) {}

  store(batch: Batch, to: Destination): Promise<void> {
    return this.ask({ batch, to });
  }

  /** Closes the files, which may be replaced before the next update. */
  async rest(): Promise<void> {
    if (this.worker) await this.ask(undefined);
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }

  private async ask(job: WriteJob): Promise<void> {
    this.worker ??= new Worker(this.script);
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
