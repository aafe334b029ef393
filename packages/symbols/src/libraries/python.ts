import { fitOfDistribution } from '../dependencies/python.js';
import { join, upwards } from '../modules/paths.js';
import { filesUnder, type InstalledFiles, namesInFolder, type PackageFinder } from './installed-files.js';

const SOURCES = /\.pyi?$/;
const METADATA_FOLDER = /^([^-]+)-([^-]+)\.dist-info$/;

/** Looks in the virtual environments beside the importing file and above it, and then in the active one. */
export const findPythonPackage: PackageFinder = async ({ folder: from, imported }, disk) => {
  const { module } = imported;
  const [top] = module.split('.');
  if (!top) return [];
  const environments = [...upwards(from).flatMap((parent) => environmentsIn(parent, disk)), disk.pythonEnvironment];
  for (const folder of environments.flatMap((one) => (one === undefined ? [] : sitePackagesOf(one, disk)))) {
    const names = namesInFolder(disk, folder);
    const paths = names.includes(top)
      ? filesUnder(disk, join(folder, top), SOURCES).map((path) => join(top, path))
      : names.filter((name) => name.replace(SOURCES, '') === top);
    if (paths.length === 0) continue;
    const [best] = names
      .map((name) => METADATA_FOLDER.exec(name) ?? [])
      .map(([, name = '', version]) => ({ name, version, fit: name ? fitOfDistribution(name, imported) : 0 }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit);
    return [{ name: best?.name ?? top, version: best?.version, folder, paths, entry: { from: 'importer.py', module } }];
  }
  return [];
};

function environmentsIn(parent: string, disk: InstalledFiles): string[] {
  const folders = disk.list(parent).flatMap(({ name, isFolder }) => (isFolder ? join(parent, name) : []));
  return folders.filter((folder) => namesInFolder(disk, folder).includes('pyvenv.cfg'));
}

/** Windows has no folder for the version of Python. */
function sitePackagesOf(environment: string, disk: InstalledFiles): string[] {
  const versions = namesInFolder(disk, join(environment, 'lib')).filter((name) => /^(python|pypy)\d/.test(name));
  return [...versions.map((name) => `lib/${name}`), 'Lib'].map((lib) => join(environment, lib, 'site-packages'));
}
