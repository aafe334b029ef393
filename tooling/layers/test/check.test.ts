import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Scratch } from '@germane/test-kit';

const script = fileURLToPath(new URL('../check.js', import.meta.url));

/** Checks a checkout of three empty packages, in which `folder` has these dependencies and `a.ts` this source. */
function check(folder, source, dependencies = []) {
  const scratch = Scratch.folder();
  for (const each of ['packages/core', 'packages/syntax', 'packages/engine', folder]) {
    const declared = each === folder ? dependencies.map((name) => [name, '*']) : [];
    const exports = each === 'packages/core' ? { './internal': './dist/internal.js' } : {};
    const manifest = { name: `@germane/${each.split('/')[1]}`, exports, dependencies: Object.fromEntries(declared) };
    scratch.write({ [`${each}/package.json`]: JSON.stringify(manifest) });
  }
  scratch.write({
    [`${folder}/src/deep/a.ts`]: source,
    [`${folder}/src/c.ts`]: `import type { A } from './deep/a.js';`,
  });
  return spawnSync(process.execPath, [script, scratch.root], { encoding: 'utf8' });
}

test.each([
  [
    'packages/syntax',
    `import { a } from '@germane/core/settings'; import '../b.js'; import 'node:fs';`,
    ['@germane/core'],
  ],
  ['packages/core', `// import 'node:fs';\nconst text = "import('@germane/engine'); console.log()";`, []],
  ['packages/syntax', `import { a } from '@germane/core/internal';`, ['@germane/core']],
  ['apps/cli', `await import('@germane/engine');`, ['@germane/engine']],
])('%s may hold %s', (folder, source, dependencies) => {
  expect(check(folder, source, dependencies)).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  `import { a } from '@germane/engine';`,
  `import type { A } from '@germane/engine';`,
  `export * from '@germane/engine';`,
  `const load = () => import('@germane/engine');`,
  `let a: typeof import('@germane/engine');`,
])('%s may not point down', (source) => {
  expect(check('packages/syntax', source, ['@germane/engine'])).toMatchObject({
    status: 1,
    stderr: 'packages/syntax/src/deep/a.ts: @germane/engine is not in a row above syntax\n',
  });
});

test.each([
  ['@germane/core is not declared', 'packages/syntax', `import '@germane/core';`, []],
  ['zod is not declared', 'packages/syntax', `import * as z from 'zod/mini';`, []],
  ['does not use @germane/core', 'packages/syntax', '', ['@germane/core']],
  ['does not use @germane/syntax', 'apps/cli', '', ['@germane/syntax']],
  ['leaves the package', 'packages/syntax', `import '../../../core/src/index.js';`, []],
  ['cannot use fs', 'packages/core', `import 'fs';`, []],
  ['cannot use process', 'packages/core', 'export const home = process.env.HOME;', []],
  ['does not export ./internal', 'packages/engine', `import '@germane/syntax/internal';`, ['@germane/syntax']],
  ['import cycle: packages/core/src/c.ts -> packages/core/src/deep/a.ts ->', 'packages/core', `import '../c.js';`, []],
  ['has no row', 'packages/extras', '', []],
])('fails with "%s"', (fault, folder, source, dependencies) => {
  expect(check(folder, source, dependencies)).toMatchObject({ status: 1, stderr: expect.stringContaining(fault) });
});
