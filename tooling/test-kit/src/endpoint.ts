import { once } from 'node:events';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { serve } from './loopback.js';

export interface Received {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: { readonly model?: string; readonly messages?: { content: unknown }[]; readonly input?: string[] };
  /** Resolves when the connection ends, from either side. */
  readonly closed: Promise<unknown>;
}

interface Streamed {
  readonly chunks: readonly string[];
  /**
   * `hang` keeps the connection open, `stall` sends keep-alive comments for ever, `reset` breaks it, `quit` ends it early,
   * and `error` reports one in the stream. Any other word is the finish reason.
   */
  readonly end?: string;
  readonly promptTokens?: number;
  /** Tools to call after the text. The arguments are JSON, or a mistake for it. Ids count from `call_0`. */
  readonly calls?: readonly (readonly [name: string, input: string])[];
}

interface Plain {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly json: unknown;
}

/** A string is a whole reply, streamed in small pieces. */
export type Scripted = string | Streamed | Plain;
type Script = readonly Scripted[] | ((request: Received, index: number) => Scripted);

/** An error, as both providers shape one. */
export function refusal(status: number, message: string, headers: Record<string, string> = {}): Plain {
  return { status, headers, json: { error: { message } } };
}

/** A loopback server that gives scripted replies in OpenAI's and Anthropic's documented wire formats. */
export class ScriptedEndpoint {
  private constructor(
    readonly url: string,
    /** The POST requests. */
    readonly requests: readonly Received[],
    readonly close: () => void,
  ) {}

  /** A list's last reply is repeated. `pages` are the answers to GET, by path. It runs until the test file ends. */
  static async start(script: Script, pages: Record<string, unknown> = {}): Promise<ScriptedEndpoint> {
    const requests: Received[] = [];
    const { server, url } = await serve(async (request, response) => {
      const { url: path = '', method, headers } = request;
      if (method === 'GET') return sendJson(response, { status: path in pages ? 200 : 404, json: pages[path] ?? {} });
      const received = { path, headers, body: JSON.parse(await text(request)), closed: once(response, 'close') };
      const index = requests.push(received) - 1;
      const reply = typeof script === 'function' ? script(received, index) : (script[index] ?? script.at(-1) ?? '');
      if (typeof reply === 'object' && 'json' in reply) return sendJson(response, reply);
      const streamed = typeof reply === 'string' ? { chunks: piecesOf(reply) } : reply;
      stream(response, streamed, FORMATS[/(\w+)(\?|$)/.exec(path)?.[1] ?? ''] ?? chatEvents);
    });
    return new ScriptedEndpoint(`${url}/v1`, requests, () => server.close().closeAllConnections());
  }

  /** The environment variables that point Germane at this server. */
  get env(): Record<string, string> {
    return { OPENAI_BASE_URL: this.url, GERMANE_MODEL: 'scripted' };
  }

  /** The text of each prompt in OpenAI's format. */
  get prompts(): string[] {
    return this.requests.map(({ body }) => body.messages?.map(({ content }) => content).join('\n\n') ?? '');
  }
}

function piecesOf(whole: string): string[] {
  return whole.match(/.{1,7}/gsu) ?? [];
}

function sendJson(response: ServerResponse, { status = 200, headers, json }: Plain): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(json));
}

interface Events {
  readonly body: readonly string[];
  readonly ending: readonly string[];
  readonly error: string;
}

/** By the last part of the route. */
const FORMATS: Record<string, typeof chatEvents> = { messages: anthropicEvents, responses: responsesEvents };

function stream(response: ServerResponse, reply: Streamed, eventsOf: (reply: Streamed) => Events): void {
  const { body, ending, error } = eventsOf(reply);
  const { end = 'stop' } = reply;
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(body.join(''), () => {
    if (end === 'reset') response.socket?.end();
    else if (end === 'stall') {
      const keepAlive = setInterval(() => response.write(': keep-alive\n\n'), 50);
      response.on('close', () => clearInterval(keepAlive));
    } else if (end !== 'hang') response.end({ quit: '', error }[end as string] ?? ending.join(''));
  });
}

function chatEvents({
  chunks,
  calls = [],
  end = calls.length > 0 ? 'tool_calls' : 'stop',
  promptTokens,
}: Streamed): Events {
  const data = (value: object): string => `data: ${JSON.stringify(value)}\n\n`;
  const chunk = (rest: object): string =>
    data({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'scripted', ...rest });
  const choice = (delta: object, reason: string | null = null): string =>
    chunk({ choices: [{ index: 0, delta, finish_reason: reason }] });
  const usage = { prompt_tokens: promptTokens, completion_tokens: chunks.length };
  return {
    body: [
      choice({ role: 'assistant', content: '' }),
      ...chunks.map((content) => choice({ content })),
      ...calls.flatMap(([name, input], index) => [
        choice({ tool_calls: [{ index, id: `call_${index}`, type: 'function', function: { name, arguments: '' } }] }),
        ...piecesOf(input).map((piece) => choice({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
    ],
    ending: [choice({}, end), chunk({ choices: [], usage }), 'data: [DONE]\n\n'],
    error: data({ error: { message: 'The server is overloaded', type: 'server_error' } }),
  };
}

function event(type: string, data: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
}

function responsesEvents({ chunks, calls = [], end = 'stop', promptTokens }: Streamed): Events {
  const status = end === 'stop' ? 'completed' : 'incomplete';
  const response = {
    status,
    error: null,
    incomplete_details: end === 'stop' ? null : { reason: end === 'length' ? 'max_output_tokens' : end },
    output: [
      { type: 'message', content: [{ type: 'output_text', text: chunks.join('') }] },
      ...calls.map(([name, input], i) => ({ type: 'function_call', call_id: `call_${i}`, name, arguments: input })),
    ],
    usage: { input_tokens: promptTokens, output_tokens: chunks.length },
  };
  return {
    body: [
      event('response.created', { response: { status: 'in_progress', error: null, output: [] } }),
      ...chunks.map((delta) => event('response.output_text.delta', { delta })),
    ],
    ending: [event(`response.${status}`, { response })],
    error: event('error', { code: 'server_is_overloaded', message: 'Our servers are overloaded' }),
  };
}

function anthropicEvents({
  chunks,
  calls = [],
  end = calls.length > 0 ? 'tool_use' : 'stop',
  promptTokens = 0,
}: Streamed): Events {
  const message = {
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    content: [],
    model: 'scripted',
    stop_reason: null,
  };
  const delta = { stop_reason: { length: 'max_tokens', stop: 'end_turn' }[end] ?? end, stop_sequence: null };
  return {
    body: [
      event('message_start', { message: { ...message, usage: { input_tokens: promptTokens, output_tokens: 1 } } }),
      event('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }),
      event('ping'),
      ...chunks.map((piece) => event('content_block_delta', { index: 0, delta: { type: 'text_delta', text: piece } })),
    ],
    ending: [
      event('content_block_stop', { index: 0 }),
      ...calls.flatMap(([name, input], i) => [
        event('content_block_start', {
          index: i + 1,
          content_block: { type: 'tool_use', id: `call_${i}`, name, input: {} },
        }),
        ...piecesOf(input).map((partial_json) =>
          event('content_block_delta', { index: i + 1, delta: { type: 'input_json_delta', partial_json } }),
        ),
        event('content_block_stop', { index: i + 1 }),
      ]),
      event('message_delta', { delta, usage: { output_tokens: chunks.length } }),
      event('message_stop'),
    ],
    error: event('error', { error: { type: 'overloaded_error', message: 'Overloaded' } }),
  };
}
