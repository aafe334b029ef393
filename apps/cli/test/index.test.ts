import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Scratch } from '@germane/test-kit';
import { describeWithMiniLm, miniLmFolder } from '../../../packages/embeddings/test/embedders.js';
import { SHOP, user } from './support.js';

const modules = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`m${i}.py`, `def step${i}():\n    return ${i}\n`]));

test('index reports what it did, and --stats what there is', async () => {
  const { run } = user(Scratch.repository(SHOP));
  expect((await run('index')).stdout).toBe('2 files, 2 chunks, 2 symbols; 2 updated, 0 removed.\n');
  expect((await run('index', '--stats')).stdout).toMatch(/^languages +typescript 2$/m);
});

test('a file that cannot be read stops no other', async () => {
  const scratch = Scratch.repository(SHOP).write({ 'binary.ts': Buffer.from([0, 255, 0, 0, 1]) });
  symlinkSync('absent.ts', scratch.path('dangling.ts'));
  expect(await user(scratch).json('index')).toMatchObject({ files: 2, skippedFiles: 2 });
});

test('two processes that index at once both answer in full', async () => {
  const { json } = user(Scratch.repository(modules(400)));
  const [report, { results }] = await Promise.all([json('index'), json('search', 'step399')]);
  expect(report).toMatchObject({ files: 400, symbols: 400, warnings: [] });
  expect(results.filter(({ path }) => path === 'm399.py')).toHaveLength(1);
});

test.each(['SIGINT', 'SIGKILL'])('after %s during indexing, the next command finishes it', async (signal) => {
  const { json, start } = user(Scratch.repository(modules(1000)));
  const child = start('index', '--verbose');
  const exit = once(child, 'exit');
  for await (const line of createInterface(child.stderr)) if (line.includes('new or changed')) child.kill(signal);
  expect(await exit).toEqual(signal === 'SIGINT' ? [130, null] : [null, signal]);
  expect(await json('index')).toMatchObject({ files: 1000, symbols: 1000, warnings: [] });
});

test('--watch reports each change until it is interrupted', async () => {
  const scratch = Scratch.repository(SHOP);
  const child = user(scratch).start('index', '--watch', '--json');
  const exit = once(child, 'exit');
  const counts = [];
  for await (const line of createInterface(child.stdout)) {
    if (counts.push(JSON.parse(line).files) === 1) scratch.remove('cart.ts');
    else child.kill('SIGINT');
  }
  expect([counts, await exit]).toEqual([
    [2, 1],
    [0, null],
  ]);
});

(await describeWithMiniLm())('with the model', () => {
  test('the bundle embeds every chunk', async () => {
    const scratch = Scratch.folder(SHOP).write({ '.germane.json': '{ "index.vectorSearch": "hnsw" }' });
    const report = await user(scratch, { env: { GERMANE_EMBEDDER: miniLmFolder } }).json('index');
    expect(report).toMatchObject({ vectors: { embedded: 2, wanted: 2 }, warnings: [] });
  });
});
