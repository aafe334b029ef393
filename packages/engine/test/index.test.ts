import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch, SHOP, scratchFolder, TOKEN } from '@germane/test-kit';
import { filter, firstValueFrom, share } from 'rxjs';
import { open, textOf } from './support.js';

const pathsFor = async (engine, query) => (await engine.search({ query })).results.map(({ path }) => path);
const filesIn = (home) =>
  readdirSync(home, { recursive: true })
    .map((name) => join(home, name))
    .filter((file) => statSync(file).isFile());

test('every request sees the files as they are now', async () => {
  const scratch = Scratch.repository(SHOP);
  const engine = await open(scratch);
  expect(await pathsFor(engine, 'refund')).toEqual([]);
  scratch.write({ 'a.ts': 'refund();\n' });
  expect(await pathsFor(engine, 'refund')).toEqual(['a.ts']);
  scratch.write({ 'a.ts': 'rebate();\n' });
  expect(await pathsFor(engine, 'refund')).toEqual([]);
});

test('a rename, a branch switch and a second work tree parse nothing twice', async () => {
  const [scratch, env] = [Scratch.repository(SHOP), { GERMANE_HOME: scratchFolder() }];
  const engine = await open(scratch, { env });
  expect(await engine.index()).toMatchObject({ updated: 2, parsed: 2 });
  scratch.git('switch', '-qc', 'topic');
  scratch.git('mv', 'src/cart.ts', 'src/basket.ts');
  scratch.commit({ 'src/tax.ts': 'export const vat = 0;\n' });
  expect(await engine.index()).toMatchObject({ updated: 2, parsed: 1, removed: 1 });
  scratch.git('switch', '-q', 'main');
  expect(await engine.index()).toMatchObject({ updated: 2, parsed: 0 });

  const root = join(scratchFolder(), 'topic');
  scratch.git('worktree', 'add', '-q', root, 'topic');
  expect(await (await open({ root }, { env })).index()).toMatchObject({ updated: 2, parsed: 0 });
  expect(await engine.index({ rebuild: true, optimize: true })).toMatchObject({ updated: 2, parsed: 2 });
});

test('the prompt does not depend on how the index came to be', async () => {
  const scratch = Scratch.folder({ 'z.ts': 'export const vat = 1;\n', 'src/tax.ts': 'export const price = 2;\n' });
  const engine = await open(scratch);
  await engine.index();
  scratch.write(SHOP).write({ 'a.ts': 'export const vat = 1;\n' });
  const request = { question: 'what is the vat on a price?' };
  expect(textOf(await engine.ask(request))).toBe(textOf(await (await open(scratch)).ask(request)));
});

test('requests made at once all get their answers', async () => {
  const engine = await open(Scratch.repository(SHOP));
  const answers = await Promise.all([pathsFor(engine, 'reduce'), engine.index(), pathsFor(engine, 'reduce')]);
  expect(answers).toMatchObject([['src/cart.ts'], { files: 2 }, ['src/cart.ts']]);
});

test.each([
  ['overwritten', (bytes) => bytes.fill('x')],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['damaged past its first pages', (bytes) => bytes.fill('x', Math.min(bytes.length, 8192))],
])('a cache that is %s is built again', async (_, damage) => {
  const [scratch, env] = [Scratch.repository(SHOP), { GERMANE_HOME: scratchFolder() }];
  const first = await open(scratch, { env });
  const before = await first.search({ query: 'vat' });
  await first.dispose();
  for (const file of filesIn(env.GERMANE_HOME)) writeFileSync(file, damage(readFileSync(file)));
  expect(await (await open(scratch, { env })).search({ query: 'vat' })).toEqual(before);
});

test('nothing is stored in the workspace, and no secret anywhere', async () => {
  const [scratch, env] = [Scratch.repository({ 'a.ts': `use('${TOKEN}');\n` }), { GERMANE_HOME: scratchFolder() }];
  await (await open(scratch, { env })).index();
  const stored = filesIn(env.GERMANE_HOME)
    .map((file) => readFileSync(file, 'latin1'))
    .join();
  expect([stored.includes('REDACTED'), stored.includes(TOKEN)]).toEqual([true, false]);
  expect(scratch.git('status', '--porcelain', '--ignored')).toBe('');
});

test('where git cannot list the files, they are found all the same, with a warning', async () => {
  const engine = await open(Scratch.repository(SHOP).write({ '.git/index': 'damaged' }));
  expect(await engine.search({ query: 'reduce' })).toMatchObject({
    results: [{ path: 'src/cart.ts' }],
    warnings: [expect.stringMatching(/^Git could not list the files of the workspace.*index/)],
  });
});

// A `.germaneignore` that is a link makes Linux use the other systems' watcher.
test.each([false, true])('a watcher indexes a new file, beside a linked ignore file: %s', async (isLinked) => {
  const scratch = Scratch.repository(SHOP).write({ '.git/rules': '' });
  if (isLinked) symlinkSync('.git/rules', scratch.path('.germaneignore'));
  const reports = (await open(scratch)).watch().pipe(share());
  const grown = firstValueFrom(reports.pipe(filter(({ files }) => files === 3)));
  expect(await firstValueFrom(reports)).toMatchObject({ files: 2 });
  scratch.write({ 'new/a.ts': 'export const a = 1;\n' });
  expect(await grown).toMatchObject({ symbols: 5 });
});
