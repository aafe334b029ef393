import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { GermaneError } from '@germane/core';
import { Engine } from '@germane/engine';
import { eventually, Scratch, SHOP, scratchFolder } from '@germane/test-kit';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import { EngineClient } from '../src/client.js';
import { serveCalls } from '../src/server.js';

const shop = Scratch.repository(SHOP);
const env = { PATH: process.env.PATH, GERMANE_HOME: scratchFolder(), GERMANE_EMBEDDER: 'none' };
const engine = await Engine.open({ directory: shop.root, env });
afterAll(() => engine.dispose());

// Two byte streams, as a socket has.
const [up, down] = [new PassThrough(), new PassThrough()];
const [near, far] = [createMessageConnection(down, up), createMessageConnection(up, down)];
const { signal: never } = new AbortController();
serveCalls(far, (_, work) => work({ engine, directory: shop.root, closing: never }));
// VS Code's language client does not send progress at once either.
const sendProgress = (...args) => setImmediate().then(() => near.sendProgress(...args));
const client = new EngineClient({ ...near, sendProgress }, { closed: never });
for (const end of [near, far]) end.listen();

const QUESTION = { task: 'ask', question: 'what is vat?', record: false };

test('a call reports progress, and gives what the method gives', async () => {
  const steps = [];
  const pack = await client.call('pack', QUESTION, { onProgress: (step) => steps.push(step) });
  expect(pack.prompt).toEqual((await engine.pack(QUESTION)).prompt);
  expect(steps).toContainEqual({ phase: 'parsing', done: 2, total: 2 });
});

test.each([
  ['log.get', 9, { code: 'not-found', action: 'view-stored' }],
  ['dispose', undefined, { message: 'The engine has no call named dispose.' }],
  ['tool', { name: 'context', input: { budget: 0 } }, { message: 'Missing or invalid: task, budget.' }],
  ['tool', { name: 'context', input: { task: 'why?', attach: ['../notes.txt'] } }, { code: 'file-withheld' }],
])('%s %j fails with a remedy', async (name, params, error) => {
  await expect(client.call(name, params)).rejects.toMatchObject({ ...error, remedy: expect.any(String) });
});

test('a tool takes only the input that it declares', async () => {
  const input = { query: 'rename', name: 'vat', to: 'levy', lsp: false, apply: true };
  expect((await client.call('tool', { name: 'symbol', input })).text).toContain('+export function levy');
  expect(shop.git('status', '--porcelain')).toBe('');
});

test("an answer has every part of the reply of the client's model", async () => {
  async function* stream() {
    yield* [
      { kind: 'text', text: 'A fifth.' },
      { kind: 'end', finish: 'stop' },
    ];
  }
  const events = [];
  await client.call('answer', QUESTION, { model: { id: 'own', stream }, onEvent: (event) => events.push(event) });
  expect(events.at(-1).answer).toMatchObject({ text: 'A fifth.', finish: 'stop' });
});

test("the client's model may fail with an error of its own", async () => {
  const stream = () => {
    throw new GermaneError('model-unavailable', 'No quota.', 'Wait.');
  };
  const answering = client.call('answer', QUESTION, { model: { id: 'own', stream } });
  await expect(answering).rejects.toMatchObject({ code: 'model-unavailable', remedy: 'Wait.' });
});

test("cancelling an answer reaches the client's model, through the engine", async () => {
  const cancellation = new AbortController();
  const heard = [];
  async function* stream(_, signal) {
    yield { kind: 'text', text: 'A fifth of the net price.\n' };
    heard.push(await once(signal, 'abort'));
  }
  const onEvent = ({ kind }) => kind === 'text' && cancellation.abort();
  const answering = client.call('answer', QUESTION, {
    model: { id: 'own', stream },
    onEvent,
    signal: cancellation.signal,
  });
  await expect(answering).rejects.toMatchObject({ name: 'AbortError' });
  await eventually(() => heard.length === 1);
});
