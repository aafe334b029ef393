import { codeOf } from '@germane/core';
import Sqlite, { type Database } from 'better-sqlite3';
import { isBusy, isCorruption } from './errors.js';

/** Whether any process has a cache database open. Each connection in WAL mode holds a lock, which dies with it. */
export function isInUse(file: string): boolean {
  let database: Database | undefined;
  try {
    database = new Sqlite(file, { fileMustExist: true, timeout: 0 });
    database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    if (isCorruption(error) || codeOf(error) === 'SQLITE_CANTOPEN') return false;
    throw error;
  } finally {
    database?.close();
  }
}
