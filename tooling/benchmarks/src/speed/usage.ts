// Loaded into every Node process of a measured command, to record what it used.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

/** A child that is killed gets no `exit` event, so usage is also recorded at this interval. */
const INTERVAL_MS = 200;

const { USAGE_FOLDER } = process.env;
if (USAGE_FOLDER && isMainThread) {
  const record = (): void =>
    writeFileSync(join(USAGE_FOLDER, `${process.pid}`), JSON.stringify(process.resourceUsage()));
  setInterval(record, INTERVAL_MS).unref();
  process.on('exit', record);
}
