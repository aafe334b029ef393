export type { Database, Statement } from 'better-sqlite3';
export { openCacheDatabase, removeDatabase } from './cache-database.js';
export { CacheFile } from './cache-file.js';
export { createPrivately, isAttached } from './connection.js';
export { isBusy, isCorruption, storageFailure } from './errors.js';
export { withFileLock } from './file-lock.js';
export { isInUse } from './in-use.js';
