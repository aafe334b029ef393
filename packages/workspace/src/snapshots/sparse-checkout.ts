import { counted, folderOf, memoize } from '@germane/core';
import type { Disk } from '../gate/disk.js';
import { firstFew } from '../limits.js';

/** Says which tracked files a sparse checkout lacks. A folder that is wholly absent stands for its files. */
export function sparseWarning(absent: readonly string[], disk: Disk): string {
  const outermostAbsent: (folder: string) => string | undefined = memoize((folder) =>
    disk.isFolder(folder) ? undefined : (outermostAbsent(folderOf(folder)) ?? `${folder}/`),
  );
  const places = [...new Set(absent.map((path) => outermostAbsent(folderOf(path)) ?? path))];
  return `This sparse checkout lacks ${counted(absent.length, 'tracked file')}, so nothing in ${firstFew(places)} was looked at. \`git sparse-checkout add\` checks out more.`;
}
