import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';

/** A worker's `workerData`. */
export interface WorkerOptions {
  /** Run at a lower priority than the thread that serves requests. */
  readonly isBackground: boolean;
}

/** A worker calls this first. It acts only on Linux: other systems would lower the priority of the whole process. */
export function lowerPriorityIfBackground(): void {
  if (!(workerData as WorkerOptions | undefined)?.isBackground || process.platform !== 'linux') return;
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it. Requests are then only a little slower.
    return;
  }
}
