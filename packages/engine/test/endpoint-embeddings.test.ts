import { refusal, Scratch, ScriptedEndpoint, SHOP } from '@germane/test-kit';
import { open } from './support.js';

const FILES = Object.fromEntries(
  Array.from({ length: 200 }, (_, i) => [
    `f${i}.ts`,
    `export function step${i}(input: number): number {\n  return input + ${i};\n}\n`,
  ]),
);

/** Texts about money point one way, and all others another. */
const vectors = ({ body }) => ({
  json: {
    data: body.input.map((text, index) => ({ index, embedding: /net price|levy/.test(text) ? [3, 0] : [0, 2] })),
  },
});
const busy = (seconds) => refusal(429, 'Slow down', { 'retry-after': seconds });

async function engineOn(files, script) {
  const endpoint = await ScriptedEndpoint.start(script);
  return {
    endpoint,
    engine: await open(Scratch.folder(files), { env: { ...endpoint.env, GERMANE_EMBEDDER: 'openai:vectors' } }),
  };
}

test('an endpoint serves search by meaning', async () => {
  const { endpoint, engine } = await engineOn(SHOP, vectors);
  expect((await engine.search({ query: 'levy' })).results[0].path).toBe('src/tax.ts');
  expect(endpoint.requests[0]).toMatchObject({ path: '/v1/embeddings', body: { model: 'vectors' } });
});

test('a 429 on the third batch repeats that batch alone', async () => {
  const { endpoint, engine } = await engineOn(FILES, (request, i) => (i === 2 ? busy('0') : vectors(request)));
  expect(await engine.index()).toMatchObject({ vectors: { embedded: 200 }, warnings: [] });
  expect(endpoint.requests.map(({ body }) => body.input.length)).toEqual([64, 64, 64, 64, 8]);
});

test('a run that has to stop keeps its batches, and the next resumes', async () => {
  const { endpoint, engine } = await engineOn(FILES, (request, i) => (i === 2 ? busy('3600') : vectors(request)));
  expect(await engine.index()).toMatchObject({
    vectors: { embedded: 128 },
    warnings: [expect.stringContaining('3600 seconds')],
  });
  expect((await engine.index()).vectors.embedded).toBe(200);
  expect(endpoint.requests.slice(3).map(({ body }) => body.input.length)).toEqual([64, 8]);
});

test.each([{ data: [] }, { data: [{ embedding: [0, 0] }] }, { hello: 1 }])(
  'after the answer %j, keywords answer',
  async (json) => {
    const { engine } = await engineOn(SHOP, [{ json }]);
    const { results, warnings } = await engine.search({ query: 'vat' });
    expect([results[0].path, warnings]).toEqual(['src/tax.ts', [expect.stringContaining('cannot embed')]]);
  },
);

test('without an endpoint, keywords answer', async () => {
  const engine = await open(Scratch.folder(SHOP), { env: { GERMANE_EMBEDDER: 'openai:vectors' } });
  expect((await engine.search({ query: 'vat' })).warnings).toEqual([expect.stringContaining('OPENAI_BASE_URL')]);
});
