import { folderOf } from '@germane/core';
import type { Layout } from '../modules/layout.js';
import { tableAt, textAt } from '../modules/manifest-data.js';
import { type Declaration, lineOfKey } from './dependency.js';

const COORDINATES = /["']([\w.-]+):([\w.-]+)(?::([^"':@]+))?[^"']*["']/;
const NAMED_ARGUMENTS =
  /group\s*[:=]\s*["'](.+?)["'],\s*name\s*[:=]\s*["'](.+?)["'](?:,\s*version\s*[:=]\s*["'](.+?)["'])?/;

/** A script is a program, so this finds only the coordinates that it spells out. */
export function fromGradleScript(layout: Layout, path: string): Declaration[] {
  const settings = [path, ...layout.above(folderOf(path), 'gradle.properties')].map(layout.text).join('\n');
  const expand = (reference: string, name: string): string =>
    new RegExp(`\\b${name}[ \\t]*=[ \\t]*["']?([\\w.+-]+)["']?[ \\t]*$`, 'm').exec(settings)?.[1] ?? reference;
  return layout
    .text(path)
    .split('\n')
    .flatMap((line, index) => {
      const [, group, artifact, version] = COORDINATES.exec(line) ?? NAMED_ARGUMENTS.exec(line) ?? [];
      if (!group || /^\s*(\/[/*]|\*|classpath|exclude)/.test(line)) return [];
      return [{ name: `${group}:${artifact}`, version: version?.replace(/\$\{?(\w+)\}?/, expand), line: index + 1 }];
    });
}

export function fromVersionCatalog(layout: Layout, path: string): Declaration[] {
  const catalog = layout.manifest(path, 'toml');
  return Object.entries(tableAt(catalog, 'libraries')).map(([key, library]) => {
    const coordinates = textAt(library) ?? textAt(library, 'module');
    const [group, artifact, version] = coordinates?.split(':') ?? [textAt(library, 'group'), textAt(library, 'name')];
    const shared = textAt(catalog, 'versions', textAt(library, 'version', 'ref') ?? '');
    return {
      name: `${group}:${artifact}`,
      version: version ?? textAt(library, 'version') ?? shared,
      line: lineOfKey(layout.text(path), key, '[libraries]'),
    };
  });
}
