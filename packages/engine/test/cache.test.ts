import {
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Scratch, SHOP, scratchFolder } from '@germane/test-kit';
import { Places } from '../src/host/places.js';
import { open } from './support.js';

const DAY = 86_400;

/** A user's cache, limited to 16 MB. */
function user() {
  const env = { GERMANE_HOME: scratchFolder() };
  const engineOn = (scratch) => open(scratch, { env, settings: { 'cache.maxMegabytes': 16 } });
  const visit = async (scratch) => {
    const engine = await engineOn(scratch);
    const { results } = await engine.search({ query: 'reduce' });
    await engine.dispose();
    return results.map(({ path }) => path);
  };
  /** As if the last sweep were long ago. */
  const wait = () => utimesSync(join(env.GERMANE_HOME, 'cache/workspaces/swept'), 0, 0);
  const placesOf = (scratch) => new Places(scratch.root, env);
  return { engineOn, visit, wait, placesOf, has: (scratch) => existsSync(placesOf(scratch).workspaceCache) };
}

/** Makes a folder's content larger, and as old as asked. */
function inflate(folder, megabytes, days, name = 'ballast') {
  writeFileSync(join(folder, name), '');
  truncateSync(join(folder, name), megabytes * 2 ** 20);
  const time = Date.now() / 1000 - days * DAY;
  for (const file of readdirSync(folder)) utimesSync(join(folder, file), time, time);
}

const workspaces = (length) => Array.from({ length }, () => Scratch.folder(SHOP));

test('the least recently used workspaces go first, and only as many as must', async () => {
  const { visit, wait, placesOf, has } = user();
  const all = workspaces(4);
  for (const scratch of all) await visit(scratch);
  for (const [i, days] of [3, 1, 2, 4].entries()) inflate(placesOf(all[i]).workspaceCache, 6, days);
  wait();
  await visit(all[3]);
  expect(all.map(has)).toEqual([false, true, false, true]);
  expect(await visit(all[0])).toEqual(['src/cart.ts']);
});

test("what a language server keeps in a workspace's folder counts, and what it links to does not", async () => {
  const { visit, wait, placesOf, has } = user();
  const [linking, built, current] = workspaces(3);
  for (const scratch of [linking, built, current]) await visit(scratch);
  const [near, deep] = [linking, built].map((scratch) => join(placesOf(scratch).workspaceCache, 'servers/rust/target'));
  for (const folder of [near, deep]) mkdirSync(folder, { recursive: true });
  inflate(deep, 20, 9);
  inflate(placesOf(built).workspaceCache, 0, 9);
  const elsewhere = scratchFolder();
  inflate(elsewhere, 20, 9);
  symlinkSync(elsewhere, join(near, 'link'), 'junction');
  wait();
  await visit(current);
  expect([linking, built].map(has)).toEqual([true, false]);
});

test('the current workspace, one that is open elsewhere, and user data all stay', async () => {
  const { engineOn, visit, wait, placesOf, has } = user();
  const [current, busy, idle] = workspaces(3);
  await (await engineOn(busy)).index();
  for (const scratch of [current, idle]) await visit(scratch);
  for (const scratch of [current, busy, idle]) inflate(placesOf(scratch).workspaceCache, 20, 9);
  const { workspaceData } = placesOf(idle);
  mkdirSync(workspaceData, { recursive: true });
  writeFileSync(join(workspaceData, 'notes'), 'mine');
  wait();
  await visit(current);
  expect([current, busy, idle].map(has)).toEqual([true, true, false]);
  expect(readdirSync(workspaceData)).toContain('notes');
});

test('a workspace that is gone is forgotten at the next sweep, however much room there is', async () => {
  const { visit, wait, placesOf } = user();
  const [kept, gone, current] = workspaces(3);
  for (const scratch of [kept, gone, current]) await visit(scratch);
  const folders = [kept, gone].map((scratch) => placesOf(scratch).workspaceCache);
  rmSync(gone.root, { recursive: true });
  wait();
  await visit(current);
  expect(folders.map((folder) => existsSync(folder))).toEqual([true, false]);
});

test('the vectors of a model that is no longer used go, damaged or not', async () => {
  const { visit, wait, placesOf } = user();
  const [scratch] = workspaces(1);
  await visit(scratch);
  const { sharedCache } = placesOf(scratch);
  inflate(sharedCache, 20, 9, 'vectors-old.db');
  utimesSync(join(sharedCache, 'parses.db'), new Date(), new Date());
  wait();
  await visit(scratch);
  expect(readdirSync(sharedCache).filter((name) => name.endsWith('.db'))).toEqual(['parses.db']);
});

test('an engine whose index grows sweeps without waiting', async () => {
  const { engineOn, visit, placesOf, has } = user();
  const [old, current] = workspaces(2);
  for (const scratch of [old, current]) await visit(scratch);
  inflate(placesOf(old).workspaceCache, 20, 1);
  await visit(current);
  expect(has(old)).toBe(true);
  const words = Array.from({ length: 60_000 }, (_, i) => `word${i}\n`).join('');
  await (await engineOn(current.write({ 'words.txt': words }))).index();
  expect(has(old)).toBe(false);
});
