import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch, seededRandom } from '@germane/test-kit';
import { answersOf, library, tinyModel } from './library.js';
import { user } from './support.js';

const KILLS = Number(process.env.GERMANE_KILLS ?? 10);
const SEED = Number(process.env.GERMANE_SEED ?? 1);
const FILES = 300;

const env = { GERMANE_EMBEDDER: tinyModel() };
const versions = [library(FILES, 1), library(FILES, 2)];
const workspace = () => Scratch.repository({ ...versions[0], '.germane.json': '{ "index.vectorSearch": "hnsw" }' });

/** Whether the command was still at work when its time came. */
async function killedAfter(ms, child) {
  const timer = setTimeout(() => child.kill('SIGKILL'), ms);
  const [, signal] = await once(child, 'exit');
  clearTimeout(timer);
  return signal === 'SIGKILL';
}

test(
  `after each of ${KILLS} kills during indexing, the index answers as a clean one does`,
  async () => {
    const scratch = workspace();
    const clean = [];
    let span = 0;
    for (const files of versions) {
      const fresh = user(scratch.write(files), { env });
      const start = performance.now();
      await fresh.json('index');
      span = performance.now() - start;
      clean.push(await answersOf(fresh));
    }
    expect(clean[0].counts).toMatchObject({ vectors: { embedded: FILES }, warnings: [] });
    expect(clean[0].results).not.toEqual(clean[1].results);

    const victim = user(scratch, { env });
    const random = seededRandom(SEED);
    for (let [round, kills] = [0, 0]; kills < KILLS; round++) {
      // In turn: a cold start, an update of every file, and a rebuild.
      if (round % 3 === 0) rmSync(join(victim.home, 'cache'), { recursive: true, force: true });
      scratch.write(versions[round % 2]);
      const args = round % 3 === 2 ? ['index', '--rebuild', '--optimize'] : ['index'];
      if (await killedAfter(span * (0.15 + 0.85 * random()), victim.start(...args))) kills++;
      else span *= 0.95;
      expect({ round, ...(await answersOf(victim)) }).toEqual({ round, ...clean[round % 2] });
    }
  },
  120_000 + KILLS * 20_000,
);

describe('four processes on one workspace all get the right answer', () => {
  const scratch = workspace();
  const SEARCH = ['search', 'the refund of a parcel with its coupon', '--limit', '40'];
  const REBUILD = ['index', '--rebuild'];

  test.each([
    ['from a cold start', [['index'], ['index', '--optimize'], SEARCH, SEARCH]],
    ['while one rebuilds', [REBUILD, ['index'], SEARCH, SEARCH]],
    ['while three rebuild', [REBUILD, REBUILD, REBUILD, SEARCH]],
  ])(
    '%s',
    async (_, commands) => {
      const clean = await answersOf(user(scratch, { env }));
      const random = seededRandom(SEED);
      for (let round = 0; round < KILLS / 5; round++) {
        const shared = user(scratch, { env });
        const later = (args) =>
          new Promise((resolve) => setTimeout(resolve, 800 * random())).then(() => shared.json(...args));
        const answers = await Promise.all(commands.map(later));
        const expected = commands.map((args) =>
          args === SEARCH ? { results: clean.results, warnings: [] } : clean.counts,
        );
        expect(answers).toMatchObject(expected);
        expect(await answersOf(shared)).toEqual(clean);
      }
    },
    120_000 + KILLS * 5000,
  );

  test('an MCP server goes on after another process has rebuilt its index, or deleted it', async () => {
    const shared = user(scratch, { env });
    const call = await shared.agent();
    const found = async (query) => (await call('search', { query })).structuredContent.results[0]?.path;
    expect(await found('step7')).toBe('lib/m7.py');
    await shared.json(...REBUILD);
    scratch.write({ 'late.py': 'def latecomer(): pass\n' });
    expect(await found('latecomer')).toBe('late.py');
    removeWhileInUse(join(shared.home, 'cache'));
    scratch.write({ 'late.py': 'def straggler(): pass\n' });
    expect(await found('straggler')).toBe('late.py');
  });
});

/** A server's watcher may put a file back meanwhile, and rmSync's own retries do not list the folder again. */
function removeWhileInUse(folder, tries = 20) {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    if (error.code !== 'ENOTEMPTY' || tries === 0) throw error;
    removeWhileInUse(folder, tries - 1);
  }
}
