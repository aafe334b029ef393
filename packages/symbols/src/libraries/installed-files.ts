import type { Import, SourceFile } from '@germane/core';
import type { Dependency } from '../dependencies/dependency.js';
import { join } from '../modules/paths.js';

/** The disk, as far as it holds installed libraries. Paths are relative to the workspace root, and may start with `../`. */
export interface InstalledFiles {
  /** The Python environment that is active, if one is. */
  readonly pythonEnvironment?: string;
  readonly goModuleCache: string;
  readonly cargoHome: string;
  /** Sorted by name. Empty for a folder that is absent. */
  list(folder: string): readonly { readonly name: string; readonly isFolder: boolean }[];
  /** Whether a library's file has a match. It is much quicker than `read`, since no text comes out to be masked. */
  matches(path: string, pattern: RegExp): boolean;
  /** A library's file, or a lock file of the workspace. Undefined where it is absent or the gate withholds it. */
  read(path: string): Promise<SourceFile | undefined>;
}

/** One version of one package, on disk. */
export interface InstalledPackage {
  readonly name: string;
  readonly version?: string;
  readonly folder: string;
  /** Its source files and its manifest, relative to `folder`. */
  readonly paths: readonly string[];
  /** The import that was asked about, as the package's own file `from` would write it. That file need not exist. */
  readonly entry: { readonly from: string; readonly module: string };
}

export interface PackageQuery {
  /** The folder of the file that imports. */
  readonly folder: string;
  readonly imported: Import;
  readonly declared: Dependency | undefined;
}

/** Finds where one ecosystem installed what an import names. A package's types and its code may be two results. */
export type PackageFinder = (query: PackageQuery, disk: InstalledFiles) => Promise<InstalledPackage[]>;

const MAX_FILES = 4000;
const NOT_SOURCE = /^(\.|(node_modules|__pycache__|tests?|__tests__|examples|benches)$)/;

/** The files under a folder whose names fit, relative to it, the shallowest first. */
export function filesUnder(disk: InstalledFiles, root: string, wanted: RegExp): string[] {
  const paths: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    if (paths.length + folders.length >= MAX_FILES) break;
    for (const { name, isFolder } of disk.list(join(root, folder))) {
      if (isFolder && !NOT_SOURCE.test(name)) folders.push(join(folder, name));
      else if (!isFolder && wanted.test(name)) paths.push(join(folder, name));
    }
  }
  return paths;
}

export function namesInFolder(disk: InstalledFiles, folder: string): string[] {
  return disk.list(folder).map(({ name }) => name);
}
