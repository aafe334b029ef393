import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { SHOP, user } from './support.js';

const shop = Scratch.repository(SHOP);

async function checkup({ run }) {
  const { stdout, status } = await run('doctor', '--json');
  return { status, stdout, ...Object.fromEntries(JSON.parse(stdout).checks.map((check) => [check.id, check])) };
}

test('names the chat model and the team store, and contacts neither', async () => {
  const endpoint = await ScriptedEndpoint.start([]);
  const { host } = new URL(endpoint.env.OPENAI_BASE_URL);
  const store = ['postgres://me', `pelican@${host}/db`].join(':');
  const env = { ...endpoint.env, GERMANE_VECTOR_STORE: store, GERMANE_EMBEDDER: 'openai:small' };
  const { chat, team, stdout } = await checkup(user(shop, { env }));
  expect(chat).toMatchObject({ status: 'ok', detail: expect.stringContaining(`scripted at ${host}`) });
  expect(team).toMatchObject({ status: 'ok', detail: expect.stringContaining(host) });
  expect(stdout).not.toContain('pelican');
  expect(endpoint.requests).toEqual([]);
});

test.each([
  [{}, 'GERMANE_MODEL'],
  [{ GERMANE_MODEL: 'claude-sonnet-4-5' }, 'ANTHROPIC_API_KEY'],
])('with %j, a chat needs %s', async (env, variable) => {
  expect(await checkup(user(shop, { env }))).toMatchObject({
    status: 0,
    chat: { status: 'missing', remedy: expect.stringContaining(variable) },
  });
});

test('counts what is kept, and finds damage without touching the file', async () => {
  const someone = user(shop);
  await someone.run('canvas', 'add', 'tax.ts');
  const [, file, counts] = /^(.*) is sound: (.*)$/.exec((await checkup(someone)).data.detail);
  expect(counts).toBe('pins 1, documents 0, turns 0, requests 0');
  const damaged = readFileSync(file);
  writeFileSync(file, damaged.fill(0xff, damaged.length - 4096));
  expect(await checkup(someone)).toMatchObject({
    status: 1,
    data: { status: 'broken', remedy: expect.stringContaining('backup') },
  });
  expect(readFileSync(file).equals(damaged)).toBe(true);
});

test('says that git refuses a repository of another owner, and how to trust it', async () => {
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  // Git's own switch for testing this, since only root could give the folder away.
  const bin = Scratch.folder({ git: `#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec ${git} "$@"\n` });
  chmodSync(bin.path('git'), 0o755);
  const env = { PATH: `${bin.root}:${process.env.PATH}`, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  expect((await checkup(user(shop, { env }))).git).toMatchObject({
    status: 'missing',
    detail: expect.stringContaining('another user owns'),
    remedy: expect.stringContaining(`safe.directory ${shop.root}`),
  });
});
