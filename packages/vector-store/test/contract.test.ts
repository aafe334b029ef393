import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { canHavePostgres, ScratchPostgres } from '@germane/test-kit';
import fc from 'fast-check';
import { PgvectorStore } from '../src/index.js';
import { entries, kept, nearestKeys, open as openFile, trueNearest, unit } from './stores.js';

const postgres = (await canHavePostgres()) ? await ScratchPostgres.start() : undefined;
afterAll(() => postgres?.stop());

/** `file` names a store, so that a second connection can be made to it. */
const openTeam = (search, file = randomUUID()) => ({
  file,
  store: kept(new PgvectorStore({ url: postgres.url, model: file, search })),
});

for (const [name, opener, suite] of [
  ['SQLite', openFile, describe],
  ['pgvector', openTeam, postgres ? describe : describe.skip],
])
  suite.each(['exact', 'hnsw'])(`${name}, %s`, (search) => contract(search, opener));

function contract(search, open) {
  test('an empty store has no neighbours', async () => {
    const { store } = open(search);
    await store.put([]);
    await store.optimize();
    expect(await store.nearest(unit(1, 0), 5)).toEqual([]);
  });

  test('keys and vectors come back as they were put', async () => {
    const { store } = open(search);
    const key = `"é😀'; --\0`;
    await store.put([{ key, vector: Float32Array.of(9, 0, 1).subarray(1) }]);
    expect([...(await store.keys())]).toEqual([key]);
    expect(await store.get([key, 'absent'])).toEqual([{ key, vector: unit(0, 1) }]);
    expect(await store.nearest(unit(0, 1), Number.POSITIVE_INFINITY)).toEqual([{ key, score: 1 }]);
  });

  test('ties go by key', async () => {
    const { store } = open(search);
    await store.put([...'edcbfa'].map((key) => ({ key, vector: unit(1, 1) })));
    await store.optimize();
    expect(await nearestKeys(store, unit(1, 0), 2)).toEqual(['a', 'b']);
  });

  test.each([
    [unit(1, 0, 0), /3 dimensions/],
    [Float32Array.of(Number.NaN, 0), /NaN/],
    [new Float32Array(), /empty/],
  ])('refuses %p, and the rest of its batch', async (vector, message) => {
    const { store } = open(search);
    await store.put([{ key: 'a', vector: unit(1, 0) }]);
    const batch = [
      { key: 'b', vector: unit(0, 1) },
      { key: 'c', vector },
    ];
    await expect(store.put(batch)).rejects.toThrow(message);
    await expect(store.nearest(vector, 1)).rejects.toThrow(message);
    expect([...(await store.keys())]).toEqual(['a']);
  });

  test('agrees with a plain list after any changes by another connection', () => {
    const step = fc.record({
      action: fc.constantFrom('put', 'replace', 'remove', 'optimize'),
      first: fc.nat(400),
      count: fc.nat(400),
      limit: fc.nat(12),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
      const { store: writer, file } = open(search);
      const { store: reader } = open(search, file);
      const expected = new Map();
      for (const { action, first, count, limit } of steps) {
        const others = entries(count, first + 1000);
        const batch = entries(count, first).map((entry, i) =>
          action === 'replace' ? { ...others[i], key: entry.key } : entry,
        );
        if (action === 'optimize') await writer.optimize();
        else if (action === 'remove') await writer.remove(batch.map(({ key }) => key));
        else await writer.put(batch);
        for (const entry of action === 'optimize' ? [] : batch) {
          if (action === 'remove') expected.delete(entry.key);
          else expected.set(entry.key, entry);
        }
        const [{ vector: query }] = entries(1, first);
        expect(await nearestKeys(reader, query, limit)).toEqual(trueNearest([...expected.values()], query, limit));
      }
    });
    return fc.assert(property, { seed: 1, numRuns: 20 });
  });
}

(postgres ? test : test.skip)('many machines may make and fill one store at once', async () => {
  const model = randomUUID();
  const stores = [1, 2, 3, 4, 5].map(() => openTeam('auto', model).store);
  await Promise.all(stores.map((store, i) => store.put(i % 2 ? entries(300, i * 50) : entries(300, i * 50).reverse())));
  expect((await stores[0].keys()).size).toBe(500);
});

describe.each(['exact', 'hnsw'])('a SQLite file, %s', (search) => {
  const open = openFile;

  test.each([0, 3 * 4096])('a file that is damaged from byte %d on becomes an empty store', async (offset) => {
    const { store, file } = open(search);
    await store.put(entries(900));
    await store.dispose();
    writeFileSync(file, readFileSync(file).fill(0xa5, offset));
    const [entry] = entries(1);
    expect(await store.nearest(entry.vector, 3)).toEqual([]);
    await store.put([entry]);
    expect(await nearestKeys(store, entry.vector, 3)).toEqual(['k0']);
  });

  (process.platform === 'win32' ? test.skip : test)('follows a file that was deleted and made again', async () => {
    const { store, file } = open(search);
    await store.put(entries(5));
    rmSync(dirname(file), { recursive: true });
    await open(search, file).store.put([{ key: 'new', vector: unit(1, 0) }]);
    expect(await nearestKeys(store, unit(1, 0), 3)).toEqual(['new']);
  });
});
