import { isUtf8 } from 'node:buffer';
import { lstatSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type ChangedPath, quotePath } from '@germane/changes/internal';
import {
  formatOf,
  type Git,
  LINK_MODE,
  objectId,
  type RawChange,
  type RunOptions,
  SUBMODULE_MODE,
} from '@germane/git/internal';
import { readRegularFile } from '../gate/disk.js';
import { isRefusal, SUBMODULE } from '../gate/refusal.js';

/** A change, perhaps with the reason why its two versions cannot be compared. */
export type JudgedChange = RawChange & { readonly withheld?: string };

export function changedPathOf(change: JudgedChange): ChangedPath {
  const isSubmodule = change.mode === SUBMODULE_MODE || change.oldMode === SUBMODULE_MODE;
  if (change.withheld) return { ...describe(change), withheld: change.withheld, withheldAs: 'unreadable' };
  return isSubmodule ? { ...describe(change), withheld: SUBMODULE.reason, withheldAs: 'link' } : describe(change);
}

function describe({ status, oldPath, path, oldMode, mode }: RawChange): ChangedPath {
  if (status === 'A') return { path, change: 'added' };
  if (status === 'D') return { path, change: 'deleted' };
  if (status === 'U')
    return { path, change: 'modified', withheld: 'has unresolved merge conflicts', withheldAs: 'conflict' };
  const modes = oldMode === mode ? {} : { modes: { before: oldMode, after: mode } };
  return status === 'R' ? { path, oldPath, change: 'renamed', ...modes } : { path, change: 'modified', ...modes };
}

/**
 * Drops the files whose time changed but whose content did not. `git diff` would refresh the index for that, taking its lock.
 * `hashOf` gives the hash of the bytes on disk; git's own may differ, as it converts line endings first.
 */
export async function withoutTouched(
  changes: readonly RawChange[],
  hashOf: (path: string) => string | undefined,
  git: Git,
  options: RunOptions & { readonly folder: string },
): Promise<RawChange[]> {
  const isUnsure = ({ status, mode, oldMode, hash }: RawChange): boolean =>
    status === 'M' && mode === oldMode && mode !== SUBMODULE_MODE && /^0+$/.test(hash);
  const onDisk = ({ path, mode, oldHash }: RawChange): string | undefined =>
    mode === LINK_MODE ? linkHash(join(options.folder, path), oldHash) : hashOf(path);
  const differing = changes.filter((change) => !isUnsure(change) || onDisk(change) !== change.oldHash);
  const needsGit = ({ path }: RawChange): boolean => {
    const file = join(options.folder, path);
    // Git would wait for ever on a named pipe. A file that the gate refuses has no hash to compare.
    return Boolean(lstatSync(file, { throwIfNoEntry: false })?.isFile()) && (!hashOf(path) || mayBeConverted(file));
  };
  const unsure = differing.filter((change) => isUnsure(change) && needsGit(change));
  if (unsure.length === 0) return differing;
  const input = unsure.map(({ path }) => `${quotePath(path)}\n`).join('');
  // Git stops at a file that it cannot read. That one and those after it then count as changed.
  const converted = (await git.run(['hash-object', '--stdin-paths'], { ...options, input, accept: [128] })).split('\n');
  const same = new Set(unsure.filter(({ oldHash }, i) => converted[i] === oldHash));
  return differing.filter((change) => !same.has(change));
}

/** Git converts line endings, encodings and `$Id$`. */
function mayBeConverted(file: string): boolean {
  const bytes = readRegularFile(file);
  return isRefusal(bytes) || !isUtf8(bytes) || ['\r', '\0', '$Id'].some((mark) => bytes.includes(mark));
}

function linkHash(link: string, likeHash: string): string | undefined {
  try {
    return objectId('blob', readlinkSync(link, 'buffer'), formatOf(likeHash));
  } catch {
    return undefined;
  }
}
