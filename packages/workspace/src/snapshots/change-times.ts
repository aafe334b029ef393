import { existsSync, lstatSync, readdirSync } from 'node:fs';
import type { Snapshot } from '@germane/core';
import { foldersAbove, pathIn } from '../root.js';

/** File systems round times, FAT to two seconds. A file changed this recently could change again and keep its time. */
export const RACY_MS = 2000;
/** A tree with no listed file and more folders than this is taken to be ignored, as `node_modules` is, and is not checked. */
const MAX_UNLISTED_FOLDERS = 20;
const GIT_FILES = ['.git/index', '.git/info/exclude'];

/**
 * Returns a test of whether a work tree still has the files of its snapshot, without starting git. A file's change time shows
 * an edit, and a folder's shows a new or deleted entry. `since` is a time before the snapshot was begun. The test says
 * nothing of the snapshot's commit.
 */
export function changeTimeCheck(root: string, { files, skipped }: Snapshot, since: number): () => boolean {
  const listed = [...files.keys(), ...skipped.map(({ path }) => path)];
  const folders = new Set(['', ...listed.flatMap(foldersAbove)]);
  const unlisted = [...folders].flatMap((folder) => unlistedIn(root, folder, folders));
  const repositories = [...folders].filter((folder) => existsSync(`${root}/${folder}/.git`));
  const gitFiles = ['', ...repositories].flatMap((folder) => GIT_FILES.map((file) => pathIn(folder, file)));
  const stamps = [...listed, ...folders, ...unlisted, ...gitFiles].map((path) => {
    const absolute = `${root}/${path}`;
    return [absolute, changeTimeOf(absolute)] as const;
  });
  const isSettled = stamps.every(([, time]) => time < since - RACY_MS);
  return () => isSettled && stamps.every(([absolute, time]) => changeTimeOf(absolute) === time);
}

/** Whether none of the files or folders has changed after `since`, or so shortly before that a change could hide. */
export function areSettled(root: string, paths: readonly string[], since: number): boolean {
  return paths.every((path) => changeTimeOf(`${root}/${path}`) < since - RACY_MS);
}

/** The unlisted paths that still matter: an empty folder may gain a file, and an ignore file may ignore itself. */
function unlistedIn(root: string, folder: string, listed: ReadonlySet<string>): string[] {
  const { files, folders } = entriesOf(root, folder);
  const trees = folders
    .filter((path) => !listed.has(path))
    .flatMap((top) => {
      const found = [top];
      for (const path of found) if (found.length <= MAX_UNLISTED_FOLDERS) found.push(...entriesOf(root, path).folders);
      return found.length <= MAX_UNLISTED_FOLDERS ? found : [top];
    });
  return [...files.filter((path) => path.endsWith('ignore')), ...trees];
}

function entriesOf(root: string, folder: string): { files: string[]; folders: string[] } {
  try {
    const entries = readdirSync(`${root}/${folder}`, { withFileTypes: true }).filter(({ name }) => name !== '.git');
    const paths = (isFolder: boolean): string[] =>
      entries.filter((entry) => entry.isDirectory() === isFolder).map(({ name }) => pathIn(folder, name));
    return { files: paths(false), folders: paths(true) };
  } catch {
    return { files: [], folders: [] };
  }
}

/** Zero for what is not there. */
function changeTimeOf(absolute: string): number {
  try {
    return lstatSync(absolute, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  } catch {
    return 0;
  }
}
