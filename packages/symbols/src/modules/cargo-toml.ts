import { folderOf } from '@germane/core';
import type { Layout } from './layout.js';
import { listAt, tableAt, textAt, textsAt, valueAt } from './manifest-data.js';
import { join } from './paths.js';

const SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies'];

export interface CrateDependency {
  /** The key in the manifest, which is the crate's name in code once hyphens become underscores. */
  readonly name: string;
  readonly version: string | undefined;
  /** Where a dependency on a path lies. */
  readonly folder: string | undefined;
}

/** Of every kind and platform, with what they inherit from the workspace. */
export function crateDependencies(layout: Layout, path: string): CrateDependency[] {
  const manifest = layout.manifest(path, 'toml');
  const scopes = [manifest, ...Object.values(tableAt(manifest, 'target'))];
  const entries = scopes.flatMap((scope) => SECTIONS.flatMap((section) => Object.entries(tableAt(scope, section))));
  return entries.map(([name, value]) =>
    valueAt(value, 'workspace') === true ? inherited(layout, path, name) : dependencyOf(name, value, path),
  );
}

/** The root of the library that code in the folder `from` knows by this name: its own package's, or a local one. */
export function libraryNamed(layout: Layout, name: string, from: string): string | undefined {
  const [own] = layout.above(from, 'Cargo.toml');
  if (own === undefined) return undefined;
  const local = crateDependencies(layout, own).filter(({ folder }) => folder !== undefined);
  for (const { name: key, folder = '' } of [{ name: undefined, folder: folderOf(own) }, ...local]) {
    const manifest = layout.manifest(join(folder, 'Cargo.toml'), 'toml');
    const names = [key ?? textAt(manifest, 'package', 'name'), textAt(manifest, 'lib', 'name')];
    if (names.some((known) => known?.replaceAll('-', '_') === name)) {
      return layout.first([join(folder, textAt(manifest, 'lib', 'path') ?? 'src/lib.rs')]);
    }
  }
  return undefined;
}

/** The crate roots that the nearest Cargo.toml names. */
export function targetsAround(layout: Layout, file: string): string[] {
  const [path] = layout.above(folderOf(file), 'Cargo.toml');
  if (path === undefined) return [];
  const manifest = layout.manifest(path, 'toml');
  const targets = ['lib', 'bin', 'test', 'example', 'bench'].flatMap((kind) => listAt(manifest, kind));
  return targets.flatMap((target) => textsAt(target, 'path')).map((target) => join(folderOf(path), target));
}

function inherited(layout: Layout, member: string, name: string): CrateDependency {
  for (const path of layout.above(folderOf(member), 'Cargo.toml')) {
    const value = valueAt(layout.manifest(path, 'toml'), 'workspace', 'dependencies', name);
    if (value !== undefined) return dependencyOf(name, value, path);
  }
  return dependencyOf(name, undefined, member);
}

function dependencyOf(name: string, value: unknown, manifest: string): CrateDependency {
  const path = textAt(value, 'path');
  const folder = path === undefined ? undefined : join(folderOf(manifest), path);
  return { name, version: textAt(value) ?? textAt(value, 'version'), folder };
}
