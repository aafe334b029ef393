import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { canHave } from '@germane/test-kit';
import { entries, nearestKeys, open, trueNearest } from './stores.js';

const hasAddon = await canHave('hnswlib-node', () => import('hnswlib-node'));
const all = entries(600);
const query = all[7].vector;

function graphsOf(file) {
  const names = readdirSync(dirname(file)).filter((name) => name.endsWith('.hnsw'));
  return names.map((name) => join(dirname(file), name));
}

async function optimized(search = 'hnsw') {
  const opened = open(search);
  await opened.store.put(all);
  await opened.store.optimize();
  return opened;
}

test.each(['auto', 'exact'])('%s builds no graph for a small store', async (search) => {
  expect(graphsOf((await optimized(search)).file)).toEqual([]);
});

(hasAddon ? describe : describe.skip)('the graph file', () => {
  test('is written again only when there are many new rows, and replaces the old one', async () => {
    const { store, file } = await optimized();
    const before = graphsOf(file);
    await store.put([...all, ...entries(1, 600)]);
    await store.optimize();
    expect(graphsOf(file)).toEqual(before);
    await store.put(entries(30, 601));
    await store.optimize();
    expect(graphsOf(file)).toHaveLength(1);
    expect(graphsOf(file)).not.toEqual(before);
  });

  test('shrinks after many removals', async () => {
    const { store, file } = await optimized();
    const before = statSync(graphsOf(file)[0]).size;
    await store.remove(all.slice(200).map(({ key }) => key));
    await store.optimize();
    expect(statSync(graphsOf(file)[0]).size).toBeLessThan(before / 2);
  });

  test.each([
    ['overwritten', (graph) => writeFileSync(graph, readFileSync(graph).fill(0xff, 200, 9000))],
    ['cut short', (graph) => truncateSync(graph, 100)],
    ['deleted', (graph) => rmSync(graph)],
  ])('may be %s: answers stay right, and optimize mends it', async (_, damage) => {
    const { file } = await optimized();
    damage(graphsOf(file)[0]);
    const damaged = open('hnsw', file);
    expect(await nearestKeys(damaged.store, query, 10)).toEqual(trueNearest(all, query, 10));
    expect(damaged.notes).toEqual([expect.stringContaining('cannot be used')]);
    await damaged.store.optimize();
    const mended = open('hnsw', file);
    expect(await nearestKeys(mended.store, query, 10)).toEqual(trueNearest(all, query, 10));
    expect(mended.notes).toEqual([]);
  });

  test('is given up when the store is closed during a build', async () => {
    const { store, file } = open('hnsw');
    await store.put(all);
    await Promise.all([store.optimize(), store.dispose()]);
    expect(graphsOf(file)).toEqual([]);
  });
});
