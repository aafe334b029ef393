import { folderOf, type Import } from '@germane/core';
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join, nearest } from './paths.js';

export class GoModules implements ModuleSystem {
  private modules?: { readonly name: string; readonly manifest: string }[];

  constructor(private readonly layout: Layout) {}

  resolve(from: string, { module }: Import): string[] {
    const folder = module.startsWith('.') ? join(folderOf(from), module) : this.folderOf(module, from);
    return folder === undefined ? [] : this.layout.filesIn(folder).filter((path) => isGo(path) && !isTest(path));
  }

  /** A folder holds one package, and perhaps its external `_test` package. Only tests see tests. */
  neighbours(path: string, packageName: string | undefined): string[] {
    const members = packageName === undefined ? undefined : new Set(this.layout.files.pathsInPackage(packageName));
    return this.layout
      .filesIn(folderOf(path))
      .filter((other) => isGo(other) && (isTest(path) || !isTest(other)) && (members?.has(other) ?? true));
  }

  /** The module with the longest matching name holds the package. */
  private folderOf(importPath: string, from: string): string | undefined {
    this.modules ??= this.layout
      .endingWith('go.mod')
      .map((manifest) => ({ manifest, name: /^\s*module\s+"?([^\s"]+)/m.exec(this.layout.text(manifest))?.[1] ?? '' }))
      .sort((a, b) => b.name.length - a.name.length);
    const longest = this.modules.find(({ name }) => name && `${importPath}/`.startsWith(`${name}/`))?.name;
    const manifests = this.modules.filter(({ name }) => name === longest).map(({ manifest }) => manifest);
    const manifest = nearest(manifests, from);
    return manifest && join(folderOf(manifest), importPath.slice(longest?.length));
  }
}

function isGo(path: string): boolean {
  return path.endsWith('.go');
}

function isTest(path: string): boolean {
  return path.endsWith('_test.go');
}
