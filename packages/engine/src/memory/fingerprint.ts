import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '@germane/core';

/** What a workspace is recognized by when its path has changed, or when another folder has quoted its path. */
export interface Fingerprint {
  /** The folder's inode and time of creation, which a move within one disk keeps. An inode alone may be reused. */
  readonly identity?: string;
  /** When git made the repository, to the nanosecond. A move to another disk keeps it too, and so does `cp -a`. */
  readonly stamp?: string;
  /** For a repository: hashes of the address of `origin` and of the reflog's first entry. */
  readonly sources?: readonly string[];
  /** For any other folder: hashes of the first names in it. */
  readonly names?: readonly string[];
}

const MAX_NAMES = 40;

export function fingerprintOf(root: string): Fingerprint {
  const identity = identityOf(root);
  if (!existsSync(join(root, '.git'))) {
    const names = unlessFailed(() => readdirSync(root)) ?? [];
    return { identity, names: names.sort().slice(0, MAX_NAMES).map(shortHash) };
  }
  const read = (path: string): string | undefined => unlessFailed(() => readFileSync(join(root, path), 'utf8'));
  const origin = /^\[remote "origin"\][^[]*?^\s*url\s*=\s*(.*)/m.exec(read('.git/config') ?? '')?.[1];
  // In a linked work tree, `.git` is a file that names the repository.
  const sources = [origin, read('.git/logs/HEAD')?.split('\n', 1)[0], read('.git')];
  return { identity, stamp: stampOf(root), sources: sources.flatMap((text) => (text ? shortHash(text) : [])) };
}

/** Whether a folder could be a new clone or a restored backup of an earlier one. An unknown earlier one could be anything. */
export function isSameProject(earlier: Fingerprint, { sources = [], names = [] }: Fingerprint): boolean {
  if (earlier.sources) return earlier.sources.some((source) => sources.includes(source));
  const earlierNames = earlier.names ?? [];
  return earlierNames.filter((name) => names.includes(name)).length >= earlierNames.length / 2;
}

export function identityOf(folder: string): string | undefined {
  const stats = unlessFailed(() => statSync(folder, { bigint: true }));
  return stats?.birthtimeNs ? `${stats.ino}-${stats.birthtimeNs}` : undefined;
}

/** Git writes these files once. A time in whole seconds, as archives and images give, does not tell repositories apart. */
export function stampOf(root: string): string | undefined {
  const time = ['.git/description', '.git']
    .map((path) => unlessFailed(() => statSync(join(root, path), { bigint: true })))
    .find((stats) => stats?.isFile())?.mtimeNs;
  return time && time % 1_000_000_000n ? String(time) : undefined;
}

/** Undefined where the file system refuses. */
export function unlessFailed<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!codeOf(error)) throw error;
    return undefined;
  }
}

function shortHash(text: string): string {
  return hash('sha256', text).slice(0, 12);
}
