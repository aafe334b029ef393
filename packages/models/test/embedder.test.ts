import { refusal, ScriptedEndpoint } from '@germane/test-kit';
import { endpointEmbedder } from '../src/index.js';
import { accessTo } from './support.js';

const TEXTS = Array.from({ length: 64 }, (_, i) => `${i}`);
/** Each vector's slope is the number that its text starts with. */
const vectorsFor = (input) => input.map((text, index) => ({ index, embedding: [1, Number.parseInt(text, 10)] }));
const slopesOf = (vectors) => vectors.map(([x, y]) => `${Math.round(y / x)}`);

async function served(script, more = {}) {
  const endpoint = await ScriptedEndpoint.start(script);
  return { endpoint, embedder: endpointEmbedder('openai:m', accessTo(endpoint, more), { debug: () => undefined }) };
}

test.each([413, 422, 400])('a batch that is rejected with %i is halved, and stays so', async (status) => {
  const { endpoint, embedder } = await served(({ body: { input } }) =>
    input.length > 32
      ? { status, json: { message: `batch size ${input.length} > maximum allowed batch size 32` } }
      : { json: { data: vectorsFor(input) } },
  );
  expect([slopesOf(await embedder.embed(TEXTS)), slopesOf(await embedder.embed(TEXTS))]).toEqual([TEXTS, TEXTS]);
  expect(endpoint.requests.map(({ body }) => body.input.length)).toEqual([64, 32, 32, 32, 32]);
});

test('a text that is too long is cut, and no other', async () => {
  const { embedder } = await served(({ body: { input } }) =>
    input.some(({ length }) => length > 500)
      ? refusal(422, '`inputs` must have less than 512 tokens. Given: 900')
      : { json: { data: vectorsFor(input) } },
  );
  expect(slopesOf(await embedder.embed(TEXTS.with(9, '9'.padEnd(3000, ' word'))))).toEqual(TEXTS);
});

test("Voyage's dialect is spoken, and vectors are put in order", async () => {
  const { embedder } = await served(({ body: { input, encoding_format } }) =>
    encoding_format
      ? refusal(400, "accepted values are 'base64'")
      : { json: { data: vectorsFor(input).reverse(), usage: { total_tokens: 64 } } },
  );
  expect(slopesOf(await embedder.embed(TEXTS))).toEqual(TEXTS);
});

test.each([
  [refusal(400, 'No such model'), 'No such model'],
  [{ chunks: [], end: 'stall' }, 'kept silent'],
])('%j is an error', async (reply, words) => {
  await expect((await served([reply], { timeoutMs: 2000 })).embedder.embed(TEXTS)).rejects.toThrow(words);
});
