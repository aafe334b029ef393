import { refusal, ScriptedEndpoint } from '@germane/test-kit';
import { connectModel } from '../src/index.js';
import { collect, KEY, MESSAGES } from './support.js';

const NO_ROUTE = refusal(404, 'Not found');

/** `address` follows the server's origin. Only the protocol that `name` forces, or else OpenAI's, is set up. */
async function ask(name, address, script = ['Hi'], keys = {}) {
  const endpoint = await ScriptedEndpoint.start(script);
  const access = { openai: {}, anthropic: {}, timeoutMs: 60_000, maxOutputTokens: 900 };
  access[name.startsWith('anthropic:') ? 'anthropic' : 'openai'] = {
    baseUrl: new URL(endpoint.url).origin + address,
    ...keys,
  };
  const reply = await collect((await connectModel(name, access)).stream(MESSAGES));
  return { ...reply, ...endpoint.requests.at(-1), paths: endpoint.requests.map(({ path }) => path) };
}

test.each([
  ['claude-by-gateway', '', '/v1/chat/completions'],
  ['m', '/', '/v1/chat/completions'],
  ['m', '/v1/', '/v1/chat/completions'],
  ['m', '/v1/chat/completions', '/v1/chat/completions'],
  ['m', '/openai/deployments/m?api-version=1', '/openai/deployments/m/chat/completions?api-version=1'],
  ['gpt-5.3-codex', '/openai/responses?api-version=1', '/openai/responses?api-version=1'],
  ['openai/gpt-5.3-codex', '/v1', '/v1/chat/completions'],
  ['anthropic:m', '', '/v1/messages'],
  ['anthropic:m', '/anthropic/', '/anthropic/v1/messages'],
  ['anthropic:m', '/anthropic/v1', '/anthropic/v1/messages'],
  ['anthropic:m', '/anthropic/messages?a=1', '/anthropic/messages?a=1'],
])('%s at "%s" is asked at %s', async (name, address, path) => {
  const { text, paths, headers } = await ask(name, address);
  expect([text, paths, headers.authorization]).toEqual(['Hi', [path], undefined]);
});

test.each([
  ['anthropic:m', NO_ROUTE, ['/x/v1/messages', '/x/messages']],
  ['gpt-5.3-codex', NO_ROUTE, ['/x/responses', '/x/chat/completions']],
  ['gpt-9-pro', refusal(404, 'This model is only supported in v1/responses'), ['/x/chat/completions', '/x/responses']],
])('%s, after %j, is asked at another route', async (name, rejection, paths) => {
  expect(await ask(name, '/x', [rejection, 'Hi'])).toMatchObject({ text: 'Hi', paths });
});

test("where the other route is missing, the first route's reason is given", () =>
  expect(ask('anthropic:m', '/x', [refusal(404, 'No such model'), NO_ROUTE])).rejects.toThrow('No such model'));

test('a model that rejects max_tokens gets max_completion_tokens', async () => {
  const rejection = refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.");
  const { body } = await ask('m', '', [rejection, 'Hi']);
  expect([body.max_tokens, body.max_completion_tokens]).toEqual([undefined, 900]);
});

test('a model that cannot stream is asked for one body, which OpenAI is not to keep', async () => {
  const output = [{ type: 'reasoning' }, { type: 'message', content: [{ type: 'output_text', text: 'Hi' }] }];
  expect(await ask('o3-pro', '', [{ json: { status: 'completed', error: null, output } }])).toMatchObject({
    text: 'Hi',
    finish: 'stop',
    body: { stream: false, store: false },
  });
});

test.each([
  ['anthropic:m', '', { authToken: KEY }, [`Bearer ${KEY}`, undefined, undefined]],
  ['anthropic:m', '', { authToken: KEY, apiKey: 'key' }, [`Bearer ${KEY}`, 'key', undefined]],
  ['m', '/openai?api-version=1', { apiKey: KEY }, [`Bearer ${KEY}`, undefined, KEY]],
])('%s at "%s" sends %j in the headers that its provider reads', async (name, address, keys, sent) => {
  const { headers } = await ask(name, address, ['Hi'], keys);
  expect([headers.authorization, headers['x-api-key'], headers['api-key']]).toEqual(sent);
});

test.each([
  ['', { authToken: KEY }],
  [`?key=${KEY}`, {}],
])('a token that the endpoint echoes is not in the error: "%s", %j', (address, keys) =>
  expect(ask('anthropic:m', address, [refusal(401, `Bad ${KEY}`)], keys)).rejects.toThrow('Bad [REDACTED:api-key]'),
);
