import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, faultyServer, isRunning, Scratch, scratchFolder } from '@germane/test-kit';
import { ServerPool } from '../src/index.js';

const pools = [];
afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.dispose())));

const NO_FILES = { hashes: new Map(), unsaved: new Set(), languageOf: () => 'go', text: () => '' };
const references = (server) => server.references({ path: 'a.go', line: 1, column: 0 });

function poolOf(options = {}, owner = undefined) {
  const starts = [];
  const logger = { debug: (message) => message.includes('starting') && starts.push(message) };
  const defaults = { root: scratchFolder(), cache: scratchFolder(), env: {}, commands: {}, timeoutMs: 60_000 };
  const pool = new ServerPool({ ...defaults, isTrusted: () => false, logger, ...options }, owner);
  pools.push(pool);
  return { pool, starts, ask: (signal = undefined) => pool.use('go', NO_FILES, references, signal) };
}

function faulty(fault, options = {}) {
  const idFile = join(scratchFolder(), 'ids');
  const ids = async () => {
    await eventually(() => existsSync(idFile));
    return JSON.parse(readFileSync(idFile, 'utf8'));
  };
  const ended = async () => {
    const tree = await ids();
    await eventually(() => !tree.some(isRunning));
  };
  return { ...poolOf({ commands: { gopls: faultyServer(fault, idFile) }, ...options }), ids, ended };
}

test('a server starts at the first request, serves the next, and ends with the pool, its child too', async () => {
  const { pool, ask, starts, ids, ended } = faulty('none');
  expect(starts).toEqual([]);
  expect(await Promise.all([ask(), ask()])).toEqual([{ value: [] }, { value: [] }]);
  expect(starts).toHaveLength(1);
  expect((await ids()).map(isRunning)).toEqual([true, true]);
  await pool.dispose();
  await ended();
});

test('pools with one owner share a server, unless what it reads of the environment differs', async () => {
  const options = { root: scratchFolder(), commands: { gopls: faultyServer('none') } };
  const { pool: owner } = poolOf(options);
  const startsWith = async (env) => {
    const { pool, ask, starts } = poolOf({ ...options, env }, owner);
    expect(await ask()).toEqual({ value: [] });
    await pool.dispose();
    return starts.length;
  };
  expect(await startsWith({ SHLVL: '1' })).toBe(1);
  expect(await startsWith({ SHLVL: '2', PATH: scratchFolder() })).toBe(0);
  expect(await startsWith({ GOFLAGS: '-tags=linux' })).toBe(1);
});

test('requests with different unsaved texts take turns, and those with the same do not', async () => {
  const { pool } = faulty('none');
  const draft = { ...NO_FILES, hashes: new Map([['a.go', 'draft']]), unsaved: new Set(['a.go']) };
  const order = [];
  const note = (name, files) => pool.use('go', files, async (server) => order.push(name) && references(server));
  let other = Promise.resolve();
  await pool.use('go', draft, async (server) => {
    other = note('saved', NO_FILES);
    await note('same draft', { ...draft });
    await references(server);
    order.push('draft');
  });
  await other;
  expect(order).toEqual(['same draft', 'draft', 'saved']);
});

test('an absent server says how to get it', async () => {
  expect(await poolOf().ask()).toEqual({
    trouble: 'gopls is not installed',
    remedy: expect.stringContaining('go install'),
  });
});

test('a crash is reported, and the server is restarted only so often', async () => {
  const { ask, starts } = faulty('crashes');
  const troubles = [];
  for (let i = 0; i < 5; i++) troubles.push((await ask()).trouble);
  expect(troubles).toEqual([
    ...Array(3).fill('gopls stopped with status 2 (panic: out of cheese)'),
    ...Array(2).fill('gopls failed 3 times, and is left off for some minutes'),
  ]);
  expect(starts).toHaveLength(3);
});

test.each(['hangs', 'is-deaf'])('a server that %s is given up on', async (fault) => {
  expect(await faulty(fault, { timeoutMs: 1000 }).ask()).toMatchObject({ trouble: 'gopls did not answer in 1 s' });
});

test('an error in place of an answer is trouble, and not an empty list', async () => {
  expect(await faulty('refuses').ask()).toEqual({ trouble: 'gopls could not answer (no package metadata)' });
});

test('a cancelled request leaves the server running', async () => {
  const { ask, ids } = faulty('hangs');
  const cancellation = new AbortController();
  const asked = ask(cancellation.signal);
  const [server] = await ids();
  cancellation.abort();
  await expect(asked).rejects.toMatchObject({ name: 'AbortError' });
  expect(isRunning(server)).toBe(true);
});

test('an idle server is stopped, and started again when needed', async () => {
  const { ask, starts, ended } = faulty('none', { idleMs: 50 });
  await ask();
  await ended();
  expect(await ask()).toEqual({ value: [] });
  expect(starts).toHaveLength(2);
});

test("the workspace's own program runs only with consent, which can be taken back", async () => {
  const scratch = Scratch.folder({ 'bin/gopls': `#!/bin/sh\nexec "${faultyServer('none').join('" "')}"\n` });
  chmodSync(scratch.path('bin/gopls'), 0o755);
  let trusted = false;
  const { ask } = poolOf({ root: scratch.root, env: { PATH: scratch.path('bin') }, isTrusted: () => trusted });
  const refusal = {
    trouble: expect.stringContaining("the workspace's own program"),
    remedy: expect.stringContaining('germane trust'),
    action: 'trust-workspace',
  };
  expect(await ask()).toEqual(refusal);
  trusted = true;
  expect(await ask()).toEqual({ value: [] });
  trusted = false;
  expect(await ask()).toEqual(refusal);
});
