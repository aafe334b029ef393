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

/** Whether a path is inside a folder, as it is written or after following links in its parent or in the whole of it. */
export function liesUnder(folder: string, path: string): boolean {
  return [path, resolveLinks(dirname(path)), resolveLinks(path)].some((spelling) => platform.holds(folder, spelling));
}
