// Lays out the built CLI in dist/, so that it runs with the root package's dependencies and no @germane package.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../setup/programs.js';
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
const sources = [
  ...(await bundle({ entryPoints: scripts })),
  ...(await bundle({ entryPoints: [join(CLI, 'src/start.ts')], write: false })),
];
writeFileSync(join(DIST, 'THIRD-PARTY.txt'), licencesOf(sources));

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

  for (const path of ['LICENSE', ...folders, ...licences])
    cpSync(join(source, path), join(target, path), { recursive: true });
  const manifest = { name, version: cli.version, type: 'module', exports: Object.fromEntries(exported) };
  writeFileSync(join(target, 'package.json'), JSON.stringify(manifest, null, 2));
  return paths
    .filter((path) => path.endsWith('.js'))
    .map((path) => ({ in: join(source, path), out: join('node_modules', name, path.replace(/\.js$/, '')) }));
}

/** Returns the files that went in. */
async function bundle(options) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    outdir: DIST,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    minifyWhitespace: true,
    external,
    metafile: true,
    // CommonJS dependencies require Node's own modules.
    banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
    logLevel: 'warning',
    ...options,
  });
  return Object.keys(metafile.inputs).map((path) => resolve(ROOT, path));
}

function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
