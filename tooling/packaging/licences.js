import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestIn } from '../setup/programs.js';

const PACKAGE = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** The licence of each package that one of these bundled files came from. */
export function licencesOf(sources) {
  const folders = new Set(sources.flatMap((path) => PACKAGE.exec(path)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = manifestIn(folder);
    const files = readdirSync(folder).filter((file) => /^(licen[sc]e|notice)/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(folder, file), 'utf8').trim()),
    ].join('\n\n');
  });
  return `${notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
