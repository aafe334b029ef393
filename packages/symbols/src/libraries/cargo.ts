import { folderOf } from '@germane/core';
import type { Dependency } from '../dependencies/dependency.js';
import { listAt, parseManifest, textAt } from '../modules/manifest-data.js';
import { join, upwards } from '../modules/paths.js';
import { filesUnder, type InstalledFiles, namesInFolder, type PackageFinder } from './installed-files.js';

/** The version that Cargo.lock holds, from whichever registry has it unpacked. */
export const findCrate: PackageFinder = async ({ imported, declared }, disk) => {
  const version = declared && (await lockedVersion(declared, disk));
  if (!declared || !version) return [];
  const registries = join(disk.cargoHome, 'registry/src');
  for (const registry of namesInFolder(disk, registries)) {
    const folder = join(registries, registry, `${declared.name}-${version}`);
    const paths = filesUnder(disk, folder, /\.rs$|^Cargo\.toml$/);
    const from = paths.find((path) => /(^|\/)lib\.rs$/.test(path));
    const module = imported.module.replace(/^(::)?\w+/, 'crate');
    if (from) return [{ name: declared.name, version, folder, paths, entry: { from, module } }];
  }
  return [];
};

/** A lock file may hold several versions of a crate. They are incompatible, so the requirement's start tells them apart. */
async function lockedVersion(declared: Dependency, disk: InstalledFiles): Promise<string | undefined> {
  for (const folder of upwards(folderOf(declared.manifest))) {
    const lock = await disk.read(join(folder, 'Cargo.lock'));
    if (!lock) continue;
    const versions = listAt(parseManifest(lock.text, 'toml'), 'package')
      .filter((crate) => textAt(crate, 'name') === declared.name)
      .flatMap((crate) => textAt(crate, 'version') ?? []);
    const series = /(0\.)*\d+/.exec(declared.version ?? '')?.[0];
    return versions.length === 1 ? versions[0] : versions.find((one) => `${one}.`.startsWith(`${series}.`));
  }
  return undefined;
}
