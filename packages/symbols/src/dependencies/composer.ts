import type { Import } from '@germane/core';
import type { Layout } from '../modules/layout.js';
import { tableAt, textAt } from '../modules/manifest-data.js';
import { join } from '../modules/paths.js';
import { type Declaration, lineOf, type PackageSystem, squash } from './dependency.js';

/** Well-known packages whose namespace no rule would guess. */
const NAMESPACES = new Map([
  ['laravel/framework', 'illuminate'],
  ['nikic/php-parser', 'phpparser'],
  ['guzzlehttp/guzzle', 'guzzlehttp'],
  ['nesbot/carbon', 'carbon'],
  ['fakerphp/faker', 'faker'],
  ['vlucas/phpdotenv', 'dotenv'],
]);

export function composerPackages(layout: Layout): PackageSystem {
  return {
    manifestsIn: (folder) => [join(folder, 'composer.json')],
    declarations: (manifest) => ['require', 'require-dev'].flatMap((section) => declaredIn(layout, manifest, section)),
    fit,
  };
}

function declaredIn(layout: Layout, manifest: string, section: string): Declaration[] {
  return Object.entries(tableAt(layout.manifest(manifest, 'json'), section)).map(([name, range]) => ({
    name,
    version: textAt(range),
    // PHP escapes slashes when it writes JSON.
    line: lineOf(layout.text(manifest).replaceAll('\\/', '/'), `"${name}"`, `"${section}"`),
  }));
}

/** By custom `Symfony\Component\HttpKernel` is symfony/http-kernel: the vendor first, and the package further on. */
function fit(name: string, { module, names }: Import): number {
  const path = [...module.split('\\').filter(Boolean), ...names.slice(0, 1).map((imported) => imported.name)];
  const [top, ...rest] = path.map(squash);
  const [vendor, project] = name.split('/').map(squash);
  if (project === undefined || top === undefined) return 0;
  const isSpelledOut = rest.some((_, i) => rest.some((_, j) => rest.slice(i, j + 1).join('') === project));
  if (vendor === top && isSpelledOut) return 1 + project.length;
  return Number(project === top || NAMESPACES.get(name) === top);
}
