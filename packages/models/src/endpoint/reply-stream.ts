import type { Endpoint } from './endpoint.js';
import { DONE, eventsIn } from './events.js';
import { streamedFailure } from './failures.js';

type Events = AsyncIterable<object | typeof DONE>;

/** Gives the SDK, which insists on the providers' exact formats, one reply from a server that follows them loosely. */
export class ReplyStream {
  /** Why it ended early. The SDK sees only an end, since an error would make it drop the text that it has queued. */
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
    const conformed = this.endpoint.settings.protocol === 'openai' ? asOpenAi : asAnthropic;
    try {
      for await (const event of conformed(this.untilError(eventsIn(response, this.endpoint))))
        yield `data: ${JSON.stringify(event)}\n\n`;
    } catch (error) {
      this.failure = error;
    }
  }

  private async *untilError(events: Events): Events {
    for await (const event of events) {
      const { error, object } = event as { error?: unknown; object?: unknown };
      if (error || object === 'error') throw streamedFailure(this.endpoint, JSON.stringify(event));
      yield event;
    }
  }
}

interface Chunk {
  readonly choices?: readonly { delta?: object; message?: object; finish_reason?: string | null }[] | null;
  readonly usage?: object;
}

/** Either a finish reason or the closing mark shows that a reply is whole. */
async function* asOpenAi(events: Events): AsyncIterable<Chunk> {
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
  readonly content?: readonly { readonly text?: string }[];
  readonly stop_reason?: string;
  readonly usage?: object;
}

async function* asAnthropic(events: Events): AsyncIterable<object> {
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
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ];
  return events;
}
