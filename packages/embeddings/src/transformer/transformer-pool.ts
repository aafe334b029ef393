import { availableParallelism } from 'node:os';
import { batchesOf } from '@germane/core';
import { cannotRun, type Model } from '../model.js';
import type { ModelFiles } from '../model-files.js';
import { TransformerProcess } from './transformer-process.js';

const MAX_PROCESSES = 4;
/** Starting another process is worth it only for about this many texts. */
const TEXTS_PER_PROCESS = 16;
/** Small, so that a query that arrives during indexing does not wait long. */
const TEXTS_PER_MESSAGE = 4;

/** Spreads texts over child processes, which start on demand and are replaced if they die. */
export class TransformerPool implements Model {
  private readonly processes: TransformerProcess[] = [];

  constructor(private readonly files: ModelFiles) {}

  async embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]> {
    const queue = [...batchesOf(texts, TEXTS_PER_MESSAGE).entries()].reverse();
    const results: Float32Array[][] = [];
    const drain = async (slot: number): Promise<void> => {
      for (let next = queue.pop(); next; next = queue.pop()) {
        signal.throwIfAborted();
        const [index, batch] = next;
        results[index] = await this.processAt(slot).embed(batch, signal);
      }
    };
    const slots = Math.min(Math.ceil(texts.length / TEXTS_PER_PROCESS), availableParallelism(), MAX_PROCESSES);
    // After a failure, the queue is emptied so that the other processes stop.
    await Promise.all(Array.from({ length: slots }, (_, slot) => drain(slot))).finally(() => queue.splice(0));
    return results.flat();
  }

  async dispose(): Promise<void> {
    await Promise.all(this.processes.splice(0).map((child) => child.dispose()));
  }

  private processAt(slot: number): TransformerProcess {
    const running = this.processes[slot];
    if (running?.isAlive) return running;
    try {
      this.processes[slot] = new TransformerProcess(this.files);
      return this.processes[slot];
    } catch (error) {
      throw cannotRun(this.files.folder, error);
    }
  }
}
