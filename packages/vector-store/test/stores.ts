import { Logger } from '@germane/core';
import { Scratch } from '@germane/test-kit';
import { Container } from 'inversify';
import { VectorStores, vectorStoreModule } from '../src/index.js';

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((store) => store.dispose())));

/** Disposes of a store after the test. */
export function kept(store) {
  opened.push(store);
  return store;
}

export function open(search, file = Scratch.folder().path('vectors.db')) {
  const notes = [];
  const container = new Container();
  container.load(vectorStoreModule);
  container.bind(Logger).toConstantValue({ debug: (note) => notes.push(note) });
  const store = container.get(VectorStores).open({ file, search });
  opened.push(store);
  return { store, file, notes };
}

export function unit(...values) {
  return Float32Array.from(values, (value) => value / Math.hypot(...values));
}

/** Scattered, and the same on every run. */
export function entries(count, first = 0) {
  const vectorOf = (n) =>
    unit(...Array.from({ length: 9 }, (_, i) => (Math.sin(n * 12.9898 + i * 78.233) * 43758.5) % 1));
  return Array.from({ length: count }, (_, i) => ({ key: `k${first + i}`, vector: vectorOf(first + i) }));
}

export async function nearestKeys(store, query, limit) {
  return (await store.nearest(query, limit)).map(({ key }) => key);
}

export function trueNearest(all, query, limit) {
  const score = ({ vector }) => vector.reduce((sum, value, i) => sum + value * query[i], 0);
  const ranked = all.toSorted((a, b) => score(b) - score(a) || (a.key < b.key ? -1 : 1));
  return ranked.slice(0, limit).map(({ key }) => key);
}
