import { codeOf, GermaneError, messageOf, shortened } from '@germane/core';
import { failureOf, PassingFailure } from './failures.js';

export interface EndpointSettings {
  readonly protocol: 'openai' | 'anthropic';
  readonly baseUrl: string;
  readonly apiKey?: string;
  /** How long it may keep silent. */
  readonly timeoutMs: number;
}

type Undici = Pick<typeof import('undici'), 'Agent' | 'Dispatcher' | 'EnvHttpProxyAgent'>;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const MAX_QUOTE = 400;
/** A shorter key is a placeholder for a server that needs none, and may well be a word of the message. */
const MIN_KEY_LENGTH = 8;

/** The one way out to an address that the user configured. Whatever goes wrong becomes an error without the key in it. */
export class Endpoint {
  readonly baseUrl: string;
  /** For messages. */
  readonly host: string;
  private dispatcher?: InstanceType<Undici['Dispatcher']>;

  constructor(readonly settings: EndpointSettings) {
    const url = new URL(settings.baseUrl);
    // People give the host alone, or the whole address of a route.
    const path = url.pathname.replace(/(\/chat\/completions|\/messages|\/embeddings)?\/*$/, '');
    this.baseUrl = url.origin + (path || '/v1');
    this.host = url.host;
  }

  /** Resolves only with a success. A redirect is not followed, since it would send code to a new address. */
  readonly fetch: typeof fetch = async (url, init) => {
    const { default: undici } = await import('undici');
    this.dispatcher ??= this.dispatcherOf(undici);
    const options = { ...(init as object), redirect: 'manual', dispatcher: this.dispatcher } as const;
    const response = await undici.fetch(String(url), options).catch((error: unknown) => {
      init?.signal?.throwIfAborted();
      throw this.unreachable(error);
    });
    if (!response.ok) throw failureOf(this, response, await response.text().catch(() => ''));
    return response as unknown as Response;
  };

  async close(): Promise<void> {
    await this.dispatcher?.destroy();
  }

  /** What the endpoint or a library said, fit to show. */
  quote(text: string): string {
    const { apiKey = '' } = this.settings;
    const safe = apiKey.length < MIN_KEY_LENGTH ? text : text.replaceAll(apiKey, '[REDACTED:api-key]');
    const line = safe.replace(/\s+/g, ' ').trim().replace(/\.$/, '');
    return shortened(line, MAX_QUOTE);
  }

  /** Names a failure of the connection by its deepest cause. */
  unreachable(error: unknown): GermaneError {
    const cause = deepestCause(error);
    const code = codeOf(cause) ?? '';
    if (/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(code)) {
      const message = `${this.host} kept silent for ${this.settings.timeoutMs / 1000} seconds.`;
      return new GermaneError('model-failed', message, 'Try again, or raise the setting model.timeout.');
    }
    const reason = this.quote(messageOf(cause) || code);
    if (/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/.test(code))
      return new PassingFailure(`The connection to ${this.host} broke (${reason}).`);
    const remedy = 'Check that the server is running, and its address.';
    return new GermaneError('model-unavailable', `${this.host} cannot be reached (${reason}).`, remedy);
  }

  private dispatcherOf({ Agent, EnvHttpProxyAgent }: Undici): InstanceType<Undici['Dispatcher']> {
    const { timeoutMs } = this.settings;
    const limits = { headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
    return LOOPBACK.test(new URL(this.baseUrl).hostname) ? new Agent(limits) : new EnvHttpProxyAgent(limits);
  }
}

function deepestCause(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'cause' in error && error.cause
    ? deepestCause(error.cause)
    : error;
}
