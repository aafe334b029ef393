// Loaded into every Node process of a measured command, to record what it used.
import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const { USAGE_FILE } = process.env;
if (USAGE_FILE && isMainThread)
  process.on('exit', () => appendFileSync(USAGE_FILE, `${JSON.stringify(process.resourceUsage())}\n`));
