import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const MAX_BYTES = 100_000;

/**
 * Reads the files in `.git` directly, to find HEAD's commit and to tell whether an earlier answer from git still holds.
 * Starting git takes some milliseconds, which is much of a resident host's time for a request.
 */
export class GitFiles {
  private readonly own: string;
  /** What all of a repository's work trees share. */
  private readonly common: string;

  constructor(private readonly root: string) {
    this.own = gitFolderOf(root);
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

  /** HEAD's commit, or else a text that changes whenever HEAD may have moved. Undefined if refs are stored in a reftable. */
  get headStamp(): string | undefined {
    const head = textOf(join(this.own, 'HEAD'));
    const branch = /^ref: (refs\/heads\/[^.].*)/.exec(head)?.[1];
    const id = branch ? textOf(join(this.common, branch)) : head;
    if (/^[\da-f]{40,64}$/.test(id)) return id;
    return branch && !id ? `${branch} ${stampOf(join(this.common, 'packed-refs'))}` : undefined;
  }
}

/** A text that changes when a file is written, or when a folder is replaced. */
function stampOf(file: string): string {
  try {
    const stats = lstatSync(file);
    return stats.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  } catch {
    return '';
  }
}

/** The text of one of git's small files, or the empty string if it cannot be read. */
export function textOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_BYTES ? readFileSync(file, 'utf8').trim() : '';
  } catch {
    return '';
  }
}

/** Where git keeps a work tree's index and HEAD. For a linked work tree or a submodule, `.git` is a file that names it. */
export function gitFolderOf(root: string): string {
  const [, elsewhere = '.git'] = /^gitdir: (.*)/.exec(textOf(join(root, '.git'))) ?? [];
  return resolve(root, elsewhere);
}
