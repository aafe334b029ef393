import { cpSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { manifestIn } from '../../../tooling/setup/programs.js';
import { APP, CLI } from './bundles.js';

const { platform, arch } = process;
const isMusl = platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;

/** The platform as VS Code names it. */
export const TARGET = `${isMusl ? 'alpine' : platform}-${arch}`;

const UNUSED_FILES =
  /(\.(map|c|h|cc|cpp|gypi?)|\.d\.[cm]?ts|(^|\/)(readme|changelog|history)[^/]*)$|^(tests?|docs|examples?)\//i;

/** The packages of which only some files are needed. Of their dependencies, only those in `with` are copied. */
const PARTIAL_PACKAGES = {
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
const BUILD_TIME_ONLY = ['node-addon-api'];

/**
 * Copies the packages that the CLI's bundle loads at run time, since the extension's engine loads the same. Returns the
 * names that bundles must keep external, and the scripts of our own worker threads, which are still to be bundled.
 */
export function copyRuntimePackages(modules) {
  const { dependencies, optionalDependencies } = manifestIn(CLI);
  const names = Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !BUNDLED.includes(name));
  const withWorkers = names.filter((name) => isOurs(name) && !PARTIAL_PACKAGES[name]);
  const queue = names
    .filter((name) => !withWorkers.includes(name))
    .map((name) => ({
      name,
      modules,
      // The CLI's SQLite is tied to one version of Node, and the editor has its own.
      source: name === 'better-sqlite3' ? installed('better-sqlite3-napi', APP) : installed(name, CLI),
    }));
  const hoisted = new Map();
  for (const { name, source, modules: nested } of queue) {
    if (!source || hoisted.get(name) === source) continue;
    const target = join(hoisted.has(name) ? nested : modules, name);
    if (!hoisted.has(name)) hoisted.set(name, source);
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
  const keep = PARTIAL_PACKAGES[name]?.keep;
  const isWanted = (path) =>
    /^(package\.json|licen[sc]e[^/]*)$/i.test(path) || (keep ? keep.test(path) : !UNUSED_FILES.test(path));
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
  if (PARTIAL_PACKAGES[name]) return PARTIAL_PACKAGES[name].with ?? [];
  const { dependencies, optionalDependencies } = manifestIn(source);
  return Object.keys({ ...dependencies, ...optionalDependencies }).filter((inner) => !BUILD_TIME_ONLY.includes(inner));
}

/** Undefined for an optional package that this platform does not have. */
function installed(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return realpathSync(folder);
  return dirname(from) === from ? undefined : installed(name, dirname(from));
}
