export type { Database, Statement } from 'better-sqlite3';
export { openCacheDatabase, removeDatabase } from './cache-database.js';
export { CacheFile } from './cache-file.js';
export { isAttached } from './connection.js';
export { isBusy, isCorruption, storageFailure } from './errors.js';
export { withFileLock } from './file-lock.js';
