import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GermaneError } from '@germane/core';
import { textOf } from './git-files.js';
import { resolveLinks } from './system/links.js';
import { platform } from './system/platform.js';

/** Whether git may be run in a folder. */
export function hasRepository(folder: string): boolean {
  return existsSync(join(folder, '.git')) && !leadsElsewhere(folder);
}

export function requireRepository(root: string): void {
  if (hasRepository(root)) return;
  if (existsSync(join(root, '.git'))) {
    const message = `The .git in ${root} leads to the repository of another folder, so it is not read.`;
    const remedy = 'Clone it, or in a copied work tree run `git worktree repair`.';
    throw new GermaneError('not-a-repository', message, remedy);
  }
  const remedy = 'Run this inside a repository, or give the change as a patch.';
  throw new GermaneError('not-a-repository', `${root} is not in a git repository.`, remedy);
}

/**
 * Whether a folder's `.git` leads to the repository of some other folder. Git never makes such a thing, but an archive
 * may hold one, and would then show what that repository holds. A work tree or submodule that was moved does not count.
 */
function leadsElsewhere(given: string): boolean {
  const folder = resolveLinks(given);
  const entry = join(folder, '.git');
  const gitFolder = resolveLinks(pointedAt(entry, /^gitdir: (.+)/, folder) ?? entry);
  if (platform.holds(folder, gitFolder)) {
    const parts = [
      pointedAt(join(gitFolder, 'commondir'), /(.+)/) ?? gitFolder,
      join(gitFolder, 'refs'),
      join(gitFolder, 'packed-refs'),
    ];
    return parts.some((part) => !platform.holds(folder, resolveLinks(part)));
  }
  const backLink = pointedAt(join(gitFolder, 'gitdir'), /(.+)/);
  const owner = backLink ? dirname(backLink) : pointedAt(join(gitFolder, 'config'), /^\s*worktree *= *"?([^"\r\n]+)/m);
  if (owner) return existsSync(join(owner, '.git')) && resolveLinks(owner) !== folder;
  return basename(gitFolder) === '.git' || /^\s*bare *= *true/m.test(textOf(join(gitFolder, 'config')));
}

function pointedAt(file: string, pattern: RegExp, base: string = dirname(file)): string | undefined {
  const path = pattern.exec(textOf(file))?.[1];
  return path && resolve(base, path.trim());
}
