import { folderOf, stemOf } from '@germane/core';

/**
 * What a file's default export goes by when no import names it: `Button` for `button.vue` or `Button/index.vue`.
 * Nuxt puts the folders below `components` in front: `BaseButton` for `components/base/Button.vue`.
 */
export function defaultNamesOf(path: string): string[] {
  const own = stemOf(path) === 'index' ? folderOf(path) : path;
  const name = inPascalCase(stemOf(own).replace(/\..*/, ''));
  const folders = /(?:^|\/)components\/(.*)/.exec(folderOf(own))?.[1]?.split('/').map(inPascalCase) ?? [];
  const repeated = folders.findIndex((_, i) => name.startsWith(folders.slice(i).join('')));
  const prefix = folders.slice(0, repeated < 0 ? undefined : repeated).join('');
  return prefix ? [name, prefix + name] : [name];
}

function inPascalCase(name: string): string {
  return name.replace(/(?:^|[-_])(.)/g, (_, first: string) => first.toUpperCase());
}
