import { posix } from 'node:path';
import { folderOf } from '@germane/core';

/** Joins and normalises. The root is the empty string. */
export function join(...parts: string[]): string {
  const plain = parts.filter(Boolean).join('/');
  if (!/(?:^|\/)\.{0,2}(?:\/|$)/.test(plain)) return plain;
  const path = posix.join('.', ...parts).replace(/\/$/, '');
  return path === '.' ? '' : path;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The folder itself, then each one above it, to the root. */
export function upwards(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...upwards(folderOf(folder))];
}

/** The path that shares most folders with `from`; among those, the shortest. */
export function nearest(paths: readonly string[], from: string): string | undefined {
  const folders = upwards(folderOf(from));
  const distance = (path: string): number => folders.findIndex((folder) => !folder || path.startsWith(`${folder}/`));
  return paths.toSorted((a, b) => distance(a) - distance(b) || a.length - b.length)[0];
}

/** How many folders two files' paths have in common, from the root down. */
export function sharedFolders(a: { path: string }, b: { path: string }): number {
  let folders = 0;
  for (let i = 0; i < a.path.length && a.path[i] === b.path[i]; i++) if (a.path[i] === '/') folders++;
  return folders;
}
