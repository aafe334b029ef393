import { isBuiltin } from 'node:module';
import { parseManifest, textAt } from '../modules/manifest-data.js';
import { splitSpecifier } from '../modules/package-json.js';
import { join, upwards } from '../modules/paths.js';
import { filesUnder, type InstalledFiles, type InstalledPackage, type PackageFinder } from './installed-files.js';

const DECLARATIONS = /\.d\.[cm]?ts$/;
const SCRIPTS = /(?<!\.min)\.[cm]?[jt]sx?$/;

/** The declarations come first, since they hold the types and the doc comments, and then the code. */
export const findNpmPackage: PackageFinder = async ({ folder, imported: { module } }, disk) => {
  if (isBuiltin(module) || !/^[@\w]/.test(module)) return [];
  const { name, subpath } = splitSpecifier(module);
  const own = await nearestInstalled(name, subpath, folder, disk);
  const typed = own?.paths.some((path) => DECLARATIONS.test(path))
    ? own
    : await nearestInstalled(`@types/${name.replace(/^@(.*)\//, '$1__')}`, subpath, folder, disk);
  const only = (found: InstalledPackage | undefined, declarations: boolean): InstalledPackage[] => {
    const paths = found?.paths.filter((path) => DECLARATIONS.test(path) === declarations) ?? [];
    return found ? [{ ...found, paths: [...paths, 'package.json'] }] : [];
  };
  return [...only(typed, true), ...only(own, false)];
};

async function nearestInstalled(
  name: string,
  subpath: string,
  from: string,
  disk: InstalledFiles,
): Promise<InstalledPackage | undefined> {
  for (const parent of upwards(from)) {
    const folder = join(parent, 'node_modules', name);
    const file = await disk.read(join(folder, 'package.json'));
    if (!file) continue;
    const manifest = parseManifest(file.text, 'json');
    // An alias installs a package under another name than the one by which it can import itself.
    const ownName = textAt(manifest, 'name') ?? name;
    const entry = { from: 'importer.js', module: ownName + subpath.slice(1) };
    const paths = withoutCommonJsCopies(filesUnder(disk, folder, SCRIPTS));
    return { name, version: textAt(manifest, 'version'), folder, paths, entry };
  }
  return undefined;
}

/** A package may ship each file twice, and the ES module says more plainly what it exports. */
function withoutCommonJsCopies(paths: readonly string[]): string[] {
  const all = new Set(paths);
  const hasOriginal = (path: string): boolean => ['.$1', '.m$1'].some((to) => all.has(path.replace(/\.c([jt]s)$/, to)));
  return paths.filter((path) => !/\.c[jt]s$/.test(path) || !hasOriginal(path));
}
