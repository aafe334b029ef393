import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { APP, CLI } from './bundles.js';

const { platform, arch } = process;
const isMusl = platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;

/** The platform as VS Code names it. */
export const TARGET = `${isMusl ? 'alpine' : platform}-${arch}`;

const NEVER =
  /(\.(map|c|h|cc|cpp|gypi?)|\.d\.[cm]?ts|(^|\/)(readme|changelog|history)[^/]*)$|^(tests?|docs|examples?)\//i;

/** The packages of which only some files are needed. Their dependencies are bundled or unused, but for those in `with`. */
const PARTS = {
  '@germane/syntax': { keep: /^(queries|dist\/assets)\// },
  '@germane/embeddings': { keep: /^dist\/(transformer-child\.js|LICENSE)/, with: ['onnxruntime-node'] },
  'better-sqlite3': { keep: RegExp(`^(lib/|prebuilds/${isMusl ? 'linuxmusl' : platform}-${arch}\\.)`) },
  'onnxruntime-node': { keep: RegExp(`^(dist|bin/napi-v3/${platform}/${arch})/`), with: ['onnxruntime-common'] },
  'hnswlib-node': { keep: /^(lib\/|build\/Release\/addon\.node$)/, with: ['bindings'] },
  jschardet: { keep: /^build\/index\.cjs$/ },
  typescript: { keep: /^$/, with: [`@typescript/typescript-${platform}-${arch}`] },
  [`@typescript/typescript-${platform}-${arch}`]: { keep: /./ },
};
const BUNDLED = ['clipboardy', 'web-tree-sitter'];
const FOR_COMPILING = ['node-addon-api'];

/**
 * Copies the packages that the CLI's bundle loads at run time, since the extension's engine loads the same. Returns the
 * names that bundles must leave alone, and the scripts of our own worker threads, which are still to be bundled.
 */
export function copyRuntimePackages(modules) {
  const { dependencies, optionalDependencies } = manifestIn(CLI);
  const names = Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !BUNDLED.includes(name));
  const withWorkers = names.filter((name) => isOurs(name) && !PARTS[name]);
  const queue = names
    .filter((name) => !withWorkers.includes(name))
    .map((name) => ({
      name,
      modules,
      // The CLI's SQLite is tied to one version of Node, and the editor has its own.
      source: name === 'better-sqlite3' ? installed('better-sqlite3-napi', APP) : installed(name, CLI),
    }));
  const atTop = new Map();
  for (const { name, source, modules: nested } of queue) {
    if (!source || atTop.get(name) === source) continue;
    const target = join(atTop.has(name) ? nested : modules, name);
    if (!atTop.has(name)) atTop.set(name, source);
    copy(name, source, target);
    for (const inner of dependenciesOf(name, source))
      queue.push({ name: inner, source: installed(inner, source), modules: join(target, 'node_modules') });
  }
  return {
    external: names.filter((name) => !isOurs(name)),
    workers: withWorkers.flatMap((name) => workersOf(name, modules)),
  };
}

function isOurs(name) {
  return name.startsWith('@germane/');
}

/** The engine finds a worker by its package's exports, so the manifest is copied and the script keeps its path. */
function workersOf(name, modules) {
  const source = installed(name, CLI);
  cpSync(join(source, 'package.json'), join(modules, name, 'package.json'));
  return Object.values(manifestIn(source).exports)
    .filter((path) => typeof path === 'string')
    .map((path) => ({ in: join(source, path), out: join('node_modules', name, path.replace(/\.js$/, '')) }));
}

function copy(name, source, target) {
  const keep = PARTS[name]?.keep;
  const isWanted = (path) =>
    /^(package\.json|licen[sc]e[^/]*)$/i.test(path) || (keep ? keep.test(path) : !NEVER.test(path));
  for (const file of filesIn(source)) {
    const path = relative(source, file);
    if (isWanted(path.replaceAll(sep, '/'))) cpSync(file, join(target, path));
  }
}

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return [];
    return entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name);
  });
}

function dependenciesOf(name, source) {
  if (PARTS[name]) return PARTS[name].with ?? [];
  const { dependencies, optionalDependencies } = manifestIn(source);
  return Object.keys({ ...dependencies, ...optionalDependencies }).filter((inner) => !FOR_COMPILING.includes(inner));
}

/** Undefined for an optional package that this platform does not have. */
function installed(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return realpathSync(folder);
  return dirname(from) === from ? undefined : installed(name, dirname(from));
}

function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
