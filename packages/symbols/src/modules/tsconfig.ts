import { folderOf } from '@germane/core';
import { targetsOf } from './javascript-files.js';
import type { JavaScriptPackages } from './javascript-packages.js';
import type { Layout } from './layout.js';
import { listAt, type Table, tableAt, textAt, textsAt, valueAt } from './manifest-data.js';
import { join, upwards } from './paths.js';

/** The paths that the nearest tsconfig.json or jsconfig.json gives a bare specifier, through `paths` and `baseUrl`. */
export function aliasesFor(
  folder: string,
  layout: Layout,
  packages: JavaScriptPackages,
): (specifier: string) => string[] {
  const names = upwards(folder).flatMap((parent) => [join(parent, 'tsconfig.json'), join(parent, 'jsconfig.json')]);
  const main = layout.first(names);
  if (main === undefined) return () => [];
  const configs = [main, ...siblingsOf(main, layout)];
  const rules = configs.map((config) => ruleOf(lineageOf(config, layout, packages, new Set()), folderOf(main)));
  return (specifier) => rules.flatMap((rule) => rule(specifier));
}

interface Config {
  readonly folder: string;
  readonly options: Table;
}

/** Project templates often keep the options in a file such as tsconfig.app.json, which tsconfig.json only refers to. */
function siblingsOf(config: string, layout: Layout): string[] {
  return listAt(layout.manifest(config, 'json'), 'references')
    .map((reference) => join(folderOf(config), textAt(reference, 'path') ?? ''))
    .filter((path) => folderOf(path) === folderOf(config) && path.endsWith('.json'));
}

/** A config and all that it extends, the strongest first. */
function lineageOf(path: string, layout: Layout, packages: JavaScriptPackages, seen: Set<string>): Config[] {
  if (seen.has(path)) return [];
  seen.add(path);
  const config = layout.manifest(path, 'json');
  const folder = folderOf(path);
  const bases = textsAt(config, 'extends').map((base) =>
    base.startsWith('.')
      ? layout.first([join(folder, base), join(folder, `${base}.json`)])
      : (packages.resolve(folder, `${base}/tsconfig.json`) ?? packages.resolve(folder, base)),
  );
  const inherited = bases.reverse().flatMap((base) => (base ? lineageOf(base, layout, packages, seen) : []));
  return [{ folder, options: tableAt(config, 'compilerOptions') }, ...inherited];
}

/** Each option is relative to the config that sets it, and `paths` to `baseUrl` where there is one. */
function ruleOf(lineage: readonly Config[], configDir: string): (specifier: string) => string[] {
  const locate = (folder: string, path: string): string => {
    const rest = path.replace(/^\$\{configDir\}/, '');
    return join(rest === path ? folder : configDir, rest);
  };
  const withBase = lineage.find(({ options }) => textAt(options, 'baseUrl') !== undefined);
  const withPaths = lineage.find(({ options }) => valueAt(options, 'paths') !== undefined);
  const base = withBase && locate(withBase.folder, textAt(withBase.options, 'baseUrl') ?? '');
  const patterns = tableAt(withPaths?.options, 'paths');
  return (specifier) => [
    ...targetsOf(patterns, specifier).map((target) => locate(base ?? withPaths?.folder ?? '', target)),
    ...(base === undefined ? [] : [join(base, specifier)]),
  ];
}
