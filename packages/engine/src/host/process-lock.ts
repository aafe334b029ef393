import { isBusy, openCacheDatabase } from '@germane/sqlite';

const WAIT_MS = 100;

/**
 * Takes a lock and returns the function that frees it, or undefined if another process still has it after a short wait.
 * The lock is a transaction on an empty database, so the system frees it however its holder ends.
 */
export function tryProcessLock(file: string): (() => void) | undefined {
  const database = openCacheDatabase(file, '');
  try {
    database.exec(`PRAGMA busy_timeout = ${WAIT_MS}; BEGIN IMMEDIATE`);
    return () => void database.close();
  } catch (error) {
    database.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}
