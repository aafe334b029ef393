// Lays out the built CLI in dist/, so that it runs with the root package's dependencies and no @germane package.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { manifestIn, ROOT } from '../setup/programs.js';
import { bundleForNode, REQUIRE_SHIM } from './bundle.js';
import { licencesOf } from './licences.js';

const CLI = join(ROOT, 'apps/cli');
const DIST = join(ROOT, 'dist');
const { dependencies, optionalDependencies } = manifestIn(ROOT);
const external = Object.keys({ ...dependencies, ...optionalDependencies });
const cli = manifestIn(CLI);

rmSync(DIST, { recursive: true, force: true });
for (const part of cli.files) cpSync(join(CLI, part), join(DIST, 'cli', part), { recursive: true });

const scripts = Object.keys(cli.dependencies)
  .filter((name) => name.startsWith('@germane/'))
  .flatMap(stagePackage);
const common = { absWorkingDir: ROOT, outdir: DIST, external, minifyWhitespace: true, banner: REQUIRE_SHIM };
const workers = await bundleForNode({ ...common, entryPoints: scripts });
const command = await bundleForNode({ ...common, entryPoints: [join(CLI, 'src/start.ts')], write: false });
writeFileSync(join(DIST, 'THIRD-PARTY.txt'), licencesOf([...workers.sources, ...command.sources]));

/**
 * The CLI's bundle finds grammars and workers through their packages' exports. This copies the files that a package
 * exports, and returns its scripts, which are still to be bundled.
 */
function stagePackage(name) {
  const source = join(CLI, 'node_modules', name);
  const target = join(DIST, 'node_modules', name);
  const exported = Object.entries(manifestIn(source).exports).filter(([, path]) => typeof path === 'string');
  const paths = exported.map(([, path]) => path);
  const folders = paths.filter((path) => path.endsWith('/*')).map(dirname);
  const licences = readdirSync(join(source, 'dist')).flatMap((file) => (/^LICENSE/.test(file) ? `dist/${file}` : []));

  cpSync(join(ROOT, 'LICENSE'), join(target, 'LICENSE'));
  for (const path of [...folders, ...licences]) cpSync(join(source, path), join(target, path), { recursive: true });
  const manifest = { name, version: cli.version, type: 'module', exports: Object.fromEntries(exported) };
  writeFileSync(join(target, 'package.json'), JSON.stringify(manifest, null, 2));
  return paths
    .filter((path) => path.endsWith('.js'))
    .map((path) => ({ in: join(source, path), out: join('node_modules', name, path.replace(/\.js$/, '')) }));
}
