import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync, type Stats } from 'node:fs';
import { codeOf, folderOf, memoize } from '@germane/core';
import { platform, resolveLinks } from '@germane/git/internal';
import { decodeText } from '../text/plain-text.js';
import { sizeRefusal } from './content.js';
import { BINARY, FOLDER, isRefusal, LINK, MISSING, type Refusal, refusalFor, SPECIAL } from './refusal.js';

/**
 * The regular files under a root, never reached through a link. It remembers folders, so it serves one request.
 * The calls are synchronous because thousands of small ones are several times quicker that way.
 */
export class Disk {
  constructor(readonly root: string) {}

  /** Refuses all but a regular file of a size that the gate takes. */
  stat(path: string): Stats | Refusal {
    const stats = this.folderRefusal(folderOf(path)) ?? lstat(`${this.root}/${path}`);
    if (stats === MISSING && path.includes('\uFFFD'))
      return { skipped: 'unreadable', reason: 'has a name that is not UTF-8' };
    if (isRefusal(stats)) return stats;
    return stats.isSymbolicLink() ? this.linkRefusal(path) : (fileRefusal(path, stats) ?? stats);
  }

  read(path: string): Buffer | Refusal {
    const stats = this.stat(path);
    return isRefusal(stats) ? stats : readRegularFile(`${this.root}/${path}`);
  }

  isFolder(path: string): boolean {
    return path === '' || this.stat(path) === FOLDER;
  }

  /** A settings file's text, perhaps through a link that stays in the root. It is not masked. */
  settings(path: string): string | Refusal {
    const direct = this.read(path);
    const isLink = isRefusal(direct) && direct.skipped === 'link';
    const bytes = isLink && platform.isInside(this.targetOf(path)) ? this.read(this.targetOf(path)) : direct;
    return isRefusal(bytes) ? bytes : (decodeText(bytes)?.text ?? BINARY);
  }

  private readonly folderRefusal: (folder: string) => Refusal | undefined = memoize((folder) => {
    if (folder === '') return undefined;
    const stats = this.folderRefusal(folderOf(folder)) ?? lstat(`${this.root}/${folder}`);
    if (isRefusal(stats)) return stats;
    return stats.isSymbolicLink() ? { ...LINK, reason: `lies behind the symbolic link ${folder}` } : undefined;
  });

  private targetOf(path: string): string {
    return platform.between(resolveLinks(this.root), resolveLinks(`${this.root}/${path}`));
  }

  private linkRefusal(path: string): Refusal {
    const target = this.targetOf(path);
    if (target === path) return { ...LINK, reason: 'is a symbolic link that leads nowhere' };
    return {
      ...LINK,
      reason: `is a symbolic link ${platform.isInside(target) ? `to ${target || '.'}` : 'that leaves the workspace'}`,
    };
  }
}

/** Under a low limit, threads that are loading their code can use up every file handle for a moment. */
const HANDLE_WAITS = 100;
const HANDLE_WAIT_MS = 10;

export function readRegularFile(absolute: string, waits: number = HANDLE_WAITS): Buffer | Refusal {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe waits for a writer.
    descriptor = openSync(absolute, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    return fileRefusal(absolute, fstatSync(descriptor)) ?? readFileSync(descriptor);
  } catch (error) {
    if (codeOf(error) !== 'EMFILE' || waits === 0) return refusalFor(error);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HANDLE_WAIT_MS);
    return readRegularFile(absolute, waits - 1);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function fileRefusal(path: string, stats: Stats): Refusal | undefined {
  if (stats.isFile()) return sizeRefusal(path, stats.size);
  return stats.isDirectory() ? FOLDER : SPECIAL;
}

function lstat(absolute: string): Stats | Refusal {
  try {
    return lstatSync(absolute, { throwIfNoEntry: false }) ?? MISSING;
  } catch (error) {
    return refusalFor(error);
  }
}
