import { folderOf, stemOf } from '@germane/core';

/**
 * What a file's default export goes by when no import names it: `Button` for `button.vue` or `Button/index.vue`.
 * Nuxt puts the folders below `components` in front: `BaseButton` for `components/base/Button.vue`, or
 * `LazyBaseButton` to load it later.
 */
export function defaultNamesOf(path: string): string[] {
  const own = stemOf(path) === 'index' ? folderOf(path) : path;
  const name = inPascalCase(stemOf(own).replace(/\..*/, ''));
  const folders = /(?:^|\/)components\/(.*)/.exec(folderOf(own))?.[1]?.split('/').map(inPascalCase) ?? [];
  const repeated = folders.findIndex((_, i) => name.startsWith(folders.slice(i).join('')));
  const prefix = folders.slice(0, repeated < 0 ? undefined : repeated).join('');
  return [...new Set([name, `Lazy${prefix}${name}`, prefix + name])];
}

function inPascalCase(name: string): string {
  return name.replace(/(?:^|[-_])(.)/g, (_, first: string) => first.toUpperCase());
}
