import { ScriptedEndpoint, serve } from '@germane/test-kit';
import { connectModel, describeModel } from '../src/index.js';
import { accessTo } from './support.js';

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
  ['a server with no list', {}, undefined],
])('the window is asked of %s', async (_, pages, window) => {
  const endpoint = await ScriptedEndpoint.start([], pages);
  expect((await connectModel('m', accessTo(endpoint))).window).toBe(window);
  expect((await connectModel('m', accessTo(endpoint, { window: 777 }))).window).toBe(777);
});

test.each([
  ['m', 'library', { context_length: 8192 }, undefined, 8192],
  ['m', 'library', undefined, { details: { context_length: 131_072 } }, 4096],
  ['hf.co/team/m:Q4_K_M', 'team', undefined, undefined, 4096],
  ['team/m', 'team', { context_length: 2048 }, undefined, 2048],
  ['gpt-3.5-turbo', 'library', undefined, undefined, 4096],
  ['m:120b-cloud', 'library', undefined, { details: { context_length: 131_072 } }, 131_072],
  ['m:cloud', 'library', undefined, undefined, undefined],
  ['copy', 'library', undefined, { remote_host: 'https://ollama.com' }, undefined],
])(
  "Ollama's %s of %s, running as %j and stored as %j, has a window of %s",
  async (id, owner, running, stored, window) => {
    const name = id.includes(':') ? id : `${id}:latest`;
    const listed = (model) => ({ models: model ? [{ name, ...model }] : [] });
    const endpoint = await ScriptedEndpoint.start([], {
      '/v1/models': { data: [{ id: 'other' }, { id: name, owned_by: owner }] },
      '/api/ps': listed(running),
      '/api/tags': listed(stored),
    });
    expect((await connectModel(id, accessTo(endpoint))).window).toBe(window);
  },
);

test("a server's only model needs no name, and one of several does", async () => {
  const offering = async (...ids) =>
    accessTo(await ScriptedEndpoint.start([], { '/v1/models': { data: ids.map((id) => ({ id })) } }));
  expect((await connectModel(undefined, await offering('only'))).id).toBe('only');
  await expect(connectModel(undefined, await offering('a', 'b'))).rejects.toThrow(/No model is named.* has a, b/);
});

test('a server that never lists its models is named, with a way round it', async () => {
  const silent = await serve(() => undefined);
  const error = await connectModel(undefined, accessTo(silent)).catch((thrown) => thrown);
  expect(error).toMatchObject({
    code: 'model-unavailable',
    message: expect.stringContaining(`:${silent.port} did not list its models`),
    remedy: expect.stringContaining('--model'),
  });
});

test.each([undefined, 'gpt-4o', 'claude-sonnet-4-5'])('with nothing configured, %s has nowhere to go', (name) =>
  expect(connectModel(name, NOTHING)).rejects.toMatchObject({
    code: 'model-unavailable',
    remedy: expect.stringContaining('_API_KEY'),
  }),
);

test.each([{ baseUrl: 'localhost:1' }, { baseUrl: 'http://me:hidden@localhost:1' }, { apiKey: 'hidden\nkey' }])(
  '%j is refused without being quoted',
  (openai) =>
    expect(connectModel('m', { ...NOTHING, openai })).rejects.toMatchObject({
      code: 'invalid-setting',
      message: expect.not.stringContaining('hidden'),
    }),
);
