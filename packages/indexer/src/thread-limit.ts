import { existsSync, readFileSync } from 'node:fs';

const LIMITS = '/proc/self/limits';
/** How many files a resident host has open without threads, and how many more a thread opens to load its modules. */
const FILES = { own: 64, perThread: 24 };

/** How many threads the limit on open files has room for. Unlimited where the system does not report one. */
export function maxThreads(): number {
  const [, limit] = /^Max open files +(\d+)/m.exec(existsSync(LIMITS) ? readFileSync(LIMITS, 'utf8') : '') ?? [];
  return limit ? Math.max(0, Math.floor((Number(limit) - FILES.own) / FILES.perThread)) : Number.POSITIVE_INFINITY;
}
