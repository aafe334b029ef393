import { folderOf, type Import, memoize } from '@germane/core';
import { findScript } from './javascript-files.js';
import { JavaScriptPackages } from './javascript-packages.js';
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join, upwards } from './paths.js';
import { aliasesFor } from './tsconfig.js';

const NUXT_CONFIGS = ['nuxt.config.ts', 'nuxt.config.js'];
const AUTO_IMPORTED = /^\/?(?:(?:app|server|shared|src)\/)?(?:composables|stores|utils)\/.*\.[jt]s$/;

export class JavaScriptModules implements ModuleSystem {
  private readonly packages: JavaScriptPackages;
  private readonly aliases = memoize((folder: string) => aliasesFor(folder, this.layout, this.packages));
  private readonly resolved = memoize((folder: string) => memoize((specifier: string) => this.find(folder, specifier)));

  constructor(private readonly layout: Layout) {
    this.packages = new JavaScriptPackages(layout);
  }

  resolve(from: string, { module }: Import): (string | undefined)[] {
    // Bundlers take a query: `./worker?url`.
    return [this.resolved(folderOf(from))(module.replace(/\?.*/, ''))];
  }

  /** Nuxt imports what `composables` and `utils` export into every file of its app. */
  neighbours(path: string): readonly string[] {
    const root = upwards(folderOf(path)).find((folder) =>
      this.layout.first(NUXT_CONFIGS.map((name) => join(folder, name))),
    );
    return root === undefined ? [] : this.autoImported(root);
  }

  private readonly autoImported = memoize((root: string) =>
    this.layout.files.paths.filter((path) => path.startsWith(root) && AUTO_IMPORTED.test(path.slice(root.length))),
  );

  /** Only packages, since aliases and `#imports` are a project's private names. */
  offered({ module }: Import): (string | undefined)[] {
    return module.startsWith('#') ? [] : [this.packages.resolve('', module)];
  }

  private find(folder: string, specifier: string): string | undefined {
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const path = join(folder, specifier);
      const namesFolder = /(^|\/)\.{0,2}$/.test(specifier);
      return (namesFolder ? undefined : findScript(this.layout, [path])) ?? this.packages.entryOf(path, '.');
    }
    return (
      findScript(this.layout, this.aliases(folder)(specifier)) ??
      this.packages.resolve(folder, specifier) ??
      this.byConvention(folder, specifier)
    );
  }

  /** Frameworks state `$lib/a`, `@/a` and `~/a` in a configuration that is generated, or that is code. */
  private byConvention(folder: string, specifier: string): string | undefined {
    const path = /^(?:[~@]{1,2}\/|[$#](?=lib\b|shared\b))(.+)/.exec(specifier)?.[1];
    const roots = path ? this.layout.above(folder, 'package.json').slice(0, 1).map(folderOf) : [];
    return findScript(
      this.layout,
      roots.flatMap((root) => ['src', 'app', ''].map((top) => join(root, top, path ?? ''))),
    );
  }
}
