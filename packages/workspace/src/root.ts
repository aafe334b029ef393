import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { folderOf, GermaneError } from '@germane/core';
import { platform, realPathOf, resolveLinks } from '@germane/git/internal';

/**
 * The real path of the nearest folder that has a `.git`, or else of the directory itself. A repository of dotfiles in the
 * home folder does not count, or every folder under it would be one workspace.
 */
export function findRoot(directory: string): string {
  const start = realPathOf(directory);
  if (!start || !statSync(start).isDirectory()) {
    throw new GermaneError('file-not-found', `There is no folder ${directory}.`, 'Name a folder that exists.');
  }
  return ancestry(start).find((folder) => existsSync(join(folder, '.git')) && !holdsHome(folder)) ?? start;
}

/** The home folder is full of private files that no rule could list, so neither it nor a folder above it is a workspace. */
export function refuseHomeFolder(root: string): void {
  if (!holdsHome(root)) return;
  throw new GermaneError(
    'usage',
    `${root} is not a project: it is your home folder, or holds it.`,
    "Name a project's folder, or start Germane in one.",
  );
}

function holdsHome(folder: string): boolean {
  return platform.holds(folder, resolveLinks(homedir()));
}

/** Node cannot start a worker in a working folder that was deleted, as a server's is when the project is cloned again. */
export function recoverWorkingFolder(root: string): void {
  if (!realPathOf('.') && existsSync(root)) process.chdir(root);
}

/** The path from the root to where a file really is. A link that leads out of the root keeps its own name. */
export function resolvedPath(root: string, absolute: string): string {
  const real = platform.between(resolveLinks(root), resolveLinks(resolve(absolute)));
  return platform.isInside(real) ? real : spelledPath(root, absolute);
}

/** The path from the root as the user wrote it: links that lead into the root are followed, and those inside it are not. */
export function spelledPath(root: string, absolute: string): string {
  const realRoot = resolveLinks(root);
  const target = resolve(absolute);
  const entrance = ancestry(target).findLast((folder) =>
    platform.isInside(platform.between(realRoot, resolveLinks(folder))),
  );
  return platform.between(realRoot, entrance ? join(resolveLinks(entrance), relative(entrance, target)) : target);
}

/** `a/b/c` gives `a/b`, `a` and the root. */
export function foldersAbove(path: string): string[] {
  return path === '' ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

export function pathIn(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

function ancestry(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestry(dirname(path))];
}
