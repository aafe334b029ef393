import { folderOf, type Import, memoize } from '@germane/core';
import type { Ecosystem } from '@germane/syntax/internal';
import { ecosystemOf } from '../language-rules.js';
import { Layout } from '../modules/layout.js';
import { upwards } from '../modules/paths.js';
import type { ProjectFiles } from '../modules/project-files.js';
import { cargoPackages } from './cargo.js';
import { composerPackages } from './composer.js';
import type { Declaration, Dependency, PackageSystem } from './dependency.js';
import { gemPackages } from './gems.js';
import { goPackages } from './go.js';
import { jvmPackages } from './jvm.js';
import { npmPackages } from './npm.js';
import { nugetPackages } from './nuget.js';
import { pythonPackages } from './python.js';

export type { Dependency } from './dependency.js';

const SYSTEMS: Readonly<Partial<Record<Ecosystem, (layout: Layout) => PackageSystem>>> = {
  javascript: npmPackages,
  python: pythonPackages,
  go: goPackages,
  rust: cargoPackages,
  jvm: jvmPackages,
  csharp: nugetPackages,
  php: composerPackages,
  ruby: gemPackages,
};

/** Says which declared package an import comes from. It remembers what it reads, so it serves one snapshot. */
export class Dependencies {
  private readonly systems: (ecosystem: Ecosystem) => PackageSystem | undefined;

  constructor(files: ProjectFiles) {
    const layout = new Layout(files);
    this.systems = memoize((ecosystem) => {
      const system = SYSTEMS[ecosystem]?.(layout);
      if (!system) return undefined;
      const manifestsIn = memoize((folder: string) => system.manifestsIn(folder).filter((path) => files.has(path)));
      return { ...system, manifestsIn, declarations: memoize(system.declarations) };
    });
  }

  /** The nearest manifest with a package that fits decides. Ask only about imports that resolve to no workspace file. */
  of(from: string, imported: Import): Dependency | undefined {
    const ecosystem = ecosystemOf(from);
    return ecosystem && this.fitting(ecosystem, folderOf(from), imported);
  }

  /** The outside packages of one ecosystem that the manifests in a folder and above it declare. */
  around(ecosystem: Ecosystem, folder: string): Dependency[] {
    const system = this.systems(ecosystem);
    if (!system) return [];
    return upwards(folder)
      .flatMap(system.manifestsIn)
      .flatMap((manifest) =>
        system.declarations(manifest).flatMap((one) => (one.isLocal ? [] : dependencyOf(one, manifest))),
      );
  }

  /** As `of`, for any file of an ecosystem in a folder. */
  fitting(ecosystem: Ecosystem, folder: string, imported: Import): Dependency | undefined {
    const system = this.systems(ecosystem);
    if (!system) return undefined;
    for (const manifest of upwards(folder).flatMap(system.manifestsIn)) {
      const best = bestFit(system.declarations(manifest), (name) => system.fit(name, imported));
      if (best) return best.isLocal ? undefined : dependencyOf(best, manifest);
    }
    return undefined;
  }
}

function bestFit(declarations: readonly Declaration[], fit: (name: string) => number): Declaration | undefined {
  const scored = declarations.map((declaration) => ({ declaration, score: fit(declaration.name) }));
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.declaration;
}

function dependencyOf({ name, version, line }: Declaration, manifest: string): Dependency {
  return { name, ...(version ? { version } : {}), manifest, ...(line ? { line } : {}) };
}
