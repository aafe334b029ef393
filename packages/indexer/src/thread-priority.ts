import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';

/** What a worker is started with. */
export interface WorkerManner {
  /** It gives way to the thread that serves requests. */
  readonly isBackground: boolean;
}

/** A worker calls this first. Elsewhere than on Linux, it would lower the priority of the whole process. */
export function takeOwnPriority(): void {
  if (!(workerData as WorkerManner | undefined)?.isBackground || process.platform !== 'linux') return;
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it. Requests are then only a little slower.
    return;
  }
}
