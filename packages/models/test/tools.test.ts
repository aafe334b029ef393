import { refusal, ScriptedEndpoint } from '@germane/test-kit';
import { connectModel } from '../src/index.js';
import { accessTo, collect, MESSAGES } from './support.js';

const schema = { type: 'object', properties: { query: { type: 'string' } } };
const tools = [{ name: 'search', description: 'Finds code.', schema }];
const INPUT = '{"query":"vat"}';
const CALLING = { chunks: ['Looking.'], calls: [['search', INPUT]] };

/** Answers the first reply's calls, and returns both replies with the body of the second request. */
async function roundTrip(name, first) {
  const endpoint = await ScriptedEndpoint.start([first, 'A fifth.']);
  const model = await connectModel(name, accessTo(endpoint));
  const calling = await collect(model.stream(MESSAGES, undefined, { tools, rounds: [], mayCall: true }));
  const rounds = [{ ...calling.turn, results: ['tax.ts:1'] }];
  const answer = await collect(model.stream(MESSAGES, undefined, { tools, rounds, mayCall: false }));
  expect(calling).toMatchObject({ finish: 'stop', turn: { calls: [{ id: 'call_0', name: 'search' }] } });
  expect(answer).toMatchObject({ text: 'A fifth.', finish: 'stop' });
  expect(endpoint.requests[0].body.tool_choice).toBeUndefined();
  return { input: calling.turn.calls[0].input, body: endpoint.requests[1].body };
}

describe('chat completions', () => {
  const call = { id: 'call_0', type: 'function', function: { name: 'search', arguments: INPUT } };

  test('a streamed call goes back with its result', async () => {
    const { input, body } = await roundTrip('local', CALLING);
    expect([input, body.tool_choice]).toEqual([INPUT, 'none']);
    expect(body.tools).toEqual([
      { type: 'function', function: { name: 'search', description: 'Finds code.', parameters: schema } },
    ]);
    expect(body.messages.slice(2)).toEqual([
      { role: 'assistant', content: 'Looking.', tool_calls: [call] },
      { role: 'tool', tool_call_id: 'call_0', content: 'tax.ts:1' },
    ]);
  });

  test('a whole body that ends with "stop" may call too, and its signature and reasoning go back', async () => {
    const signed = { ...call, extra_content: { google: { thought_signature: 'signed' } } };
    const message = { role: 'assistant', content: null, reasoning_content: 'Hm.', tool_calls: [signed] };
    const { body } = await roundTrip('local', { json: { choices: [{ message, finish_reason: 'stop' }] } });
    expect(body.messages[2]).toEqual(message);
  });

  test('arguments that are no JSON reach the caller as written, and go back as an empty object', async () => {
    const { input, body } = await roundTrip('local', { chunks: [], calls: [['search', '{"query":']] });
    expect([input, body.messages[2].tool_calls[0].function.arguments]).toEqual(['{"query":', '{}']);
  });
});

describe("Anthropic's messages", () => {
  const use = { type: 'tool_use', id: 'call_0', name: 'search', input: { query: 'vat' } };
  const result = { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'call_0', content: 'tax.ts:1' }] };

  test('a streamed call goes back with its result', async () => {
    const { body } = await roundTrip('claude-sonnet-5', CALLING);
    expect(body.tools).toEqual([{ name: 'search', description: 'Finds code.', input_schema: schema }]);
    expect(body.tool_choice).toEqual({ type: 'none' });
    expect(body.messages.slice(1)).toEqual([
      { role: 'assistant', content: [{ type: 'text', text: 'Looking.' }, use] },
      result,
    ]);
  });

  test('so does one in a whole body, with no blank text before it', async () => {
    const { body } = await roundTrip('claude-sonnet-5', {
      json: { type: 'message', content: [use], stop_reason: 'tool_use' },
    });
    expect(body.messages.slice(1)).toEqual([{ role: 'assistant', content: [use] }, result]);
  });
});

describe('the Responses API', () => {
  const call = { type: 'function_call', call_id: 'call_0', name: 'search', arguments: INPUT };
  const result = { type: 'function_call_output', call_id: 'call_0', output: 'tax.ts:1' };

  test('a streamed call goes back with its result', async () => {
    const { body } = await roundTrip('gpt-5-codex', CALLING);
    expect(body).toMatchObject({
      tools: [{ type: 'function', name: 'search', parameters: schema, strict: false }],
      tool_choice: 'none',
    });
    expect(body.input.slice(-2)).toEqual([call, result]);
  });

  test('reasoning travels encrypted, since nothing is stored', async () => {
    const output = [{ type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' }, call];
    const { body } = await roundTrip('gpt-5-codex', { json: { status: 'completed', output } });
    expect(body).toMatchObject({
      store: false,
      include: ['reasoning.encrypted_content'],
      input: [...MESSAGES, ...output, result],
    });
  });
});

test.each([
  [400, 'codellama:latest does not support tools', 'tools-refused'],
  [422, 'Extra inputs are not permitted', 'tools-refused'],
  [500, 'Unsupported param: tools', 'tools-refused'],
  [404, 'No endpoints found that support tool use', 'tools-refused'],
  [404, 'No such model', 'model-unavailable'],
  [401, 'Wrong key', 'model-unavailable'],
  [400, 'The prompt is too long', 'context-too-long'],
])('%i "%s" to a request with tools is %s, with no second try', async (status, message, code) => {
  const endpoint = await ScriptedEndpoint.start([refusal(status, message)]);
  const model = await connectModel('local', accessTo(endpoint));
  await expect(collect(model.stream(MESSAGES, undefined, { tools, rounds: [], mayCall: true }))).rejects.toMatchObject({
    code,
  });
  expect(endpoint.requests).toHaveLength(1);
});
