import { readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { filesUnder, noise, Scratch, serve } from '@germane/test-kit';
import { answersOf, library, tinyModel } from './library.js';
import { user } from './support.js';

const env = { GERMANE_EMBEDDER: tinyModel() };
const scratch = Scratch.repository({ ...library(200), '.germane.json': '{ "index.vectorSearch": "hnsw" }' });
const QUERY = 'the refund of a parcel with its coupon';
const clean = await answersOf(user(scratch, { env }));

describe('a disk that fills up', () => {
  test.each([0, 40, 200])(
    'after %i blocks gives an answer or says why not, and the next command is right',
    async (blocks) => {
      const cramped = user(scratch, { env, prelude: `ulimit -f ${blocks}` });
      for (const args of [['index'], ['search', QUERY]]) {
        const { stdout } = await cramped.run('--json', ...args);
        const { error, results, files } = JSON.parse(stdout);
        if (error) expect(error).toMatchObject({ code: 'storage-failed', remedy: expect.stringContaining('space') });
        else expect(results?.length ?? files).toBeGreaterThan(0);
      }
      expect(await answersOf(user(scratch, { env: cramped.env }))).toEqual(clean);
    },
  );
});

describe('every stored file may be damaged', () => {
  const SECTOR = 4096;
  const overwrite = (from, to) => (file) => {
    const bytes = readFileSync(file);
    const at = (share) => Math.min(bytes.length, Math.ceil((bytes.length * share) / SECTOR) * SECTOR);
    writeFileSync(file, bytes.fill(noise(997), at(from), at(to)));
  };

  test.each([
    ['emptied', (file) => truncateSync(file)],
    ['cut in half', (file) => truncateSync(file, statSync(file).size >> 1)],
    ['overwritten', overwrite(0, 1)],
    ['overwritten in its middle', overwrite(0.4, 0.6)],
    ['overwritten at its end', overwrite(0.8, 1)],
  ])('%s', async (_, damage) => {
    const unlucky = user(scratch, { env });
    await unlucky.json('index');
    const files = filesUnder(`${unlucky.home}/cache`);
    expect(files.filter((file) => file.includes('hnsw'))).not.toEqual([]);
    files.forEach(damage);
    expect(await answersOf(unlucky)).toEqual(clean);
  });
});

describe('2,000 folders under a low limit of open files', () => {
  const files = Array.from({ length: 2000 }, (_, i) => [`p${i % 40}/q${i}/m.py`, `def step${i}(): pass\n`]);
  const wide = Scratch.repository(Object.fromEntries(files));

  test('are indexed, reviewed and served, and a new file is seen', async () => {
    const limited = user(wide, { prelude: 'ulimit -n 64' });
    expect(await limited.json('index')).toMatchObject({ files: 2000, warnings: [] });
    expect((await limited.json('review', 'HEAD')).items.length).toBeGreaterThan(0);
    const call = await limited.agent();
    await call('search', { query: 'step1' });
    wide.write({ 'p3/q3/late.py': 'def latecomer(): pass\n' });
    expect(await call('search', { query: 'latecomer' })).toMatchObject({
      structuredContent: { results: [{ path: 'p3/q3/late.py', symbol: 'latecomer' }], warnings: [] },
    });
  });
});

describe('a native addon that fails to load', () => {
  function without(addon, workspace = scratch) {
    const preload = Scratch.folder({
      'fail.cjs': `const { dlopen } = process;
        process.dlopen = (module, file, ...rest) => dlopen(module, file.includes('${addon}') ? __filename : file, ...rest);`,
    });
    return user(workspace, { env: { ...env, NODE_OPTIONS: `--require ${preload.path('fail.cjs')}` } });
  }

  test('hnswlib-node: vectors are scanned, and doctor says how to get it', async () => {
    const degraded = without('hnswlib');
    expect((await answersOf(degraded)).results).toEqual(clean.results);
    const { checks } = JSON.parse((await degraded.run('doctor', '--json')).stdout);
    expect(checks).toContainEqual(
      expect.objectContaining({ id: 'hnsw', status: 'missing', remedy: expect.any(String) }),
    );
  });

  test('the watcher: --watch says what to do, and the MCP server checks at each call', async () => {
    // A `.germaneignore` that is a link makes Linux too need @parcel/watcher.
    const linked = Scratch.repository({ ...library(8), rules: '' });
    symlinkSync('rules', linked.path('.germaneignore'));
    const degraded = without('watcher', linked);
    expect(JSON.parse((await degraded.run('index', '--watch', '--json')).stdout).error.code).toBe('watch-failed');
    const call = await degraded.agent();
    expect((await call('search', { query: 'step7' })).structuredContent.results[0].path).toBe('lib/m7.py');
  });

  test('better-sqlite3: commands, tools and doctor say how to build it', async () => {
    const stuck = without('better_sqlite3');
    const remedy = expect.stringContaining('npm rebuild better-sqlite3');
    expect(await stuck.run('search', QUERY)).toEqual({ status: 1, stdout: '', stderr: remedy });
    expect((await stuck.run('doctor')).stdout).toEqual(remedy);
    expect(await (await stuck.agent())('search', { query: QUERY })).toEqual({
      isError: true,
      content: [{ type: 'text', text: remedy }],
    });
  });
});

describe('the embedding model', () => {
  test.each([8, 5])('may be swapped for one of %i dimensions, and back, and vectors never mix', async (dimension) => {
    const other = { GERMANE_EMBEDDER: tinyModel(dimension, 2) };
    const first = user(scratch, { env });
    await first.json('index');
    const swapped = await answersOf(user(scratch, { env: { ...first.env, ...other } }));
    expect(swapped).toEqual(await answersOf(user(scratch, { env: other })));
    expect(swapped.results).not.toEqual(clean.results);
    expect(await answersOf(first)).toEqual(clean);
  });

  test.each([
    ['never answers', () => undefined],
    ['has no such model', (_, response) => response.writeHead(404).end()],
  ])('is done without, with one warning, where its host %s', async (_, respond) => {
    const env = { GERMANE_EMBEDDER: 'zoo/pets', HF_ENDPOINT: (await serve(respond)).url };
    const { results, warnings } = await user(Scratch.folder(library(5)), { env }).json('search', QUERY);
    expect([results.length > 0, warnings]).toEqual([true, [expect.stringContaining('keywords')]]);
  });
});

test('a server whose working folder is cloned again can still start its parsers', async () => {
  const [origin, parent] = [Scratch.repository({ 'a.py': 'x = 1\n' }), Scratch.folder()];
  parent.git('clone', '-q', origin.root, 'clone');
  const someone = user({ root: parent.path('clone') });
  await someone.run('index');
  const call = await someone.agent();
  await call('review', { revision: 'HEAD' });
  origin.commit(Object.fromEntries(Array.from({ length: 400 }, (_, i) => [`m${i}.py`, `def f${i}(): pass\n`])));
  parent.remove('clone').git('clone', '-q', origin.root, 'clone');
  expect(JSON.stringify(await call('outline', { path: 'm399.py' }))).toMatch(/^(?!.*Warning).*def f399/);
});
