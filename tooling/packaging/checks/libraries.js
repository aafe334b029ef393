// Installs the packed libraries into copies of examples/, compiles the examples strictly and runs them.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { ROOT } from '../../setup/programs.js';
import { HOME, run, shop } from './user.js';

const packed = join(HOME, 'packed');
run(ROOT, 'npm', 'run', 'pack-libraries', '--', packed);

/** Builds the examples whose names match, with the tarballs whose names match. */
function build(folder, examples, tarballs) {
  for (const file of readdirSync(join(ROOT, 'examples')).filter(
    (name) => name.endsWith('.json') || examples.test(name),
  ))
    cpSync(join(ROOT, 'examples', file), join(folder, file));
  const chosen = readdirSync(packed).filter((name) => tarballs.test(name));
  run(folder, 'npm', 'install', ...chosen.map((name) => join(packed, name)));
  run(folder, 'npm', 'run', 'build');
}

test('every tarball has the licence', () => {
  for (const name of readdirSync(packed))
    assert.equal(run(packed, 'tar', '-xzOf', name, 'package/LICENSE'), readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
});

describe('the engine', () => {
  const project = join(HOME, 'with-engine');
  const repository = shop();
  const example = (name) => run(repository, process.execPath, join(project, 'dist', `${name}.js`));
  const vectorFiles = () =>
    readdirSync(join(HOME, 'germane'), { recursive: true }).filter((path) => /vectors-.*\.db$/.test(path));

  before(() => build(project, /\.ts$/, /./));

  test('gathers a pack', () => {
    const output = example('review');
    assert.match(output, /return net \* rate;/);
    assert.match(output, /^included references cart\.ts .*vat/m);
  });

  test('takes a vector store', () => {
    const earlier = vectorFiles();
    assert.match(example('vector-store'), /^accounts\.py password_strength\n/);
    assert.deepEqual(vectorFiles(), earlier);
  });

  test('takes an embedder', () => {
    const earlier = vectorFiles();
    assert.match(example('embedder'), /^accounts\.py password_strength\n/);
    assert.equal(vectorFiles().length, earlier.length + 2);
  });

  test('takes a context source', () => {
    const output = example('context-source');
    assert.match(output, /^#+ glossary\n[^#]*net: A price before tax/m);
    assert.match(output, /^vat: The tax on the net price\. Defined at \S+:\d+\.$/m);
    assert.doesNotMatch(output, /dunning/);
  });
});

describe('the budgeter and the prompt builder alone', () => {
  const project = join(HOME, 'alone');

  before(() => build(project, /^budget\.ts$/, /^germane-(core|token-budgeter|prompt-builder)-/));

  test('fit texts to a budget', () => {
    const output = run(project, process.execPath, 'dist/budget.js');
    assert.match(output, /^included full Rounding\ntrimmed excerpt Rates.*\ndropped \w+ Lunch/m);
    assert.ok(Number(/^(\d+) of 300 tokens$/m.exec(output)[1]) <= 300);
  });

  test('install no native code', () => {
    const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    const needed = Object.entries(packages).filter(([, { dev }]) => !dev);
    assert.ok(needed.some(([path]) => path.endsWith('token-budgeter')));
    assert.deepEqual(
      needed.filter(([, { hasInstallScript, os, cpu }]) => hasInstallScript || os || cpu),
      [],
    );
  });
});
