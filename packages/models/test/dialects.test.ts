import { json } from 'node:stream/consumers';
import { setImmediate as turn } from 'node:timers/promises';
import { serve } from '@germane/test-kit';
import { connectModel } from '../src/index.js';
import { accessTo, collect, MESSAGES } from './support.js';

const TEXT = 'Because é😀';
const data = (value) => `data: ${JSON.stringify(value)}\n\n`;
const chunk = (content, reason = null) => data({ choices: [{ delta: { content }, finish_reason: reason }] });
const [SAID, STOP, DONE] = [chunk(TEXT), chunk('', 'stop'), 'data: [DONE]\n\n'];

/** Sends a body, or has a function answer, with no content type. */
async function replyFrom(body, protocol = 'openai') {
  const server = await serve(async (request, response) =>
    typeof body === 'string' ? response.end(body) : body(response, await json(request)),
  );
  return collect((await connectModel(`${protocol}:some-model`, accessTo(server, { window: 8000 }))).stream(MESSAGES));
}

async function byteByByte(response) {
  for (const byte of Buffer.from(`: waiting\n\n${SAID}${STOP}`.replaceAll('\n', '\r\n'))) {
    response.write(Buffer.of(byte));
    await turn();
  }
  response.end();
}

test.each([
  ['a byte at a time, with CRLF and a comment', byteByByte],
  ['the finish reason eos_token', SAID + chunk('', 'eos_token')],
  ['no finish reason', SAID + DONE],
  ['no blank line at the end', SAID + STOP.trimEnd()],
  ['events without choices', `data: \n\n${data({})}${SAID}${STOP}${data({ choices: null, usage: {} })}${DONE}`],
  ['one body', JSON.stringify({ choices: [{ message: { role: 'assistant', content: TEXT } }] })],
  ['a connection that stays open', (response) => response.write(SAID + STOP + DONE)],
  ['a connection that breaks after it', (response) => response.write(SAID + STOP, () => response.socket.end())],
  [
    'a server that refuses stream_options',
    (response, { stream_options }) =>
      stream_options
        ? response.writeHead(422).end('{"detail": [{"loc": ["stream_options"]}]}')
        : response.end(SAID + STOP),
  ],
])('a reply is whole with %s', async (_, body) => {
  expect(await replyFrom(body)).toMatchObject({ text: TEXT, finish: 'stop', notices: [] });
});

test.each([
  ['model_length', SAID + chunk('', 'model_length'), 'length'],
  ['abort', SAID + chunk('', 'abort') + DONE, 'broken'],
  ['SAFETY', SAID + chunk('', 'SAFETY') + DONE, 'filtered'],
  ['RECITATION', SAID + chunk('', 'RECITATION') + DONE, 'filtered'],
  ['a call of a tool', SAID + chunk('', 'tool_calls') + DONE, 'broken'],
  ['a reason that nobody knows', SAID + chunk('', 'tired') + DONE, 'broken'],
  ['an empty finish reason', chunk(TEXT, ''), 'broken'],
  ['half an event', `${SAID}data: {"choi`, 'broken'],
  ['an error and then the closing mark', SAID + data({ error: 'out of memory' }) + DONE, 'broken'],
])('a reply that ends with %s is not whole', async (_, body, finish) => {
  expect(await replyFrom(body)).toMatchObject({ text: TEXT, finish });
});

test.each([
  [JSON.stringify({ error: { message: 'No such model' } }), 'model-failed', 'failed: No such model.'],
  [data({ error: 'out of memory' }), 'model-failed', 'failed: out of memory.'],
  [data({ error: { message: 'No', code: 'context_length_exceeded' } }), 'context-too-long', 'failed: No.'],
  [`error: {"message": "over the context size"}\n\n${DONE}`, 'context-too-long', 'over the context size'],
  ['<html>Sign in</html>', 'model-failed', 'sent a web page'],
])('the success %j is an error', async (body, code, words) => {
  await expect(replyFrom(body)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});

test.each([
  ['one body', JSON.stringify({ type: 'message', content: [{ type: 'text', text: TEXT }], stop_reason: 'max_tokens' })],
  [
    'no usage',
    [
      { type: 'message_start', message: {} },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: TEXT } },
      { type: 'message_delta', delta: { stop_reason: 'max_tokens' } },
      { type: 'message_stop' },
    ]
      .map(data)
      .join(''),
  ],
])("a reply in Anthropic's format is read with %s", async (_, body) => {
  expect(await replyFrom(body, 'anthropic')).toMatchObject({ text: TEXT, finish: 'length' });
});
