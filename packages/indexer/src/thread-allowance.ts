import { existsSync, readFileSync } from 'node:fs';

const LIMITS = '/proc/self/limits';
/** Open files: what a resident host needs without threads, and what a thread adds while it loads its modules. */
const FILES = { own: 64, perThread: 24 };

/** How many threads the limit on open files has room for. Where the system does not say, a failed start tells. */
export function threadAllowance(): number {
  const [, limit] = /^Max open files +(\d+)/m.exec(existsSync(LIMITS) ? readFileSync(LIMITS, 'utf8') : '') ?? [];
  return limit ? Math.max(0, Math.floor((Number(limit) - FILES.own) / FILES.perThread)) : Number.POSITIVE_INFINITY;
}
