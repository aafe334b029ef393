import { statSync, writeFileSync } from 'node:fs';
import { codeOf } from '@germane/core';
import Sqlite, { type Database } from 'better-sqlite3';

const BUSY_TIMEOUT_MS = 10_000;

const inodes = new WeakMap<Database, bigint | undefined>();

/** Opens a database, which is owner-only if new. SQLite gives its side files the same permissions. */
export function connect(file: string): Database {
  createPrivately(file);
  const database = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  inodes.set(database, inodeOf(file));
  return database;
}

/** Makes an empty, owner-only file, unless there is one. */
export function createPrivately(file: string): void {
  try {
    // Only a new file may be opened outside SQLite: closing any descriptor drops the process's POSIX locks.
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** SQLite opens the side files at the first read, so that happens here, while they are known to belong to the file. */
export function connectReader(file: string): Database {
  const database = new Sqlite(file, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    database.pragma('user_version');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** False once the file behind a connection was deleted, or replaced by another process. */
export function isAttached(database: Database): boolean {
  return inodeOf(database.name) === inodes.get(database);
}

function inodeOf(file: string): bigint | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
}
