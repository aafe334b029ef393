import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { resolveLinks } from './links.js';
import { platform } from './platform.js';

export function isProgram(file: string): boolean {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether a path is in a folder as it is spelled, or is once links to it or to its own folder are followed. */
export function liesUnder(folder: string, path: string): boolean {
  return [path, resolveLinks(dirname(path)), resolveLinks(path)].some((spelling) => platform.holds(folder, spelling));
}
