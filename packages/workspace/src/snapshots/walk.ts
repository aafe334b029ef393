import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasRepository } from '@germane/git/internal';
import type { Disk } from '../gate/disk.js';
import { IgnoreRules } from '../gate/ignore-rules.js';
import { type Refusal, refusalFor } from '../gate/refusal.js';
import { checkFileCount } from '../limits.js';
import { pathIn } from '../root.js';

/**
 * Lists a folder without git's help, by its `.gitignore` files. A folder that cannot be listed has a refusal.
 * Given `repositories`, it adds to that list each repository that it meets, and does not enter it.
 */
export function walk(disk: Disk, start: string, repositories?: string[]): Map<string, Refusal | undefined> {
  const rules = new IgnoreRules(disk, '.gitignore');
  const found = new Map<string, Refusal | undefined>();
  const folders = [start];
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(join(disk.root, folder), { withFileTypes: true })) {
        const path = pathIn(folder, entry.name);
        if (NEVER_ENTERED.has(entry.name) || rules.refusal(entry.isDirectory() ? `${path}/` : path)) continue;
        if (!entry.isDirectory()) found.set(path, undefined);
        else if (repositories && hasRepository(join(disk.root, path))) repositories.push(path);
        else folders.push(path);
      }
    } catch (error) {
      found.set(folder || '.', refusalFor(error));
    }
    checkFileCount(found.size);
  }
  return found;
}

const NEVER_ENTERED = new Set(['.git', '.hg', '.svn', '.jj', 'node_modules']);
