import { join } from 'node:path';
import { platform } from '@germane/workspace';
import type { FileWrite } from './plan.js';

/** One applied change, with all that it takes to reverse it. */
export interface Entry {
  readonly token: string;
  readonly writes: readonly FileWrite[];
  /** The folders that it made, the outermost first. */
  readonly folders: readonly string[];
}

/** Paths are stored from the root, and bytes as base64. */
interface Stored {
  readonly token: string;
  readonly files: readonly { path: string; oldPath?: string; mode?: number; before?: string; after?: string }[];
  readonly folders: readonly string[];
}

export function printEntry({ token, writes, folders }: Entry, root: string): string {
  const files = writes.map(({ path, oldPath, mode, before, after }) => ({
    path,
    oldPath,
    mode,
    before: before?.toString('base64'),
    after: after?.toString('base64'),
  }));
  const stored: Stored = {
    token,
    files,
    folders: folders.map((folder) => platform.between(root, folder)),
  };
  return JSON.stringify(stored);
}

/** Throws if the text is damaged. */
export function parseEntry(text: string, root: string): Entry {
  const { token, files, folders }: Stored = JSON.parse(text);
  if (!/^[0-9a-f]+$/.test(token)) throw new Error('its token is not valid');
  const inRoot = (path: string): string => {
    if (path === '' || !platform.isInside(path)) throw new Error('it has a path outside the workspace');
    return join(root, path);
  };
  const bytesOf = (data?: string): Buffer | undefined => (data === undefined ? undefined : Buffer.from(data, 'base64'));
  const writes = files.map((stored) => ({
    ...stored,
    file: inRoot(stored.path),
    before: bytesOf(stored.before),
    after: bytesOf(stored.after),
  }));
  return { token, writes, folders: folders.map(inRoot) };
}

/** The writes that undo the given ones. */
export function reversed(writes: readonly FileWrite[]): FileWrite[] {
  const movedTo = new Map(writes.map(({ path, oldPath }) => [oldPath, path]));
  return writes.map((write) => ({
    ...write,
    before: write.after,
    after: write.before,
    oldPath: movedTo.get(write.path),
  }));
}
