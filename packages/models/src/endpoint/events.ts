import type { Endpoint } from './endpoint.js';
import { streamedFailure, unexpectedBody } from './failures.js';

/** The event that ends a stream in OpenAI's format. */
export const DONE = '[DONE]';

export type ServerEvent = object | typeof DONE;

/** Parses each server-sent event, and throws at one that reports an error. A plain JSON body counts as one event. */
export async function* eventsIn(response: Response, endpoint: Endpoint): AsyncGenerator<ServerEvent> {
  const { createParser } = await import('eventsource-parser');
  const found: string[] = [];
  const parser = createParser({
    onEvent: ({ data }) => data.trim() && found.push(data.trim()),
    // Older llama.cpp reports an error in a field of its own.
    onError: ({ field, value }) => field === 'error' && found.push(`{"error":${value}}`),
  });
  const decoder = new TextDecoder();
  // The content type is often wrong, so the first character tells a stream from a whole body.
  let [head, isStream] = ['', false];
  for await (const bytes of response.body ?? []) {
    const text = decoder.decode(bytes, { stream: true });
    if (!isStream) head += text;
    isStream ||= /^\s*[^\s[{<]/.test(head);
    parser.feed(text);
    for (const data of isStream ? found.splice(0) : []) yield parse(data, endpoint);
  }
  // The last event may lack the blank line that ends it.
  parser.feed('\n\n');
  for (const data of isStream || !head.trim() ? found : [head, DONE]) yield parse(data, endpoint);
}

function parse(data: string, endpoint: Endpoint): ServerEvent {
  if (data === DONE) return DONE;
  let event: { error?: unknown; object?: unknown; type?: unknown };
  try {
    event = { ...JSON.parse(data) };
  } catch {
    throw unexpectedBody(endpoint, data);
  }
  if (event.error || event.object === 'error' || event.type === 'error')
    throw streamedFailure(endpoint, JSON.stringify(event));
  return event;
}
