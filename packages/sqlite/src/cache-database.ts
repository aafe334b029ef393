import { createHash } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '@germane/core';
import type { Database } from 'better-sqlite3';
import { connect } from './connection.js';
import { isCorruption, storageFailure } from './errors.js';
import { withFileLock } from './file-lock.js';

/**
 * Opens a database whose content can be rebuilt. One that is corrupt, or was made from another `schema`, is replaced by
 * an empty one. Damage deep in a file shows only when a query meets it: then close, `removeDatabase` and open again.
 */
export function openCacheDatabase(file: string, schema: string): Database {
  try {
    const database = withCacheLock(file, () => openIfCurrent(file, schema) ?? create(file, schema));
    // In WAL mode a power cut may then lose the last commits, but cannot damage the file.
    return database.exec('PRAGMA synchronous = NORMAL');
  } catch (error) {
    const isMistakeInSchema = codeOf(error) === 'SQLITE_ERROR';
    throw isMistakeInSchema ? error : storageFailure(file, error);
  }
}

/** Deletes a database with its side files. It need not exist. */
export function removeDatabase(file: string): void {
  try {
    withCacheLock(file, () => removeFiles(file));
  } catch (error) {
    throw storageFailure(file, error);
  }
}

/** A lock that is held to open or delete a database. Without it, one process could pair a file with another's side files. */
export function withCacheLock<T>(file: string, work: () => T): T {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  return withFileLock(`${file}-lock`, work);
}

function removeFiles(file: string): void {
  // The main file goes last, so that a new database is never opened with the old one's write-ahead log.
  for (const suffix of ['-wal', '-shm', '-journal', '']) rmSync(file + suffix, { force: true });
}

function openIfCurrent(file: string, schema: string): Database | undefined {
  const database = connect(file);
  let isCurrent = false;
  try {
    database.prepare('SELECT 1 FROM sqlite_schema').get();
    isCurrent = database.pragma('user_version', { simple: true }) === fingerprintOf(schema);
  } catch (error) {
    if (!isCorruption(error)) throw error;
  } finally {
    if (!isCurrent) database.close();
  }
  return isCurrent ? database : undefined;
}

function create(file: string, schema: string): Database {
  removeFiles(file);
  const database = connect(file);
  try {
    // Most rows are whole files or blocks, and every page costs a call to the system.
    database.pragma('page_size = 16384');
    database.pragma('journal_mode = WAL');
    database.transaction(() => database.exec(schema).pragma(`user_version = ${fingerprintOf(schema)}`)).immediate();
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Never 0, which is the `user_version` of an empty file. */
function fingerprintOf(schema: string): number {
  return createHash('sha256').update(schema).digest().readInt32BE() || 1;
}
