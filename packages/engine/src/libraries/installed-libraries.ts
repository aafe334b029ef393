import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { compareText, isSkipped, type SourceFile } from '@germane/core';
import type { InstalledFiles } from '@germane/symbols/internal';
import { isLibrary, platform, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { Host } from '../host/host.js';
import { Places } from '../host/places.js';

/** The gate refuses a larger file, so it is not worth searching. */
const MAX_BYTES = 1 << 20;

/** The libraries that package managers have put on this machine. Their text comes only through the workspace gate. */
@injectable()
export class InstalledLibraries implements InstalledFiles {
  readonly pythonEnvironment?: string;
  readonly goModuleCache: string;
  readonly cargoHome: string;

  constructor(
    private readonly places: Places,
    private readonly workspace: Workspace,
    { env }: Host,
  ) {
    const fromRoot = (path: string): string => platform.between(places.root, resolve(path));
    const environment = env.VIRTUAL_ENV || env.CONDA_PREFIX;
    const goPath = env.GOPATH?.split(delimiter)[0] || join(homedir(), 'go');
    this.pythonEnvironment = environment ? fromRoot(environment) : undefined;
    this.goModuleCache = fromRoot(env.GOMODCACHE || join(goPath, 'pkg/mod'));
    this.cargoHome = fromRoot(env.CARGO_HOME || join(homedir(), '.cargo'));
  }

  list(folder: string): { name: string; isFolder: boolean }[] {
    const entries = ifReadable<Dirent[]>(() => readdirSync(this.absolute(folder), { withFileTypes: true }), []);
    return entries
      .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }))
      .sort((a, b) => compareText(a.name, b.name));
  }

  matches(path: string, pattern: RegExp): boolean {
    return ifReadable(() => {
      const stats = statSync(this.absolute(path));
      return stats.isFile() && stats.size <= MAX_BYTES && pattern.test(readFileSync(this.absolute(path), 'utf8'));
    }, false);
  }

  /** Manifests and imports choose the path, so it is judged by where it really leads. */
  async read(path: string): Promise<SourceFile | undefined> {
    const real = ifReadable(() => realpathSync(this.absolute(path)), undefined);
    if (real === undefined || !this.isInstalled(real)) return undefined;
    const file = await this.workspace.readNamed(this.absolute(path));
    return isSkipped(file) ? undefined : file;
  }

  private isInstalled(real: string): boolean {
    const { root } = this.places;
    const isUnder = (folder: string): boolean =>
      ifReadable(() => platform.holds(realpathSync(this.absolute(folder)), real), false);
    return (
      isLibrary(platform.between(root, real)) ||
      [this.goModuleCache, `${this.cargoHome}/registry`].some(isUnder) ||
      (basename(real) === 'Cargo.lock' && platform.holds(root, real))
    );
  }

  private absolute(path: string): string {
    return resolve(this.places.root, path);
  }
}

/** A library that cannot be read counts as one that is not installed. */
function ifReadable<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch (error) {
    if (typeof error === 'object' && error !== null && 'code' in error) return otherwise;
    throw error;
  }
}
