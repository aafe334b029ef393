import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, type Folders } from '@germane/core';

type Workspace = Pick<Folders, 'root' | 'workspaceData'>;

/** Two lines: the identity of the workspace's folder, and its path. */
const LABEL = 'workspace';

/** A data folder is named for its workspace's path. After a move or a rename, this gives it the new name. */
export function followMove({ root, workspaceData }: Workspace): void {
  if (existsSync(workspaceData)) return;
  const parent = dirname(workspaceData);
  const identity = identityOf(root);
  const former = unlessFailed(() => readdirSync(parent))?.find((name) => {
    const [labelled, oldRoot = ''] = labelOf(join(parent, name))?.split('\n') ?? [];
    // One folder may be mounted in two places.
    return identity !== undefined && labelled === identity && identityOf(oldRoot) !== identity;
  });
  if (former) unlessFailed(() => renameSync(join(parent, former), workspaceData));
}

/** Notes whose data this is, if there is any. */
export function labelData({ root, workspaceData }: Workspace): void {
  const label = `${identityOf(root)}\n${root}\n`;
  if (existsSync(root) && labelOf(workspaceData) !== label)
    unlessFailed(() => writeFileSync(join(workspaceData, LABEL), label, { mode: 0o600 }));
}

function labelOf(folder: string): string | undefined {
  return unlessFailed(() => readFileSync(join(folder, LABEL), 'utf8'));
}

/** What a move within one disk keeps. An inode alone may be used again by a new folder. */
function identityOf(folder: string): string | undefined {
  const stats = unlessFailed(() => statSync(folder, { bigint: true }));
  return stats?.birthtimeNs ? `${stats.ino}-${stats.birthtimeNs}` : undefined;
}

/** All of this is a convenience: where the disk refuses, the data stays where it was. */
function unlessFailed<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!codeOf(error)) throw error;
    return undefined;
  }
}
