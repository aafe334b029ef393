import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { groupBy } from '@germane/core';
import { seededRandom } from '@germane/test-kit';
import { newPath, stores } from './support.js';

const WRITER = fileURLToPath(new URL('writer.js', import.meta.url));
const KILLS = Number(process.env.GERMANE_KILLS ?? 10);
const KILLS_PER_DATABASE = 5;

async function readyWriter(path, name, rounds) {
  const child = spawn(process.execPath, [WRITER, path, name, String(rounds)], { stdio: ['pipe', 'pipe', 'inherit'] });
  let output = '';
  child.stdout.on('data', (data) => {
    output += data;
  });
  const ended = once(child, 'close');
  await once(child.stdout, 'data');
  const said = (verb) => [...output.matchAll(new RegExp(`^${verb} (.*)\n`, 'gm'))].map(([, what]) => what);
  return { child, ended, said };
}

test('four processes that create and fill one database at once lose nothing', async () => {
  for (let attempt = 0; attempt < 3; attempt++) {
    const path = newPath();
    const writers = await Promise.all(['a', 'b', 'c', 'd'].map((name) => readyWriter(path, name, 8)));
    for (const { child } of writers) child.stdin.end();
    expect(await Promise.all(writers.map(({ ended }) => ended))).toEqual(Array(4).fill([0, null]));
    const conversations = stores(path).turns.summaries();
    expect(conversations.map(({ turns }) => turns)).toEqual(Array(4 * 6).fill(2));
  }
});

test(
  `${KILLS} kills at random moments lose no acknowledged write, and leave no half of one`,
  async () => {
    const random = seededRandom(7);
    let [path, kept, gone, acknowledged] = ['', [], [], 0];
    for (let kill = 0; kill < KILLS; kill++) {
      const isFirst = kill % KILLS_PER_DATABASE === 0;
      if (isFirst) [path, kept, gone] = [newPath(), [], []];
      const { child, ended, said } = await readyWriter(path, `w${kill}`, Number.POSITIVE_INFINITY);
      child.stdin.end();
      // The first kill falls while the database is being made, and the others after at least one write.
      if (!isFirst) await once(child.stdout, 'data');
      await delay(random() * (isFirst ? 40 : 150));
      child.kill('SIGKILL');
      expect(await ended).toEqual([null, 'SIGKILL']);
      kept.push(...said('stored').filter((name) => !said('removing').includes(name)));
      gone.push(...said('removed'));
      acknowledged += said('stored').length;

      const { turns, library, database } = stores(path);
      const found = groupBy(turns.last(undefined, 1e6), ({ conversation }) => conversation);
      expect([kept.filter((name) => !found.has(name)), gone.filter((name) => found.has(name))]).toEqual([[], []]);
      for (const exchange of found.values())
        expect(exchange.map(({ attachments }) => attachments.length)).toEqual([1, 0]);
      for (const { passages } of library.list()) expect(passages).toBe(20);
      const version = library.list().find(({ source }) => source === `w${kill}`)?.title ?? -1;
      expect(Number(version)).toBeGreaterThanOrEqual(said('replaced').length - 1);
      expect(database.read((sql) => sql('PRAGMA integrity_check').pluck().get()) ?? 'ok').toBe('ok');
      database.close();
    }
    expect(acknowledged).toBeGreaterThanOrEqual(KILLS / 2);
  },
  60_000 + KILLS * 3000,
);
