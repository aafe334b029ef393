import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GermaneError, messageOf } from '@germane/core';
import { holds, isBehindLink, missingFolders, statOf, syncFolder, writeDurably } from './disk.js';
import type { FileWrite } from './plan.js';
import { refusal } from './refusal.js';

interface Staged extends FileWrite {
  /** Copies of the new and the old bytes, beside the file. */
  readonly next: string;
  readonly previous: string;
}

/** Names the copies of one change, so that they can be found after a crash. */
export function newToken(): string {
  return randomBytes(6).toString('hex');
}

/**
 * Changes every file or none. Both versions of each are first written beside it, so a full disk is found out before
 * anything changes, and going back needs no room. It never yields, so no signal handler can come between two files.
 * Only the `Journal` protects against the process being killed.
 */
export function writeAll(writes: readonly FileWrite[], token: string = newToken()): void {
  const staged = withCopies(writes, token);
  const made: string[] = [];
  const replaced: Staged[] = [];
  try {
    for (const folder of foldersToMake(writes)) {
      mkdirSync(folder);
      made.push(folder);
    }
    for (const write of staged) stage(write);
    // Removals come last, so that a renamed file always exists under at least one of its names.
    for (const write of staged.toSorted((a, b) => Number(!a.after) - Number(!b.after))) {
      if (!holds(write.file, write.before)) throw refusal(write.path, 'has just changed', 'Try again.');
      if (write.after) renameSync(write.next, write.file);
      else renameSync(write.file, write.previous);
      replaced.push(write);
    }
  } catch (cause) {
    for (const { previous, file, before } of replaced) {
      if (before) renameSync(previous, file);
      else rmSync(file);
    }
    removeCopies(writes, token);
    removeEmptyFolders(made);
    if (cause instanceof GermaneError) throw cause;
    const message = `A file could not be written (${messageOf(cause)}), so nothing was changed.`;
    throw new GermaneError('storage-failed', message, 'Check the free space and the permissions.', { cause });
  }
  removeCopies(writes, token);
  for (const folder of new Set([...writes.map(({ file }) => file), ...made].map(dirname))) syncFolder(folder);
}

/** The outermost first. */
export function foldersToMake(writes: readonly FileWrite[]): string[] {
  return [...new Set(writes.flatMap(({ file, after }) => (after ? missingFolders(file) : [])))];
}

export function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of folders.toReversed()) if (entriesOf(folder)?.length === 0) rmdirSync(folder);
}

/** Removes whatever copies a change has left beside its files. */
export function removeCopies(writes: readonly FileWrite[], token: string): void {
  for (const folder of new Set(writes.map(({ file }) => dirname(file)))) {
    for (const name of entriesOf(folder) ?? []) if (name.startsWith(`.germane-${token}-`)) rmSync(join(folder, name));
  }
}

function entriesOf(folder: string): string[] | undefined {
  return statOf(folder)?.isDirectory() && !isBehindLink(folder) ? readdirSync(folder) : undefined;
}

function withCopies(writes: readonly FileWrite[], token: string): Staged[] {
  return writes.map((write, i) => {
    const stem = join(dirname(write.file), `.germane-${token}-${i}`);
    return { ...write, next: `${stem}.new`, previous: `${stem}.old` };
  });
}

function stage({ file, before, after, next, previous, mode, executable }: Staged): void {
  if (!after) return;
  const like = (before && statOf(file)) ?? (mode === undefined ? undefined : { mode });
  writeDurably(next, after, like ? 0o600 : executable ? 0o777 : 0o666, like);
  if (before) writeDurably(previous, before, 0o600, like);
}
