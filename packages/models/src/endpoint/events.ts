import type { Endpoint } from './endpoint.js';
import { strangeReply } from './failures.js';

/** The mark that ends a stream in OpenAI's format. */
export const DONE = '[DONE]';

/** The JSON of each server-sent event. A body that is one JSON value, from a server that does not stream, is one event. */
export async function* eventsIn(response: Response, endpoint: Endpoint): AsyncGenerator<object | typeof DONE> {
  const { createParser } = await import('eventsource-parser');
  const found: string[] = [];
  const parser = createParser({
    onEvent: ({ data }) => data.trim() && found.push(data.trim()),
    // Older llama.cpp reports an error in a field of its own.
    onError: ({ field, value }) => field === 'error' && found.push(`{"error":${value}}`),
  });
  const parsed = (): Iterable<object | typeof DONE> => parsedAll(found.splice(0), endpoint);
  const decoder = new TextDecoder();
  // The content type is often wrong, so the first character tells a stream from a whole body.
  let [head, isStream] = ['', false];
  for await (const bytes of response.body ?? []) {
    const text = decoder.decode(bytes, { stream: true });
    if (!isStream) head += text;
    isStream ||= /^\s*[^\s[{<]/.test(head);
    parser.feed(text);
    if (isStream) yield* parsed();
  }
  if (isStream) {
    parser.feed('\n\n');
    yield* parsed();
  } else if (head.trim()) {
    yield* parsedAll([head, DONE], endpoint);
  }
}

function* parsedAll(texts: readonly string[], endpoint: Endpoint): Iterable<object | typeof DONE> {
  for (const text of texts) {
    try {
      yield text === DONE ? DONE : { ...JSON.parse(text) };
    } catch {
      throw strangeReply(endpoint, text);
    }
  }
}
