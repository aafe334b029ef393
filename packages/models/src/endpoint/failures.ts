import { GermaneError } from '@germane/core';

/** Trouble that may be over in a moment. */
export class PassingFailure extends GermaneError {
  constructor(
    message: string,
    /** How long the endpoint asked us to wait. */
    readonly retryAfterMs?: number,
  ) {
    super('model-failed', message, 'Try again later.');
  }
}

/** A prompt that the model cannot hold. */
export class ContextTooLong extends GermaneError {
  constructor(
    message: string,
    /** The model's window and the prompt's size by its own count, where the endpoint gave them. */
    readonly sizes?: { readonly window: number; readonly prompt: number },
  ) {
    super('context-too-long', message, "Give a smaller --budget, or set model.window to the model's real window.", {
      action: 'shrink-prompt',
    });
  }
}

/** What an error's message needs of an endpoint. */
interface Endpoint {
  readonly host: string;
  readonly settings: { readonly protocol: keyof typeof KEY_VARIABLES };
  quote(text: string): string;
}

interface Head {
  readonly status: number;
  readonly headers: { get(name: string): string | null };
}

const TOO_LONG =
  /context[_ ]length|context (size|window|limit)|`max_new_tokens` must be|exceed_context|(prompt|input) is too long|maximum (model length|prompt length|number of tokens)|reduce the length of the messages|request_too_large/i;
const KEY_VARIABLES = { openai: 'OPENAI_API_KEY', anthropic: 'ANTHROPIC_API_KEY' };

/** The error for an answer that is no success. */
export function failureOf(endpoint: Endpoint, { status, headers }: Head, body: string): GermaneError {
  const said = explanationIn(body);
  const message = `${endpoint.host} answered ${status}${said ? `: ${endpoint.quote(said)}` : ''}.`;
  const refusal = (remedy: string): GermaneError => new GermaneError('model-unavailable', message, remedy);
  if (status < 400) return refusal('Redirects are not followed: configure the final address.');
  if (status === 401 || status === 403) return refusal(`Check ${KEY_VARIABLES[endpoint.settings.protocol]}.`);
  if (status === 402 || body.includes('insufficient_quota')) return refusal("Check the account's credit.");
  if (status === 404) return refusal("Check the model's id and the address, which usually ends in /v1.");
  if (status === 413 || (status !== 429 && TOO_LONG.test(body))) return new ContextTooLong(message, sizesIn(said));
  if (status === 408 || status === 429 || (status >= 500 && status !== 501))
    return new PassingFailure(message, retryAfterMs(headers));
  return new GermaneError('model-failed', message, "Check the model's id and the endpoint's own log.");
}

/** The error for one that an endpoint reports inside a stream. */
export function streamedFailure(endpoint: Endpoint, body: string): GermaneError {
  const said = explanationIn(body);
  const message = `${endpoint.host} failed: ${endpoint.quote(said)}.`;
  if (TOO_LONG.test(body)) return new ContextTooLong(message, sizesIn(said));
  if (/overloaded|rate.?limit|"code":(429|50[234])\b/i.test(body)) return new PassingFailure(message);
  return new GermaneError('model-failed', message, "Try again, and check the endpoint's own log.");
}

/** The error for a success that is not in the endpoint's format. */
export function strangeReply(endpoint: Endpoint, body: string): GermaneError {
  const what = /^\s*</.test(body) ? 'a web page' : `something that is not a reply: ${endpoint.quote(body)}`;
  const remedy = "Check the address, which usually ends in /v1, and the endpoint's own log.";
  return new GermaneError('model-failed', `${endpoint.host} sent ${what}.`, remedy);
}

/** Endpoints put it in `error.message`, `error`, `message` or `detail`, some inside a list, and proxies send a web page. */
function explanationIn(body: string): string {
  try {
    const { error, message, detail } = [JSON.parse(body)].flat()[0];
    return [error?.message, error, message, detail].find((text) => typeof text === 'string') ?? body;
  } catch {
    return /^\s*</.test(body) ? '' : body;
  }
}

/** Each endpoint words it differently, but the smallest large number is the limit, and the largest what was asked for. */
function sizesIn(said: string): ContextTooLong['sizes'] {
  const counts = [...said.matchAll(/(?<![\w.-])\d[\d,]{2,}(?=\s+(?:\w+\s+)?(?:tokens|maximum))/g)];
  const numbers = counts.map(([digits]) => Number(digits.replaceAll(',', ''))).filter((number) => number >= 256);
  const [window, prompt] = [Math.min(...numbers), Math.max(...numbers)];
  return window < prompt ? { window, prompt } : undefined;
}

function retryAfterMs(headers: Head['headers']): number | undefined {
  const written = headers.get('retry-after')?.trim() ?? '';
  const wait = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(written) ? Number(written) * 1000 : Date.parse(written) - Date.now(),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
