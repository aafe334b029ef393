import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { GermaneError } from '@germane/core';
import { findRoot, platform } from '@germane/workspace';
import { refuseHomeFolder } from '@germane/workspace/internal';
import type { Places } from '../host/places.js';

/**
 * The roots of the other repositories to read. A folder that was named for this run must be usable. One from the settings
 * only warns, since that list serves every workspace.
 */
export function otherRoots(
  places: Places,
  named: readonly string[],
  fromSettings: readonly string[],
): { roots: string[]; warnings: string[] } {
  const roots = named.map((folder) => rootOf(places.absolute(folder), places));
  const warnings: string[] = [];
  for (const folder of fromSettings) {
    try {
      roots.push(rootOf(resolve(dirname(places.userSettings), folder.replace(/^~(?=[/\\])/, homedir)), places));
    } catch (error) {
      if (!(error instanceof GermaneError)) throw error;
      warnings.push(`A repository in context.otherRepositories is not read: ${error.message}`);
    }
  }
  return { roots: [...new Set(roots)].filter((root) => root !== places.root), warnings };
}

function rootOf(folder: string, { root: own }: Places): string {
  const root = findRoot(folder);
  refuseHomeFolder(root);
  // Its gate would let through what the workspace's own withholds.
  if (root !== own && platform.holds(root, own))
    throw new GermaneError('usage', `${root} holds this workspace.`, 'Name a repository beside it or inside it.');
  return root;
}
