import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { codeOf, groupBy, sumOf } from '@germane/core';

/** In a workspace's cache folder. It holds the workspace's path, and is written at each use. */
export const ROOT_FILE = 'root';

/** What is deleted as one: a workspace's folder, or a shared database with its side files. */
export interface Holding {
  /** The folder, or the database. */
  readonly path: string;
  readonly files: readonly string[];
  readonly bytes: number;
  /** In milliseconds since 1970. */
  readonly lastUse: number;
}

export function workspaceFoldersIn(parent: string): string[] {
  const isOurs = (entry: Dirent): boolean => entry.isDirectory() && /-[\da-f]{12}$/.test(entry.name);
  return entriesOf(parent)
    .filter(isOurs)
    .map(({ name }) => join(parent, name));
}

export function workspaceHolding(folder: string): Holding {
  return holding(folder, filesIn(folder));
}

export function sharedHoldings(folder: string): Holding[] {
  const byDatabase = groupBy(filesIn(folder), (file) => /^.*\.db/s.exec(file)?.[0] ?? file);
  return [...byDatabase].filter(([path]) => path.endsWith('.db')).map(([path, files]) => holding(path, files));
}

/** Whether a folder's workspace no longer exists. One that cannot be reached may well exist. */
export function isOrphan(folder: string): boolean {
  const root = unlessMissing(() => readFileSync(join(folder, ROOT_FILE), 'utf8'));
  try {
    return !!root && !lstatSync(root);
  } catch (error) {
    return isMissing(error);
  }
}

function holding(path: string, files: readonly string[]): Holding {
  const lastUse = Math.max(0, ...files.map((file) => statsOf(file)?.mtimeMs ?? 0));
  return { path, files, bytes: sumOf(files, bytesOf), lastUse };
}

/** Of a file, or of all that a folder holds. Links are not followed. */
function bytesOf(path: string): number {
  const stats = statsOf(path);
  return stats?.isDirectory() ? sumOf(filesIn(path), bytesOf) : (stats?.size ?? 0);
}

function statsOf(path: string): Stats | undefined {
  return unlessMissing(() => lstatSync(path));
}

function filesIn(folder: string): string[] {
  return entriesOf(folder).map(({ name }) => join(folder, name));
}

function entriesOf(folder: string): Dirent[] {
  return unlessMissing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Another process may be deleting the same things. */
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
