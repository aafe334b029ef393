import { extname } from 'node:path';
import { type Import, memoize } from '@germane/core';
import { languageOf } from '@germane/syntax';
import { type Ecosystem, recordOf } from '@germane/syntax/internal';
import { CIncludes } from './c.js';
import { fileSearch } from './file-search.js';
import { GoModules } from './go.js';
import { JavaScriptModules } from './javascript.js';
import { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { Namespaces } from './namespaces.js';
import type { ProjectFiles } from './project-files.js';
import { PythonModules } from './python.js';
import { RustModules } from './rust.js';

const SYSTEMS: Readonly<Partial<Record<Ecosystem, (layout: Layout) => ModuleSystem>>> = {
  javascript: (layout) => new JavaScriptModules(layout),
  python: (layout) => new PythonModules(layout),
  go: (layout) => new GoModules(layout),
  rust: (layout) => new RustModules(layout),
  jvm: (layout) => new Namespaces(layout, 'jvm'),
  csharp: (layout) => new Namespaces(layout, 'csharp'),
  php: (layout) => new Namespaces(layout, 'php'),
  c: (layout) => new CIncludes(layout),
};

/** Says which files an import means. It remembers what it reads, so it serves one snapshot. */
export class ModuleResolver {
  private readonly layout: Layout;

  constructor(files: ProjectFiles) {
    this.layout = new Layout(files);
  }

  /** Empty for an outside dependency. Re-exports are not followed. */
  resolve(from: string, imported: Import): readonly string[] {
    return [...new Set(this.systemOf(from)?.resolve(from, imported))].filter((path) => path !== undefined);
  }

  /** The files that an import in another repository means. `from` gives only its language. */
  offered(from: string, imported: Import): readonly string[] {
    // A relative path never leaves its repository.
    const system = imported.module.startsWith('.') ? undefined : this.systemOf(from);
    const found = system?.offered?.(imported) ?? system?.resolve(`importer${extname(from)}`, imported);
    return [...new Set(found)].filter((path) => path !== undefined);
  }

  /** The other files whose names `path` can use with no import. */
  neighbours(path: string, packageName?: string): readonly string[] {
    return (this.systemOf(path)?.neighbours?.(path, packageName) ?? []).filter((other) => other !== path);
  }

  private systemOf(path: string): ModuleSystem | undefined {
    const { ecosystem, findModule } = recordOf(languageOf(path).id);
    if (findModule) return { resolve: (from, imported) => findModule(imported, fileSearch(this.layout, from)) };
    return ecosystem && this.systems(ecosystem);
  }

  private readonly systems = memoize((ecosystem: Ecosystem) => SYSTEMS[ecosystem]?.(this.layout));
}
