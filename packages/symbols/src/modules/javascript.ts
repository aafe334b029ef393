import { folderOf, type Import, memoize } from '@germane/core';
import { findScript } from './javascript-files.js';
import { JavaScriptPackages } from './javascript-packages.js';
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join } from './paths.js';
import { aliasesFor } from './tsconfig.js';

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

  private find(folder: string, specifier: string): string | undefined {
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const path = join(folder, specifier);
      const namesFolder = /(^|\/)\.{0,2}$/.test(specifier);
      return (namesFolder ? undefined : findScript(this.layout, [path])) ?? this.packages.entryOf(path, '.');
    }
    return findScript(this.layout, this.aliases(folder)(specifier)) ?? this.packages.resolve(folder, specifier);
  }
}
