import { join } from '../modules/paths.js';
import { namesInFolder, type PackageFinder } from './installed-files.js';

/** The one folder that the import names, in the version that go.mod requires. */
export const findGoPackage: PackageFinder = async ({ imported, declared }, disk) => {
  if (!declared?.version) return [];
  const { name, version } = declared;
  const folder = join(disk.goModuleCache, escaped(`${name}@${version}`), imported.module.slice(name.length));
  const paths = namesInFolder(disk, folder).filter((path) => /(?<!_test)\.go$/.test(path));
  return paths.length > 0 ? [{ name, version, folder, paths, entry: { from: 'importer.go', module: '.' } }] : [];
};

/** The cache writes a capital as `!` and its small letter, for file systems that ignore case. */
function escaped(path: string): string {
  return path.replace(/[A-Z]/g, (capital) => `!${capital.toLowerCase()}`);
}
