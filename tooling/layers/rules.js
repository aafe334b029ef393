import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { cyclesIn } from './cycles.js';

/** A package may import only those before it. Apps and tools may import any of them, and not each other. */
const LAYERS = [
  'core',
  'sqlite',
  'token-budgeter',
  'prompt-builder',
  'changes',
  'git',
  'workspace',
  'syntax',
  'edits',
  'embeddings',
  'vector-store',
  'code-index',
  'indexer',
  'lsp-bridge',
  'symbols',
  'search',
  'check',
  'memory',
  'context-sources',
  'models',
  'engine',
  'service',
  'panel',
];

const IO_GLOBALS = ['process', 'console', 'fetch'];

export function faultsOf(own, packages) {
  if (own.group === 'packages' && !LAYERS.includes(own.id)) {
    return [`${own.folder}: has no row in tooling/layers/rules.js`];
  }
  const byName = new Map(packages.map((other) => [other.manifest.name, other]));
  const inSources = own.files.flatMap((file) =>
    [...file.imports.flatMap((specifier) => importFaults(specifier, file, own, byName)), ...ioFaults(file, own)].map(
      (fault) => `${file.path}: ${fault}`,
    ),
  );
  return [
    ...inSources,
    ...cyclesIn(own.files).map((cycle) => `import cycle: ${cycle.join(' -> ')}`),
    ...unusedDependencies(own, byName).map((name) => `${own.folder}: does not use ${name}`),
  ];
}

function importFaults(specifier, file, own, byName) {
  if (specifier.startsWith('.') || posix.isAbsolute(specifier)) {
    const target = posix.resolve('/', posix.dirname(file.path), specifier);
    return target.startsWith(`/${own.folder}/`) ? [] : [`${specifier} leaves the package`];
  }
  if (isBuiltin(specifier) || specifier in (own.manifest.imports ?? {})) return [];
  const name = packageNameOf(specifier);
  const other = byName.get(name);
  if (other && rowOf(other) >= rowOf(own)) return [`${name} is not in a row above ${own.id}`];
  if (specifier === `${name}/internal` && other && !other.manifest.exports?.['./internal'])
    return [`${name} does not export ./internal in its package.json`];
  return declaredBy(own).includes(name) || declaredBy(own).includes(`@types/${name}`)
    ? []
    : [`${name} is not declared in package.json`];
}

function ioFaults({ imports, invoked }, { folder }) {
  if (folder !== 'packages/core') return [];
  const means = [...imports.filter(isBuiltin), ...IO_GLOBALS.filter((name) => invoked.has(name))];
  return means.map((name) => `core does no I/O, so it cannot use ${name}`);
}

/** A bundled app also declares the packages whose workers and assets its bundle loads at run time. */
function unusedDependencies(own, byName) {
  const used = new Set(own.files.flatMap(({ imports }) => imports.map(packageNameOf)));
  if (own.group === 'apps') {
    for (const name of used) {
      for (const inner of Object.keys(byName.get(name)?.manifest.dependencies ?? {})) used.add(inner);
    }
  }
  const { dependencies, devDependencies } = own.manifest;
  const needed = own.group === 'packages' ? dependencies : { ...dependencies, ...devDependencies };
  return Object.keys(needed ?? {}).filter((name) => byName.has(name) && !used.has(name));
}

/** Development dependencies count, since a build may bundle them. */
function declaredBy({ manifest }) {
  const { dependencies, optionalDependencies, peerDependencies, devDependencies } = manifest;
  return Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies, ...devDependencies });
}

function rowOf({ group, id }) {
  return group === 'packages' ? LAYERS.indexOf(id) : LAYERS.length;
}

function packageNameOf(specifier) {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}
