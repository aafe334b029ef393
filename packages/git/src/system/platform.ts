import { type PlatformPath, posix, win32 } from 'node:path';

/** A system's conventions for paths and programs. Nothing here does I/O, so each system's can be tested on any other. */
export class Platform {
  readonly isWindows: boolean;
  /** Whether its usual file system takes `A.ts` and `a.ts` for one file. */
  readonly foldsCase: boolean;
  /** Whether a watcher has been told of a change by the time that the write returns. */
  readonly reportsChangesAtOnce: boolean;
  /** Whether one signal can end a process with all its children. */
  readonly hasProcessGroups: boolean;
  /** Whether starting a program takes longer the larger this process is. */
  readonly startsProgramsByForking: boolean;
  readonly paths: PlatformPath;

  constructor(name: NodeJS.Platform) {
    this.isWindows = name === 'win32';
    this.foldsCase = name === 'win32' || name === 'darwin';
    this.reportsChangesAtOnce = name === 'linux';
    this.hasProcessGroups = !this.isWindows;
    this.startsProgramsByForking = name === 'linux';
    this.paths = this.isWindows ? win32 : posix;
  }

  /** The relative path from one absolute path to another, with `/`. It is absolute if they are on different drives. */
  between(from: string, to: string): string {
    return this.paths.relative(from, to).replaceAll(this.paths.sep, '/');
  }

  /** Whether a relative path stays under its root. On Windows, `C:a.ts` starts from that drive's working folder. */
  isInside(path: string): boolean {
    return !(this.isWindows ? /^[\\/]|^[a-z]:|(?:^|[\\/])\.\.[. ]*(?:[\\/]|$)/i : /^\/|(?:^|\/)\.\.(?:\/|$)/).test(
      path,
    );
  }

  /** Whether an absolute path is a folder or lies below it. */
  holds(folder: string, path: string): boolean {
    return this.isInside(this.between(this.keyOf(folder), this.keyOf(path)));
  }

  /** A key that is equal for all spellings of one path. macOS also takes `é` and `e` with a combining accent for one letter. */
  keyOf(path: string): string {
    if (!this.foldsCase) return path;
    return (this.isWindows ? path.replaceAll('\\', '/') : path.normalize('NFC')).toLowerCase();
  }

  /** The path that the system opens when asked for this one: to Windows, `.env.` and `.env::$DATA` are `.env`. */
  asOpened(path: string): string {
    if (!this.isWindows) return this.foldsCase ? path.replace(IGNORED_BY_HFS, '') : path;
    const plain = (name: string): string => name.replace(/(?<=..):.*/s, '').replace(/(?<=[^. ])[. ]+$/, '');
    return path
      .split(/[\\/]/)
      .map((name) => plain(name).replace(/^git~\d$/i, '.git'))
      .join('/');
  }

  /** Whether a path names a device, as `aux.c` does on Windows, in any folder. */
  isDevice(path: string): boolean {
    return this.isWindows && /(?:^|[\\/])(?:con|prn|aux|nul|(?:com|lpt)[1-9¹²³]) *(?:[.:\\/]|$)/i.test(path);
  }

  /** The folders of PATH, without relative ones, which depend on the working folder. */
  programFolders(env: NodeJS.ProcessEnv): string[] {
    return (this.variable('PATH', env) ?? '')
      .split(this.paths.delimiter)
      .map((folder) => (this.isWindows ? folder.replaceAll('"', '') : folder))
      .filter((folder) => this.paths.isAbsolute(folder));
  }

  /** Where a program may be, in order. Windows's `.cmd` and `.bat` files are left out, as only a shell can start them. */
  placesOf(program: string, env: NodeJS.ProcessEnv): string[] {
    const known = (this.variable('PATHEXT', env) ?? '').toLowerCase().match(/\.(?:com|exe)\b/g) ?? ['.exe'];
    const extensions = this.isWindows && !/\.(?:com|exe)$/i.test(program) ? known : [''];
    return this.programFolders(env).flatMap((folder) =>
      extensions.map((end) => this.paths.join(folder, program + end)),
    );
  }

  private variable(name: string, env: NodeJS.ProcessEnv): string | undefined {
    return this.isWindows ? Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1] : env[name];
  }
}

const IGNORED_BY_HFS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;

/** The system on which this process runs. */
export const platform: Platform = new Platform(process.platform);
