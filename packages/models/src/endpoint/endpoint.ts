import { codeOf, GermaneError, messageOf, shortened } from '@germane/core';
import { SilenceTimer } from '@germane/core/internal';
import { type ErrorSource, failureOf, TransientFailure } from './failures.js';

export interface EndpointSettings {
  readonly protocol: 'openai' | 'anthropic';
  readonly baseUrl: string;
  readonly apiKey?: string;
  /** A bearer token for Anthropic's format. */
  readonly authToken?: string;
  /** How long a request may go without any of its reply arriving. */
  readonly timeoutMs: number;
  readonly maxOutputTokens?: number;
}

type Undici = Pick<typeof import('undici'), 'Agent' | 'Dispatcher' | 'EnvHttpProxyAgent'>;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** People give the host alone, a base address, or the whole address of a route. */
const ROUTE = /(\/chat\/completions|\/responses|\/messages|\/embeddings)?\/*$/;
const MAX_QUOTE = 400;
/** A shorter key is a placeholder for a server that needs none, and may well be a word of the message. */
const MIN_KEY_LENGTH = 8;

/** Sends requests to an address that the user configured. Every failure becomes an error that holds no key. */
export class Endpoint implements ErrorSource {
  /** Without the route and the query. */
  readonly baseUrl: string;
  readonly host: string;
  readonly keyVariable: string;
  private readonly url: URL;
  private dispatcher?: InstanceType<Undici['Dispatcher']>;

  constructor(readonly settings: EndpointSettings) {
    this.url = new URL(settings.baseUrl);
    this.baseUrl = this.url.origin + (this.url.pathname.replace(ROUTE, '') || '/v1');
    this.host = this.url.host;
    this.keyVariable = settings.authToken ? 'ANTHROPIC_AUTH_TOKEN' : `${settings.protocol.toUpperCase()}_API_KEY`;
  }

  /** The address ends in a path, such as `/anthropic`, that is neither an API version nor a route. */
  get lacksVersion(): boolean {
    return !/\/v\d+$/.test(this.baseUrl) && !ROUTE.exec(this.url.pathname)?.[1];
  }

  /** Adds the configured query, and rejects unless the status is 2xx. A redirect would send code to a new address, so it fails. */
  readonly fetch: typeof fetch = async (url, init) => {
    const { default: undici } = await import('undici');
    this.dispatcher ??= this.dispatcherOf(undici);
    const headers = { ...(init?.headers as object), ...this.azureKey };
    const options = { ...(init as object), headers, redirect: 'manual', dispatcher: this.dispatcher } as const;
    const response = await undici.fetch(`${url}${this.url.search}`, options).catch((error: unknown) => {
      init?.signal?.throwIfAborted();
      throw this.unreachable(error);
    });
    if (!response.ok) throw failureOf(this, response, await response.text().catch(() => ''));
    return response as unknown as Response;
  };

  /** Calls a route in OpenAI's format: a POST of `body` as JSON, or a GET without one. */
  call(route: string, body: object | undefined, signal: AbortSignal): Promise<Response> {
    const { apiKey } = this.settings;
    return this.fetch(new URL(route, `${this.baseUrl}/`), {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: body && JSON.stringify(body),
      signal,
    });
  }

  /** Enforces `timeoutMs`. A timeout on the socket would not, since servers send keep-alive bytes while they stall. */
  startTimer(signal?: AbortSignal): SilenceTimer {
    const { timeoutMs } = this.settings;
    const message = `${this.host} kept silent for ${timeoutMs / 1000} seconds.`;
    const error = new GermaneError('model-failed', message, 'Try again, or raise the setting model.timeout.');
    return new SilenceTimer(timeoutMs, error, signal);
  }

  async close(): Promise<void> {
    await this.dispatcher?.destroy();
  }

  quote(text: string): string {
    const inQuery = [...this.url.searchParams].flatMap(([name, value]) => (name === 'api-version' ? [] : value));
    const safe = [this.settings.apiKey ?? '', this.settings.authToken ?? '', ...inQuery]
      .filter((key) => key.length >= MIN_KEY_LENGTH)
      .reduce((rest, key) => rest.replaceAll(key, '[REDACTED:api-key]'), text);
    return shortened(safe.replace(/\s+/g, ' ').trim().replace(/\.$/, ''), MAX_QUOTE);
  }

  /** Names a failure of the connection by its deepest cause. */
  unreachable(error: unknown): GermaneError {
    if (error instanceof GermaneError) return error;
    const cause = deepestCause(error);
    const code = codeOf(cause) ?? '';
    const reason = this.quote(messageOf(cause) || code);
    if (/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/.test(code))
      return new TransientFailure(`The connection to ${this.host} broke (${reason}).`);
    const remedy = 'Check that the server is running, and its address.';
    return new GermaneError('model-unavailable', `${this.host} cannot be reached (${reason}).`, remedy);
  }

  /** Azure, whose addresses have an `api-version`, takes a key in a header of its own. Only a JWT counts as a bearer token there. */
  private get azureKey(): Record<string, string> {
    const { apiKey } = this.settings;
    return apiKey && !apiKey.startsWith('eyJ') && this.url.searchParams.has('api-version') ? { 'api-key': apiKey } : {};
  }

  private dispatcherOf({ Agent, EnvHttpProxyAgent }: Undici): InstanceType<Undici['Dispatcher']> {
    const noLimits = { headersTimeout: 0, bodyTimeout: 0 };
    return LOOPBACK.test(this.url.hostname) ? new Agent(noLimits) : new EnvHttpProxyAgent(noLimits);
  }
}

function deepestCause(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'cause' in error && error.cause
    ? deepestCause(error.cause)
    : error;
}
