import { parentPort } from 'node:worker_threads';
import { type ParseJob, parsePacked } from './parse-job.js';
import { lowerPriorityIfBackground } from './thread-priority.js';

lowerPriorityIfBackground();

// Jobs are answered in the order they came. One that throws ends the thread, whose parser may then be in any state.
let last = Promise.resolve();
parentPort?.on('message', (job: ParseJob) => {
  last = last.then(async () => parentPort?.postMessage(await parsePacked(job)));
});
