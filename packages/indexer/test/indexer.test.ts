import fc from 'fast-check';
import { contentOf, modules, openIndex } from './support.js';

const WORDS = ['tax', 'cart', 'due', 'net'];
const word = fc.constantFrom(...WORDS);
const source = fc
  .array(fc.tuple(word, word), { maxLength: 3 })
  .map((pairs) => pairs.map(([name, called]) => `def ${name}():\n    return ${called}()\n`).join('\n'));
const content = fc.oneof({ arbitrary: source, weight: 5 }, fc.constant({ skipped: 'binary', reason: 'is binary' }));
const tree = fc.dictionary(fc.constantFrom('a.py', 'b.py', 'cart/c.py', 'tests/d.py', 'e.md'), content);

async function fresh(files, terms) {
  const { index, update } = openIndex();
  await update(files);
  return contentOf(index, terms);
}

test('after any series of changes the index equals a fresh one, scores included', async () => {
  const { index, update } = openIndex();
  const property = fc.asyncProperty(tree, async (files) => {
    await update(files);
    expect(contentOf(index, WORDS)).toEqual(await fresh(files, WORDS));
  });
  await fc.assert(property, { seed: 11, numRuns: 40, endOnFailure: true });
});

test('a fork equals a fresh index too, whatever the stored one holds', async () => {
  const { update, forked } = openIndex();
  const property = fc.asyncProperty(tree, tree, async (stored, changes) => {
    await update(stored);
    const files = { ...Object.fromEntries(Object.entries(stored).slice(1)), ...changes };
    expect(contentOf(await forked(files), WORDS)).toEqual(await fresh(files, WORDS));
  });
  await fc.assert(property, { seed: 12, numRuns: 40, endOnFailure: true });
});

test('so does a fork that takes over the files of the one before', async () => {
  const { update, forked } = openIndex();
  let [files, fork] = [{}, undefined];
  const property = fc.asyncProperty(tree, tree, async (stored, changes) => {
    await update(stored);
    files = { ...Object.fromEntries(Object.entries(files).slice(1)), ...changes };
    fork = await forked(files, fork);
    expect(contentOf(fork, WORDS)).toEqual(await fresh(files, WORDS));
  });
  await fc.assert(property, { seed: 13, numRuns: 40, endOnFailure: true });
});

test('files that come one at a time are merged into few segments, and into one on request', async () => {
  const { index, update } = openIndex();
  const segments = () => index.writer.sql('SELECT count(*) FROM segments').pluck().get();
  for (let count = 1; count <= 35; count++) await update(modules(count));
  await update(modules(33));
  expect(segments()).toBeLessThan(10);
  const expected = await fresh(modules(33), WORDS);
  expect(contentOf(index, WORDS)).toEqual(expected);
  index.writer.optimize();
  expect([segments(), contentOf(index, WORDS)]).toEqual([1, expected]);
});

test('a fork neither holds up the stored index nor sees its later changes', async () => {
  const { update, forked } = openIndex();
  await update(modules(3));
  const fork = await forked(modules(4));
  await update(modules(1));
  expect(contentOf(fork, WORDS)).toEqual(await fresh(modules(4), WORDS));
});

test("a resident host's threads serve one update after another, and a cancelled one too", async () => {
  const { index, progress, update } = openIndex({ isResident: true });
  await update(modules(1));
  const controller = new AbortController();
  progress.subscribe(({ done }) => done > 0 && controller.abort());
  await expect(update(modules(400), controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
  index.discard();
  await update(modules(2));
  expect(contentOf(index, WORDS)).toEqual(await fresh(modules(2), WORDS));
});

test("an error in the writer's thread keeps its code", async () => {
  const { index, update } = openIndex();
  index.writer.sql("CREATE TRIGGER refuse BEFORE INSERT ON texts BEGIN SELECT raise(FAIL, 'no room'); END").run();
  await expect(update(modules(200))).rejects.toMatchObject({ code: 'SQLITE_CONSTRAINT_TRIGGER', message: 'no room' });
});

test('only what changed is written, and only what is new is parsed', async () => {
  const { update } = openIndex();
  const [a, b, c] = Object.values(modules(3));
  expect(await update({ 'a.py': a, 'b.py': b })).toMatchObject({ updated: 2, parsed: 2, removed: 0 });
  expect(await update({ 'a.py': a, 'b.py': b })).toMatchObject({ updated: 0, parsed: 0, removed: 0 });
  expect(await update({ 'a.py': c, 'moved.py': b })).toMatchObject({ updated: 2, parsed: 1, removed: 1 });
});

test('worker threads give the index that one thread does', async () => {
  const { index, update } = openIndex();
  for (const count of [30, 60, 90]) await update(modules(count));
  const pooled = await fresh(modules(90), WORDS);
  expect(pooled.stats.symbols).toBe(90);
  expect(pooled).toEqual(contentOf(index, WORDS));
});

test('progress counts the files that need work, from none to all', async () => {
  const { progress, update } = openIndex();
  await update(modules(10));
  const events = [];
  progress.subscribe((event) => events.push(event));
  await update(modules(210));
  await update(modules(210));
  expect(events).toEqual([0, 128, 200].map((done) => ({ phase: 'parsing', done, total: 200 })));
});

test('a cancelled update keeps what it wrote, and the next does the rest', async () => {
  const { index, progress, update } = openIndex();
  const controller = new AbortController();
  progress.subscribe(({ done }) => done > 0 && controller.abort());
  await expect(update(modules(300), controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
  const kept = contentOf(index).stats.files;
  expect(kept).toBeGreaterThan(0);
  expect(await update(modules(300))).toMatchObject({ updated: 300 - kept, warnings: [] });
  expect(contentOf(index).stats).toMatchObject({ files: 300, symbols: 300 });
});

test('an unreadable file is reported and tried again, and stops no other', async () => {
  const { index, update } = openIndex();
  const files = { ...modules(2), 'locked.py': { skipped: 'unreadable', reason: 'cannot be read' } };
  expect((await update(files)).warnings).toEqual(['locked.py cannot be read, so it is not indexed.']);
  expect(contentOf(index).stats).toMatchObject({ files: 2, skippedFiles: 1 });
  expect((await update(files)).updated).toBe(1);
});

test('a view does not see later writes, and a fork does not write to the index', async () => {
  const { index, update } = openIndex();
  await update(modules(2));
  const view = index.view();
  const fork = index.fork();
  fork.remove(['m0.py']);
  fork.close();
  expect(contentOf(index).stats.files).toBe(2);
  await update({});
  expect(view.symbolsNamed('step1')).toHaveLength(1);
  view.close();
});
