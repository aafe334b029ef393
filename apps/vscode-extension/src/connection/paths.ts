import { isAbsolute, relative, resolve, sep } from 'node:path';

/**
 * Translates between the engine's paths and the editor's. The engine's are relative to the repository's real root, which
 * may lie above the folder that is open. The editor's keep any symbolic links through which the folder was opened.
 */
export class Paths {
  constructor(
    private readonly root: string,
    private readonly folder: string,
    private readonly realFolder: string,
  ) {}

  /** The engine's path for a file, with `/` on every system. Outside the root, it starts with `../`. */
  fromRoot(file: string): string {
    return relative(this.root, rebased(file, this.folder, this.realFolder)).replaceAll(sep, '/');
  }

  inEditor(path: string): string {
    return rebased(resolve(this.root, path), this.realFolder, this.folder);
  }
}

export function isInside(path: string): boolean {
  return !isAbsolute(path) && !path.split(/[\\/]/).includes('..');
}

function rebased(file: string, from: string, to: string): string {
  const steps = relative(from, file);
  return isInside(steps) ? resolve(to, steps) : file;
}
