import { refusal, ScriptedEndpoint } from '@germane/test-kit';
import { connectModel } from '../src/index.js';
import { accessTo, collect, KEY, MESSAGES } from './support.js';

const NOW = { 'retry-after': '0' };

describe.each([
  ['/v1/chat/completions', 'openai', 'some-model', 'max_tokens'],
  ['/v1/responses', 'openai', 'gpt-5.3-codex', 'max_output_tokens'],
  ['/v1/messages', 'anthropic', 'some-model', 'max_tokens'],
])('%s', (route, protocol, id, limit) => {
  async function talk(script, more = {}) {
    const endpoint = await ScriptedEndpoint.start(script);
    const model = await connectModel(`${protocol}:${id}`, accessTo(endpoint, more));
    return { endpoint, model, reply: () => collect(model.stream(MESSAGES)) };
  }

  test('streams a reply with its usage, and sends the prompt and the key', async () => {
    const { endpoint, reply } = await talk([{ chunks: ['Be', 'cause é😀'], promptTokens: 12 }], {
      maxOutputTokens: 9000,
    });
    expect(await reply()).toMatchObject({
      text: 'Because é😀',
      finish: 'stop',
      usage: { promptTokens: 12, replyTokens: 2 },
    });
    const [{ path, headers, body }] = endpoint.requests;
    expect(path).toBe(route);
    expect(headers).toMatchObject(protocol === 'openai' ? { authorization: `Bearer ${KEY}` } : { 'x-api-key': KEY });
    expect(body).toMatchObject({ model: id, stream: true, [limit]: 9000 });
    expect(JSON.stringify(body)).toMatch(/^(?=.*Be brief\.)(?=.*Why\?)/);
  });

  test.each([
    ['length', 'length'],
    ['content_filter', 'filtered'],
    ['pause_turn', 'broken'],
    ['reset', 'broken'],
    ['quit', 'broken'],
    ['error', 'broken'],
  ])('a stream that ends by %s keeps its text, is %s, and is not sent again', async (end, finish) => {
    const { endpoint, reply } = await talk([{ chunks: ['Half of'], end }]);
    expect(await reply()).toMatchObject({ text: 'Half of', finish });
    expect(endpoint.requests).toHaveLength(1);
  });

  test('a passing failure before the first word is tried again', async () => {
    const { reply } = await talk([refusal(529, 'Overloaded', NOW), { chunks: [], end: 'error' }, 'Done']);
    expect(await reply()).toMatchObject({
      text: 'Done',
      notices: [expect.stringContaining('529'), expect.stringMatching(/overloaded/i)],
    });
  });

  test('it gives up after four attempts', async () => {
    const { endpoint, reply } = await talk([refusal(429, 'Slow down: Limit 30000, Used 29000, Requested 2000', NOW)]);
    await expect(reply()).rejects.toMatchObject({
      code: 'model-failed',
      message: expect.stringContaining('429: Slow down'),
    });
    expect(endpoint.requests).toHaveLength(4);
  });

  test.each([
    [{ 'retry-after': '90' }, /again in 90 s/],
    [{ 'retry-after-ms': '70000', 'retry-after': '1' }, /again in 70 s/],
    [{ 'retry-after': new Date(Date.now() + 110_000).toUTCString() }, /again in \d{2,3} s/],
  ])('it waits as %j says, until it is cancelled', async (headers, notice) => {
    const { endpoint, model } = await talk([refusal(429, 'Slow down', headers), 'Too soon']);
    const cancel = new AbortController();
    const parts = model.stream(MESSAGES, cancel.signal)[Symbol.asyncIterator]();
    expect((await parts.next()).value.text).toMatch(notice);
    const waiting = parts.next();
    cancel.abort();
    await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
    expect(endpoint.requests).toHaveLength(1);
  });

  test('a request that is larger than the rate limit is too long, and is not sent again', async () => {
    const message =
      'Request too large for gpt-4.1 in organization org-1 on tokens per min (TPM): Limit 30000, Requested 37313.';
    const { endpoint, reply } = await talk([refusal(429, message, NOW)]);
    await expect(reply()).rejects.toMatchObject({
      code: 'context-too-long',
      sizes: { window: 30_000, prompt: 37_313 },
    });
    expect(endpoint.requests).toHaveLength(1);
  });

  test('a wait of hours is reported, not sat out', async () => {
    const { reply } = await talk([refusal(429, 'Daily limit', { 'retry-after': '7200' })]);
    await expect(reply()).rejects.toMatchObject({ remedy: expect.stringContaining('7200 seconds') });
  });

  test('silence ends the request in spite of keep-alives, and keeps what came before it', async () => {
    const { reply } = await talk(
      [
        { chunks: [], end: 'hang' },
        { chunks: ['So'], end: 'stall' },
      ],
      { timeoutMs: 1000 },
    );
    await expect(reply()).rejects.toMatchObject({ message: expect.stringContaining('kept silent') });
    expect(await reply()).toMatchObject({
      text: 'So',
      finish: 'broken',
      notices: [expect.stringContaining('kept silent')],
    });
  });

  test('cancelling closes the connection', async () => {
    const { endpoint, model } = await talk([{ chunks: ['So'], end: 'hang' }]);
    const cancel = new AbortController();
    const parts = model.stream(MESSAGES, cancel.signal)[Symbol.asyncIterator]();
    await parts.next();
    cancel.abort();
    await expect(parts.next()).rejects.toMatchObject({ name: 'AbortError' });
    await endpoint.requests[0].closed;
  });

  test('a key that the endpoint echoes is not in the error', async () => {
    const { endpoint, reply } = await talk([refusal(401, `Incorrect API key provided: ${KEY}`)]);
    const error = await reply().catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'model-unavailable', remedy: `Check ${protocol.toUpperCase()}_API_KEY.` });
    expect(error.action).toBe('set-api-key');
    expect(`${error.stack} ${JSON.stringify(error)} ${error.cause}`).not.toContain(KEY);
    expect(endpoint.requests).toHaveLength(1);
  });

  test('a redirect is not followed', async () => {
    const elsewhere = await ScriptedEndpoint.start(['Hello']);
    const { reply } = await talk([
      { status: 307, headers: { location: `${elsewhere.url}/chat/completions` }, json: {} },
    ]);
    await expect(reply()).rejects.toMatchObject({ remedy: expect.stringContaining('Redirects') });
    expect(elsewhere.requests).toEqual([]);
  });

  test('a server that has stopped is named', async () => {
    const { endpoint, reply } = await talk([]);
    const { host } = new URL(endpoint.url);
    endpoint.close();
    await expect(reply()).rejects.toMatchObject({
      code: 'model-unavailable',
      message: expect.stringContaining(`${host} cannot be reached`),
    });
  });

  test.each([
    [
      "This model's maximum context length is 8192 tokens. However, your messages resulted in 9000 tokens.",
      { window: 8192, prompt: 9000 },
    ],
    ['prompt is too long: 215000 tokens > 200000 maximum', { window: 200_000, prompt: 215_000 }],
    [
      'request (5120 tokens) exceeds the available context size (2048 tokens), try increasing it',
      { window: 2048, prompt: 5120 },
    ],
    ['input length and `max_tokens` exceed context limit: 188240 + 21333 > 200000', undefined],
    ['Your input exceeds the context window of this model.', undefined],
  ])('"%s" is a prompt that is too long', async (message, sizes) => {
    const { reply } = await talk([refusal(400, message)]);
    await expect(reply()).rejects.toMatchObject({ code: 'context-too-long', sizes });
  });
});
