import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { Scratch } from '@germane/test-kit';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { model2vec, pairs } from '../../embeddings/test/model2vec.js';
import { open, textOf } from './support.js';

jest.setTimeout(360_000);

const WORDS = ['price', 'tax', 'stock'];
const model = Scratch.folder(model2vec(WORDS, { embeddings: ['F32', pairs(0, 0, 1, 0, 0, 1, 1, 1)] })).root;

const path = fc.constantFrom(
  'a.ts',
  'A.ts',
  'b.ts',
  'lib/a.ts',
  'lib/é x.ts',
  'lib/c.py',
  'a.test.ts',
  'notes.md',
  'app.yml',
);
const word = fc.constantFrom(...WORDS);
const content = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(word, word, fc.nat(3))
      .map(
        ([own, used, n]) =>
          `import { ${used} } from './a';\n${'\n'.repeat(n)}export function ${own}() {\n  return ${used}() + ${n};\n}\n`,
      ),
  },
  fc.constantFrom('', 'def price():\n    return tax()\n', 'tax: 1\npassword: hunter\n', 'price\0\0\0'),
);

const step = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('write'), path, content) },
  fc.tuple(fc.constant('rename'), path, path),
  fc.tuple(fc.constant('remove'), path),
  fc.tuple(fc.constant('switch'), fc.constantFrom('main', 'one', 'two')),
  fc.tuple(fc.constant('ignore'), fc.constantFrom('.gitignore', '.germaneignore'), fc.constantFrom('', 'lib/', 'a.*')),
  fc.tuple(fc.constant('review')),
);

const STEPS = {
  write: ({ scratch }, path, text) => scratch.write({ [path]: text }),
  rename: ({ scratch }, from, to) => {
    if (!existsSync(scratch.path(from))) return;
    mkdirSync(dirname(scratch.path(to)), { recursive: true });
    renameSync(scratch.path(from), scratch.path(to));
  },
  remove: ({ scratch }, path) => existsSync(scratch.path(path)) && scratch.remove(path),
  switch: ({ scratch }, branch) => {
    scratch.commit();
    scratch.git('checkout', '-qf', branch);
  },
  ignore: ({ scratch }, file, rule) => scratch.write({ [file]: rule }),
  // A past commit borrows the index, and must leave it as it was.
  review: ({ engine, first }) => engine.review({ change: { kind: 'revisions', range: first } }),
};

async function answersOf(engine) {
  const found = await engine.search({ query: 'the price with its tax', limit: 50 });
  const { updated, parsed, removed, ...counts } = await engine.index();
  const uses = await engine.symbol({ query: 'references', name: 'tax', lsp: false }).catch(({ message }) => message);
  const asked = textOf(await engine.ask({ question: 'how is stock taxed?' }));
  return { found, counts, uses, asked, outline: (await engine.outline()).text };
}

test('after any edits, renames, deletions and branch switches, the index answers as a fresh one does', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 6, maxLength: 6 }),
      async (rounds) => {
        const scratch = Scratch.repository({
          'a.ts': 'export const tax = () => 1;\n',
          'b.ts': 'export const price = tax();\n',
        });
        const first = scratch.git('rev-parse', 'HEAD').trim();
        for (const branch of ['one', 'two']) scratch.git('branch', branch);
        const env = { GERMANE_EMBEDDER: model };
        const engine = await open(scratch, { env });
        for (const steps of rounds) {
          for (const [name, ...args] of steps) await STEPS[name]({ scratch, engine, first }, ...args);
          expect(await answersOf(engine)).toEqual(await answersOf(await open(scratch, { env })));
        }
      },
    ),
    { seed: Number(process.env.GERMANE_SEED ?? 1), numRuns: 6, endOnFailure: true },
  ));
