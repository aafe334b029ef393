import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { codeOf, groupBy, sumOf } from '@germane/core';

/** A file in each workspace's cache folder. It holds the workspace's path, and is rewritten at each use. */
export const ROOT_FILE = 'root';

/** The unit of eviction: a workspace's folder, or a shared database with the files beside it, such as its WAL. */
export interface CacheEntry {
  /** The folder, or the database. */
  readonly path: string;
  readonly files: readonly string[];
  readonly bytes: number;
  /** In milliseconds since 1970. */
  readonly lastUse: number;
}

export function workspaceFoldersIn(parent: string): string[] {
  const isOurs = (entry: Dirent): boolean => entry.isDirectory() && /-[\da-f]{12}$/.test(entry.name);
  return direntsOf(parent)
    .filter(isOurs)
    .map(({ name }) => join(parent, name));
}

export function workspaceEntry(folder: string): CacheEntry {
  return entryOf(folder, filesIn(folder));
}

export function sharedEntries(folder: string): CacheEntry[] {
  const byDatabase = groupBy(filesIn(folder), (file) => /^.*\.db/s.exec(file)?.[0] ?? file);
  return [...byDatabase].filter(([path]) => path.endsWith('.db')).map(([path, files]) => entryOf(path, files));
}

/** Whether a folder's workspace no longer exists. One that is merely unreachable does not count. */
export function isOrphan(folder: string): boolean {
  const root = unlessMissing(() => readFileSync(join(folder, ROOT_FILE), 'utf8'));
  try {
    return !!root && !lstatSync(root);
  } catch (error) {
    return isMissing(error);
  }
}

function entryOf(path: string, files: readonly string[]): CacheEntry {
  const lastUse = Math.max(0, ...files.map((file) => statsOf(file)?.mtimeMs ?? 0));
  return { path, files, bytes: sumOf(files, bytesOf), lastUse };
}

/** The size of a file, or of everything in a folder. Links are not followed. */
function bytesOf(path: string): number {
  const stats = statsOf(path);
  return stats?.isDirectory() ? sumOf(filesIn(path), bytesOf) : (stats?.size ?? 0);
}

function statsOf(path: string): Stats | undefined {
  return unlessMissing(() => lstatSync(path));
}

function filesIn(folder: string): string[] {
  return direntsOf(folder).map(({ name }) => join(folder, name));
}

function direntsOf(folder: string): Dirent[] {
  return unlessMissing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Undefined if the file is missing, since another process may be sweeping at the same time. */
export function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}
