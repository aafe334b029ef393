import { Worker } from 'node:worker_threads';
import type { ParseJob } from './parse-job.js';
import type { WorkerOptions } from './thread-priority.js';

/** The time limit is counted in timer ticks, so that time in which this thread was blocked is not held against a parse. */
const TICKS = 20;

interface Pending {
  readonly job: ParseJob;
  resolve(syntax: string): void;
  reject(error: unknown): void;
}

/**
 * One worker and its queue. The worker is sent every job at once, so that it never waits for this thread. If it dies
 * or stalls, only the job that it was on fails, and a new worker takes the rest. An idle one keeps no process alive.
 */
export class ParserThread {
  private readonly queue: Pending[] = [];
  private clock?: NodeJS.Timeout;
  private worker?: Worker;
  private ticks = 0;
  private cpuAtFirstTick?: NodeJS.CpuUsage;

  constructor(
    private readonly script: string,
    private readonly limitMs: number,
    private readonly options?: WorkerOptions,
  ) {}

  get load(): number {
    return this.queue.length;
  }

  parse(job: ParseJob): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ job, resolve, reject }) === 1)
        this.clock = setInterval(() => this.tick(), this.limitMs / TICKS);
      this.send(job);
    });
  }

  async close(): Promise<void> {
    clearInterval(this.clock);
    for (const { reject } of this.queue.splice(0)) reject(new StoppedParse('parsing was stopped'));
    await this.terminateWorker();
  }

  private send(job: ParseJob): void {
    this.worker ??= this.start();
    this.worker.postMessage(job);
  }

  private start(): Worker {
    const worker = new Worker(this.script, { workerData: this.options });
    worker.on('message', (syntax: string) => worker === this.worker && this.next()?.resolve(syntax));
    // The `error` event can come before answers that were sent earlier. By `exit`, those have all arrived.
    worker.on('error', (error) => worker.once('exit', () => worker === this.worker && this.failCurrentJob(error)));
    worker.unref();
    return worker;
  }

  private tick(): void {
    if (++this.ticks === 1) this.cpuAtFirstTick = process.cpuUsage();
    // A stalled parse burns CPU. On a busy machine, a thread of low priority may only be waiting for its turn.
    const hasRun = process.cpuUsage(this.cpuAtFirstTick).user / 1000 > this.limitMs / 2;
    if (this.ticks > TICKS && hasRun)
      this.failCurrentJob(new StalledParse(`it took more than ${this.limitMs / 1000} s`));
  }

  private failCurrentJob(error: unknown): void {
    void this.terminateWorker();
    this.next()?.reject(error);
    for (const { job } of this.queue) this.send(job);
  }

  private next(): Pending | undefined {
    this.ticks = 0;
    if (this.load === 1) clearInterval(this.clock);
    return this.queue.shift();
  }

  private async terminateWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}

/** The parse ran past its time limit. */
export class StalledParse extends Error {}

/** The thread was closed before it had done the job. */
export class StoppedParse extends Error {}
