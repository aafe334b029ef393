import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { resolveLinks } from '../links.js';
import { platform } from '../platform.js';

const MAX_POINTER_FILE = 100_000;

/**
 * Whether a folder's `.git` leads to the repository of some other folder. Git never makes such a thing, but an archive
 * may hold one, and would then show what that repository holds. A work tree or submodule that was moved is not foreign.
 */
export function isForeign(given: string): boolean {
  const folder = resolveLinks(given);
  const entry = join(folder, '.git');
  const store = resolveLinks(pointedAt(entry, /^gitdir: (.+)/, folder) ?? entry);
  if (platform.holds(folder, store)) {
    const parts = [
      pointedAt(join(store, 'commondir'), /(.+)/) ?? store,
      join(store, 'refs'),
      join(store, 'packed-refs'),
    ];
    return parts.some((part) => !platform.holds(folder, resolveLinks(part)));
  }
  const backLink = pointedAt(join(store, 'gitdir'), /(.+)/);
  const owner = backLink ? dirname(backLink) : pointedAt(join(store, 'config'), /^\s*worktree *= *"?([^"\r\n]+)/m);
  if (owner) return existsSync(join(owner, '.git')) && resolveLinks(owner) !== folder;
  return basename(store) === '.git' || /^\s*bare *= *true/m.test(textOf(join(store, 'config')));
}

function pointedAt(file: string, pattern: RegExp, base: string = dirname(file)): string | undefined {
  const path = pattern.exec(textOf(file))?.[1];
  return path && resolve(base, path.trim());
}

/** Empty for what git could not read either. */
function textOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_POINTER_FILE ? readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}
