import type { Endpoint } from './endpoint.js';
import { DONE, eventsIn, type ServerEvent } from './events.js';

/** A `fetch` for one reply. The AI SDK needs the providers' exact formats, so this rewrites what looser servers send. */
export class NormalizedStream {
  /** Why the stream ended early. The SDK is not told, since an error would make it drop the text that it has queued. */
  failure?: unknown;

  constructor(private readonly endpoint: Endpoint) {}

  readonly fetch: typeof fetch = async (url, init) => {
    const lines = this.lines(await this.endpoint.fetch(url, init));
    const body = new ReadableStream<Uint8Array>({
      pull: async (controller) => {
        const { done, value } = await lines.next();
        if (done) controller.close();
        else controller.enqueue(Buffer.from(value));
      },
      cancel: () => void lines.return(),
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };

  private async *lines(response: Response): AsyncGenerator<string, void> {
    const normalize = this.endpoint.settings.protocol === 'openai' ? asOpenAi : asAnthropic;
    try {
      for await (const event of normalize(eventsIn(response, this.endpoint)))
        yield `data: ${JSON.stringify(event)}\n\n`;
    } catch (error) {
      this.failure = error;
    }
  }
}

interface Chunk {
  readonly choices?: readonly { delta?: object; message?: object; finish_reason?: string | null }[] | null;
  readonly usage?: object;
}

/** Turns whole messages into deltas, and adds a finish reason where `[DONE]` comes without one. */
async function* asOpenAi(events: AsyncIterable<ServerEvent>): AsyncIterable<Chunk> {
  let isFinished = false;
  for await (const event of events) {
    if (event === DONE) {
      if (!isFinished) yield { choices: [{ finish_reason: 'stop' }] };
      return;
    }
    const { choices: given, usage }: Chunk = event;
    const choices = (given ?? []).map(({ message, delta = message, finish_reason }) => ({
      delta: { ...delta, role: undefined },
      finish_reason: finish_reason || null,
    }));
    isFinished ||= choices.some(({ finish_reason }) => finish_reason);
    yield { choices, usage };
  }
}

interface AnthropicEvent {
  readonly type?: string;
  readonly message?: AnthropicEvent;
  readonly content?: readonly { readonly type?: string; readonly text?: string; readonly input?: object }[];
  readonly stop_reason?: string;
  readonly usage?: object;
}

/** Adds the token counts that the SDK requires and some servers leave out. */
async function* asAnthropic(events: AsyncIterable<ServerEvent>): AsyncIterable<object> {
  for await (const given of events) {
    if (given === DONE) return;
    for (const event of asStreamed(given)) {
      if (event.type === 'message_start') yield { ...event, message: { usage: { input_tokens: 0 }, ...event.message } };
      else if (event.type === 'message_delta') yield { usage: { output_tokens: 0 }, ...event };
      else yield event;
      if (event.type === 'message_stop') return;
    }
  }
}

/** A whole message becomes the events that would have streamed it. */
function asStreamed(event: AnthropicEvent): AnthropicEvent[] {
  const { type, content = [], stop_reason, usage = { input_tokens: 0, output_tokens: 0 } } = event;
  if (type !== 'message') return [event];
  const text = content.map((block) => block.text ?? '').join('');
  const events = [
    { type: 'message_start', message: { usage } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
    ...content
      .filter((block) => block.type === 'tool_use')
      .flatMap((block, i) => [
        { type: 'content_block_start', index: i + 1, content_block: { ...block, input: {} } },
        {
          type: 'content_block_delta',
          index: i + 1,
          delta: { type: 'input_json_delta', partial_json: JSON.stringify(block.input ?? {}) },
        },
        { type: 'content_block_stop', index: i + 1 },
      ]),
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ];
  return events;
}
