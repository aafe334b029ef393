import { folderOf } from '@germane/core';
import type { Layout } from '../modules/layout.js';
import { listAt, textAt } from '../modules/manifest-data.js';
import { join } from '../modules/paths.js';
import { type Declaration, lineOf, type PackageSystem, prefixFit } from './dependency.js';

export function nugetPackages(layout: Layout): PackageSystem {
  return {
    manifestsIn: (folder) => [
      ...layout.filesIn(folder).filter((path) => path.endsWith('.csproj')),
      join(folder, 'Directory.Build.props'),
    ],
    declarations: (manifest) => declaredIn(layout, manifest),
    fit: (name, { module, names }) => {
      const namespace = [module, ...names.slice(0, 1).map((imported) => imported.name)].join('.');
      return prefixFit(name.toLowerCase(), namespace.toLowerCase(), '.');
    },
  };
}

/** With central package management, the version stands in Directory.Packages.props. */
function declaredIn(layout: Layout, manifest: string): Declaration[] {
  const [central = ''] = layout.above(folderOf(manifest), 'Directory.Packages.props');
  const versions = itemsOf(layout, central, 'PackageVersion');
  return [...itemsOf(layout, manifest, 'PackageReference')].map(([name, version]) => ({
    name,
    version: version ?? versions.get(name),
    line: lineOf(layout.text(manifest), `"${name}"`),
  }));
}

/** Versions by package. */
function itemsOf(layout: Layout, path: string, element: string): Map<string, string | undefined> {
  const items = listAt(layout.manifest(path, 'xml'), 'Project', 'ItemGroup').flatMap((group) => listAt(group, element));
  return new Map(
    items.map((item) => [textAt(item, 'Include') ?? '', textAt(item, 'VersionOverride') ?? textAt(item, 'Version')]),
  );
}
