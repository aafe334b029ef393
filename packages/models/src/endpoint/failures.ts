import { GermaneError } from '@germane/core';

/** What an error needs to know of the endpoint that caused it. */
export interface ErrorSource {
  readonly host: string;
  /** The environment variable that holds its key. */
  readonly keyVariable: string;
  /** Makes the endpoint's words fit to show: one short line, without any key. */
  quote(text: string): string;
}

/** The endpoint refused a request, and would refuse the same one again. */
export class Rejection extends GermaneError {
  constructor(
    readonly status: number,
    ...error: ConstructorParameters<typeof GermaneError>
  ) {
    super(...error);
  }
}

/** A failure that is worth retrying. */
export class TransientFailure extends GermaneError {
  constructor(
    message: string,
    /** How long the endpoint asked us to wait. */
    readonly retryAfterMs?: number,
  ) {
    super('model-failed', message, 'Try again later.');
  }
}

/** A prompt that the model cannot hold, or that is larger than the account's whole allowance for a minute. */
export class ContextTooLong extends GermaneError {
  constructor(
    message: string,
    /** The limit and the prompt's size by its own count, where the endpoint gave them. */
    readonly sizes?: { readonly window: number; readonly prompt: number },
  ) {
    super('context-too-long', message, 'Give a smaller --budget, or set model.window to the real limit.', {
      action: 'shrink-prompt',
    });
  }
}

interface ResponseHead {
  readonly status: number;
  readonly headers: { get(name: string): string | null };
}

const TOO_LONG =
  /context[_ ]length|context (size|window|limit)|`max_new_tokens` must be|exceed_context|(prompt|input) is too (long|large)|must have less than \d+ (tokens|characters)|maximum (model length|prompt length|number of tokens)|reduce the length of the messages|request_too_large/i;
/** Any other 429 passes with time, but this request is larger than the rate limit itself. */
const OVER_RATE_LIMIT = /request too large|input or output tokens must be reduced/i;

/** The error for a response whose status is not 2xx. */
export function failureOf(endpoint: ErrorSource, { status, headers }: ResponseHead, body: string): GermaneError {
  const said = explanationIn(body);
  const message = `${endpoint.host} answered ${status}${said ? `: ${endpoint.quote(said)}` : ''}.`;
  const refusal = (remedy: string): GermaneError => new Rejection(status, 'model-unavailable', message, remedy);
  if (status < 400) return refusal('Redirects are not followed: configure the final address.');
  if (status === 401 || status === 403)
    return new Rejection(status, 'model-unavailable', message, `Check ${endpoint.keyVariable}.`, {
      action: 'set-api-key',
    });
  if (status === 402 || body.includes('insufficient_quota')) return refusal("Check the account's credit.");
  if (status === 404) return refusal("Check the model's id and the address, which usually ends in /v1.");
  if (status === 413 || OVER_RATE_LIMIT.test(body) || (status !== 429 && TOO_LONG.test(body)))
    return new ContextTooLong(message, sizesIn(said));
  if (status === 408 || status === 429 || (status >= 500 && status !== 501))
    return new TransientFailure(message, retryAfterMs(headers));
  return new Rejection(status, 'model-failed', message, "Check the model's id and the endpoint's own log.");
}

/** The error for a failure that an endpoint reports inside a stream. */
export function streamedFailure(endpoint: ErrorSource, body: string): GermaneError {
  const said = explanationIn(body);
  const message = `${endpoint.host} failed: ${endpoint.quote(said)}.`;
  if (TOO_LONG.test(body) || OVER_RATE_LIMIT.test(body)) return new ContextTooLong(message, sizesIn(said));
  if (/overloaded|rate.?limit|"code":(429|50[234])\b/i.test(body)) return new TransientFailure(message);
  return new GermaneError('model-failed', message, "Try again, and check the endpoint's own log.");
}

/**
 * What a failure of the first request with tools means. Most servers without tool calls find the request invalid, but
 * llama.cpp answers 500 and OpenRouter 404, and those two name tools.
 */
export function asToolsRefusal(error: unknown): unknown {
  if (!(error instanceof Rejection || error instanceof TransientFailure)) return error;
  const isInvalid = error instanceof Rejection && [400, 422].includes(error.status);
  if (!isInvalid && !/ (answered \d+|failed): .*\btools?\b/i.test(error.message)) return error;
  return new GermaneError('tools-refused', error.message, 'Give --lookups 0.');
}

/** The error for a 2xx response whose body is not in the endpoint's format. */
export function unexpectedBody(endpoint: ErrorSource, body: string): GermaneError {
  const what = /^\s*</.test(body) ? 'a web page' : `something that is not a reply: ${endpoint.quote(body)}`;
  const remedy = "Check the address, which usually ends in /v1, and the endpoint's own log.";
  return new GermaneError('model-failed', `${endpoint.host} sent ${what}.`, remedy);
}

/** Finds the message in an error's body. Endpoints name its field in four ways, and a proxy's web page has none. */
function explanationIn(body: string): string {
  try {
    const { error, message, detail } = [JSON.parse(body)].flat()[0];
    return [error?.message, error, message, detail].find((text) => typeof text === 'string') ?? body;
  } catch {
    return /^\s*</.test(body) ? '' : body;
  }
}

/** Endpoints word "too long" differently, but the smallest token count in it is the limit, and the largest the prompt's size. */
function sizesIn(said: string): ContextTooLong['sizes'] {
  const counts = [
    ...said.matchAll(/(?<![\w.-])\d[\d,]{2,}(?=\s+(?:\w+\s+)?(?:tokens|maximum))|(?<=\b(?:Limit|Requested):? )\d+/g),
  ];
  const numbers = counts.map(([digits]) => Number(digits.replaceAll(',', ''))).filter((number) => number >= 256);
  const [window, prompt] = [Math.min(...numbers), Math.max(...numbers)];
  return window < prompt ? { window, prompt } : undefined;
}

function retryAfterMs(headers: ResponseHead['headers']): number | undefined {
  const written = headers.get('retry-after')?.trim() ?? '';
  const wait = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(written) ? Number(written) * 1000 : Date.parse(written) - Date.now(),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
