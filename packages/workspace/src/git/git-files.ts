import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readRegularFile } from '../gate/disk.js';
import { isRefusal } from '../gate/refusal.js';

/**
 * Git's own files, looked at only for HEAD's commit and to learn whether an earlier answer of git's still holds. Starting git takes some
 * milliseconds, which is much of a resident host's time for a request.
 */
export class GitFiles {
  private readonly own: string;
  /** What all of a repository's work trees share. */
  private readonly common: string;

  constructor(private readonly root: string) {
    const [, elsewhere = '.git'] = /^gitdir: (.*)/.exec(textOf(join(root, '.git'))) ?? [];
    this.own = resolve(root, elsewhere);
    this.common = resolve(this.own, textOf(join(this.own, 'commondir')));
  }

  /** Changes whenever the list of tracked files may have. */
  get indexStamp(): string {
    return stampOf(join(this.own, 'index'));
  }

  /** Changes whenever the repository's settings or own ignore rules may have, and when it is cloned again. */
  get setupStamp(): string {
    return [this.root, join(this.common, 'config'), join(this.common, 'info/exclude')].map(stampOf).join();
  }

  /** Changes whenever a shallow clone gains or loses history. */
  get depthStamp(): string {
    return stampOf(join(this.common, 'shallow'));
  }

  /** HEAD's commit, or else a text that changes whenever that may. There is none with a reftable. */
  get headStamp(): string | undefined {
    const head = textOf(join(this.own, 'HEAD'));
    const branch = /^ref: (refs\/heads\/[^.].*)/.exec(head)?.[1];
    const id = branch ? textOf(join(this.common, branch)) : head;
    if (/^[\da-f]{40,64}$/.test(id)) return id;
    return branch && !id ? `${branch} ${stampOf(join(this.common, 'packed-refs'))}` : undefined;
  }
}

/** A folder's shows only that it was replaced. */
export function stampOf(file: string): string {
  try {
    const stats = lstatSync(file);
    return stats.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  } catch {
    return '';
  }
}

function textOf(file: string): string {
  const bytes = readRegularFile(file);
  return isRefusal(bytes) ? '' : bytes.toString().trim();
}
