import { folderOf, type Import, memoize } from '@germane/core';
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join, nameOf, upwards } from './paths.js';
import { findPythonModule, rootPackageName } from './python-files.js';

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const SAMPLE_FOLDER = /(^|\/)(tests?|fixtures|testdata|examples?)(\/|$)/;

export class PythonModules implements ModuleSystem {
  private projects?: string[];
  private rootName?: { readonly value: string | undefined };

  constructor(private readonly layout: Layout) {}

  resolve(from: string, { module, names }: Import): (string | undefined)[] {
    for (const base of this.basesOf(folderOf(from), module)) {
      const submodules = names.map(({ name }) => this.moduleAt(join(base, name)));
      const found = [this.moduleAt(base), ...submodules];
      // A script named after a library still means the library.
      if (found.some((path) => path !== undefined && path !== from)) return found;
    }
    return [];
  }

  /** Where the module may lie, without an extension. */
  private basesOf(folder: string, module: string): string[] {
    const dots = module.search(/[^.]|$/);
    const segments = module.slice(dots).split('.');
    if (dots > 0) return [join(folder, '../'.repeat(dots - 1), ...segments)];
    const path = segments.join('/');
    const bases = this.searchPath(folder).map((root) => (root ? `${root}/${path}` : path));
    this.rootName ??= { value: rootPackageName(this.layout) };
    if (segments[0] === this.rootName.value) return [...bases, join(...segments.slice(1))];
    // A stray __init__.py at the top, or in src, does not stop a program from importing the packages there.
    const strays = ['', 'src'].filter((root) => segments.length > 1 && this.isPackage(root));
    return [...bases, ...strays.map((root) => join(root, path))];
  }

  /** What `sys.path` probably holds. No folder inside a package does, or `import json` would mean its own json.py. */
  private readonly searchPath = memoize((folder: string): string[] => {
    const folders = upwards(folder);
    const outermost = folders.findLastIndex((parent) => this.isPackage(parent) || this.isInSourceLayout(parent));
    this.projects ??= PROJECT_FILES.flatMap((name) => this.layout.endingWith(name).map(folderOf)).filter(
      (project) => !SAMPLE_FOLDER.test(project),
    );
    const roots = [...folders.slice(outermost + 1), ...this.projects];
    const sources = roots.flatMap((root) => [root, join(root, 'src'), join(root, 'lib')]);
    return [...new Set(sources)].filter((root) => roots.includes(root) || !this.isPackage(root));
  });

  /** A folder in a project's src/ is a package even without an __init__.py. */
  private isInSourceLayout(folder: string): boolean {
    const manifests = PROJECT_FILES.map((name) => join(folder, '../..', name));
    return nameOf(folderOf(folder)) === 'src' && this.layout.first(manifests) !== undefined;
  }

  private readonly isPackage = memoize((folder: string) => this.layout.files.has(join(folder, '__init__.py')));

  private readonly moduleAt = memoize((base: string) => findPythonModule(this.layout, base));
}
