import { once } from 'node:events';
import { createServer } from 'node:http';
import { ScriptedEndpoint } from '@germane/test-kit';
import { connectModel, describeModel } from '../src/index.js';
import { accessTo, collect, MESSAGES } from './support.js';

const NOTHING = { openai: {}, anthropic: {}, timeoutMs: 1000 };

test.each([
  ['gpt-4o', 128_000, true],
  ['openai/gpt-4o-mini', 128_000, true],
  ['gpt-4', 8192, false],
  ['anthropic:claude-sonnet-4-5', 200_000, undefined],
  ['gpt-oss-20b', undefined, undefined],
  ['qwen2.5-coder:7b', undefined, undefined],
])('%s has a window of %s', async (name, window, countsAsO200k) => {
  const model = await describeModel(name, NOTHING);
  expect([model.window, model.countsAsO200k]).toEqual([window, countsAsO200k]);
});

test.each([
  ['vLLM', { '/v1/models': { data: [{ id: 'other' }, { id: 'm', max_model_len: 16_000 }] } }, 16_000],
  ['OpenRouter', { '/v1/models': { data: [{ id: 'm', context_length: 64_000 }] } }, 64_000],
  [
    'llama.cpp',
    {
      '/v1/models': { data: [{ id: 'x.gguf', owned_by: 'llamacpp' }] },
      '/props': { default_generation_settings: { n_ctx: 2048 } },
    },
    2048,
  ],
  [
    'Ollama',
    {
      '/v1/models': { data: [{ id: 'm:latest', owned_by: 'library' }] },
      '/api/ps': { models: [{ name: 'm:latest', context_length: 8192 }] },
    },
    8192,
  ],
  [
    'an idle Ollama',
    { '/v1/models': { data: [{ id: 'm:latest', owned_by: 'library' }] }, '/api/ps': { models: [] } },
    4096,
  ],
  ['a server with no list', {}, undefined],
])('the window is asked of %s', async (_, pages, window) => {
  const endpoint = await ScriptedEndpoint.start([], pages);
  expect((await connectModel('m', accessTo(endpoint))).window).toBe(window);
  expect((await connectModel('m', accessTo(endpoint, { window: 777 }))).window).toBe(777);
});

test("a server's only model needs no name, and one of several does", async () => {
  const offering = async (...ids) =>
    accessTo(await ScriptedEndpoint.start([], { '/v1/models': { data: ids.map((id) => ({ id })) } }));
  expect((await connectModel(undefined, await offering('only'))).id).toBe('only');
  await expect(connectModel(undefined, await offering('a', 'b'))).rejects.toThrow(/No model is named.* has a, b/);
});

test('a server that never lists its models is named, with a way round it', async () => {
  const silent = createServer(() => undefined);
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${silent.address().port}`;
  const error = await connectModel(undefined, accessTo({ url: `http://${host}/v1` })).catch((thrown) => thrown);
  silent.close().closeAllConnections();
  expect(error).toMatchObject({
    code: 'model-unavailable',
    message: expect.stringContaining(`${host} did not list its models`),
    remedy: expect.stringContaining('--model'),
  });
});

test.each([undefined, 'gpt-4o', 'claude-sonnet-4-5'])('with nothing configured, %s has nowhere to go', (name) =>
  expect(connectModel(name, NOTHING)).rejects.toMatchObject({
    code: 'model-unavailable',
    remedy: expect.stringContaining('_API_KEY'),
  }),
);

test.each(['', '/', '/v1/', '/v1/chat/completions'])('an address that ends in "%s" is understood', async (ending) => {
  const endpoint = await ScriptedEndpoint.start(['Hi']);
  const model = await connectModel('claude-by-gateway', {
    ...NOTHING,
    timeoutMs: 60_000,
    openai: { baseUrl: new URL(endpoint.url).origin + ending },
  });
  await collect(model.stream(MESSAGES));
  expect(endpoint.requests.map(({ path, headers }) => [path, headers.authorization])).toEqual([
    ['/v1/chat/completions', undefined],
  ]);
});

test.each([{ baseUrl: 'localhost:1' }, { baseUrl: 'http://me:hidden@localhost:1' }, { apiKey: 'hidden\nkey' }])(
  '%j is refused without being quoted',
  (openai) =>
    expect(connectModel('m', { ...NOTHING, openai })).rejects.toMatchObject({
      code: 'invalid-setting',
      message: expect.not.stringContaining('hidden'),
    }),
);
