import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const manifestIn = (folder) => JSON.parse(read(folder, 'package.json'));

/** Where each third-party package that a folder needs at run time is installed. */
function runtimePackages(folder, wanted = (_name) => true) {
  const { dependencies, optionalDependencies } = manifestIn(folder);
  const names = Object.keys({ ...dependencies, ...optionalDependencies });
  return Object.fromEntries(
    names
      .filter((name) => !name.startsWith('@germane/') && wanted(name))
      .map((name) => [name, join(ROOT, folder, 'node_modules', name)])
      .map(([name, place]) => [name, existsSync(place) && realpathSync(place)]),
  );
}

test('the tarball depends on exactly what the CLI and the embedding process load', () => {
  expect(runtimePackages('.')).toEqual({
    ...runtimePackages('apps/cli'),
    ...runtimePackages('packages/embeddings', (name) => name === 'onnxruntime-node'),
  });
});

test('npm can read the root manifest, and fetches no package of ours by name', () => {
  const { dependencies, optionalDependencies, devDependencies } = manifestIn('.');
  const specifiers = Object.entries({ ...dependencies, ...optionalDependencies, ...devDependencies });
  const isSound = ([name, specifier]) => (name.startsWith('@germane/') ? /^file:/ : /^[~^]?\d/).test(specifier);
  expect(specifiers.filter((entry) => !isSound(entry))).toEqual([]);
});

test('the tarball has the version that the command prints', () => {
  expect(manifestIn('.').version).toBe(manifestIn('apps/cli').version);
});

const libraries = readdirSync(join(ROOT, 'packages'))
  .map((id) => `packages/${id}`)
  .filter((folder) => existsSync(join(ROOT, folder, 'package.json')) && !manifestIn(folder).private);

test.each(libraries)('%s has types, the licence and a README', (folder) => {
  const { name, exports, engines } = manifestIn(folder);
  expect(existsSync(join(ROOT, folder, (exports['.'] ?? exports['./internal']).types))).toBe(true);
  expect(engines).toEqual(manifestIn('.').engines);
  // pnpm packs the root's licence, unless the package ships a file with such a name, as a grammar's licence has.
  const shipsOthers = readdirSync(join(ROOT, folder, 'dist'), { recursive: true }).some((f) => /licen[cs]e/i.test(f));
  if (shipsOthers) expect(read(folder, 'LICENSE')).toBe(read('LICENSE'));
  expect(read(folder, 'README.md').split(/\r?\n/)[0]).toBe(`# ${name}`);
});
