import { folderOf } from '@germane/core';
import type { Layout } from '../modules/layout.js';
import { tableAt, textAt } from '../modules/manifest-data.js';
import { DEPENDENCY_SECTIONS, splitSpecifier } from '../modules/package-json.js';
import { join } from '../modules/paths.js';
import { type Declaration, lineOf, type PackageSystem } from './dependency.js';

export function npmPackages(layout: Layout): PackageSystem {
  return {
    manifestsIn: (folder) => [join(folder, 'package.json')],
    declarations: (manifest) => DEPENDENCY_SECTIONS.flatMap((section) => declaredIn(layout, manifest, section)),
    fit(name, { module }) {
      const wanted = splitSpecifier(module).name;
      // Some packages exist only as types: `estree`.
      return name === wanted ? 2 : Number(name === `@types/${wanted.replace(/^@(.*)\//, '$1__')}`);
    },
  };
}

function declaredIn(layout: Layout, manifest: string, section: string): Declaration[] {
  const ranges = tableAt(layout.manifest(manifest, 'json'), section);
  return Object.keys(ranges).map((name) => {
    const range = textAt(ranges, name) ?? '';
    return {
      name,
      version: range.startsWith('catalog:') ? fromCatalog(layout, manifest, name, range) : range,
      line: lineOf(layout.text(manifest), `"${name}"`, `"${section}"`),
      isLocal: /^(workspace|file|link|portal):/.test(range),
    };
  });
}

function fromCatalog(layout: Layout, manifest: string, name: string, range: string): string | undefined {
  const [path = ''] = layout.above(folderOf(manifest), 'pnpm-workspace.yaml');
  const workspace = layout.manifest(path, 'yaml');
  const catalog = range.slice('catalog:'.length) || 'default';
  const named = textAt(workspace, 'catalogs', catalog, name);
  return catalog === 'default' ? (textAt(workspace, 'catalog', name) ?? named) : named;
}
