import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  realpathSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, messageOf } from '@germane/core';
import { BY_HAND, refusal } from './refusal.js';

/** Undefined if nothing exists at the path. */
export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Whether a file has exactly these bytes, or is absent if `bytes` is undefined. False behind a symbolic link. */
export function holds(file: string, bytes: Buffer | undefined): boolean {
  const stats = statOf(file);
  if (isBehindLink(file)) return false;
  if (!stats || !bytes) return !stats && !bytes;
  return stats.isFile() && stats.size === bytes.length && readFileSync(file).equals(bytes);
}

/** The folders that must be made for a file, the outermost first. */
export function missingFolders(file: string): string[] {
  const folder = dirname(file);
  return statOf(folder) ? [] : [...missingFolders(folder), folder];
}

function nearestFolder(file: string): string {
  return dirname(missingFolders(file)[0] ?? file);
}

export function isBehindLink(file: string): boolean {
  const folder = nearestFolder(file);
  return statOf(folder)?.isSymbolicLink() || realpathSync(folder) !== folder;
}

/** Refuses a file that cannot be replaced, removed or made. */
export function checkWritable(path: string, file: string): void {
  const [stats, folder] = [statOf(file), nearestFolder(file)];
  if (stats?.isSymbolicLink() || isBehindLink(file)) throw refusal(path, 'lies behind a symbolic link', BY_HAND);
  if (!statOf(folder)?.isDirectory()) throw refusal(path, 'has a file in the place of its folder', 'Check the path.');
  // The mode is looked at too, since the superuser may write to anything.
  if (stats && (stats.mode & 0o222) === 0) throw refusal(path, 'is read-only', 'Make it writable.');
  try {
    if (stats) accessSync(file, constants.R_OK | constants.W_OK);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw refusal(path, `cannot be written (${messageOf(error)})`, 'Check its permissions, and those of its folder.');
  }
}

export interface Ownership {
  readonly mode: number;
  readonly uid?: number;
  readonly gid?: number;
}

/** Makes a new file and waits for the disk. Its mode is exactly `like`'s, or else `mode` less the umask. */
export function writeDurably(file: string, bytes: Uint8Array | string, mode: number, like?: Ownership): void {
  const descriptor = openSync(file, 'wx', mode);
  try {
    writeFileSync(descriptor, bytes);
    if (like) {
      const own = fstatSync(descriptor);
      const { uid = own.uid, gid = own.gid } = like;
      if (own.uid !== uid || own.gid !== gid) fchownSync(descriptor, uid, gid);
      fchmodSync(descriptor, like.mode & 0o7777);
    }
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a rename or a removal durable. Windows and some network file systems cannot, and their errors are ignored. */
export function syncFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, 'r');
    fsyncSync(descriptor);
  } catch (error) {
    if (!/^(?:EISDIR|EPERM|EINVAL|ENOTSUP)$/.test(codeOf(error) ?? '')) throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
