import { type ChatModel, type Embedder, GermaneError, type Logger } from '@germane/core';
import { type ModelTraits, traitsOf } from './catalog.js';
import { noModel, onlyModel, servedWindow } from './endpoint/discovery.js';
import { Endpoint, type EndpointSettings } from './endpoint/endpoint.js';
import { EndpointEmbedder } from './endpoint/endpoint-embedder.js';
import { EndpointModel } from './endpoint/endpoint-model.js';

type Protocol = EndpointSettings['protocol'];

/** The user's addresses, keys and limits. Nothing is sent anywhere without an address or a key from here. */
export interface Access
  extends Record<Protocol, Partial<Pick<EndpointSettings, 'baseUrl' | 'apiKey' | 'authToken'>>>,
    Pick<EndpointSettings, 'timeoutMs' | 'maxOutputTokens'> {
  /** Overrides the published window, and the one that the endpoint reports. */
  readonly window?: number;
}

const PREFIX = /^(openai|anthropic):/;
const HOSTED = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };
const HOW_TO_REACH = {
  openai: 'Set OPENAI_API_KEY, or OPENAI_BASE_URL for any compatible server, such as http://localhost:11434/v1.',
  anthropic: 'Set ANTHROPIC_API_KEY, or ANTHROPIC_BASE_URL and ANTHROPIC_AUTH_TOKEN for a gateway.',
};

/** A model's id and published traits. It uses no network. */
export async function describeModel(name: string, { window }: Access): Promise<ModelTraits & { readonly id: string }> {
  const id = name.replace(PREFIX, '');
  const published = await traitsOf(id);
  return { ...published, id, window: window ?? published.window };
}

/** Without a name, it connects to the only model of the user's own server. */
export async function connectModel(name: string | undefined, access: Access, signal?: AbortSignal): Promise<ChatModel> {
  if (!name && !access.openai.baseUrl) {
    const hasKey = access.openai.apiKey || access.anthropic.apiKey || access.anthropic.authToken;
    throw noModel('No model is configured.', hasKey ? '' : HOW_TO_REACH.openai);
  }
  const protocol = protocolOf(name ?? '', access);
  const endpoint = endpointOf(protocol, access);
  const { id, ...traits } = await describeModel(name ?? (await onlyModel(endpoint, signal)), access);
  const shouldAsk = protocol === 'openai' && access.openai.baseUrl !== undefined && access.window === undefined;
  const served = shouldAsk ? await servedWindow(endpoint, id, signal) : undefined;
  // A local model may bear the name of a hosted one, so the smaller window counts.
  const window = served ? Math.min(served, traits.window ?? served) : traits.window;
  return new EndpointModel(endpoint, id, { ...traits, window });
}

/** Where a model's prompts would go. Nothing is sent. */
export function hostOf(name: string, access: Access): string {
  return endpointOf(protocolOf(name, access), access).host;
}

/** Whether an embedder's name is an endpoint's, such as `openai:text-embedding-3-small`. Any other embedder runs on this machine. */
export function namesEndpoint(embedder: string): boolean {
  return embedder.startsWith('openai:');
}

/** Two servers may give one name to different models, so the address is part of the id. */
export function endpointEmbedder(name: string, access: Access, logger: Logger): Embedder {
  const id = `${name} at ${access.openai.baseUrl ?? HOSTED.openai}`;
  return new EndpointEmbedder(id, name.replace(PREFIX, ''), () => endpointOf('openai', access), logger);
}

/** A gateway may serve Claude in OpenAI's format, so Claude goes to Anthropic only if that is configured, or no gateway is. */
function protocolOf(name: string, { openai, anthropic }: Access): Protocol {
  const [, named] = PREFIX.exec(name) ?? [];
  if (named) return named as Protocol;
  const canUseAnthropic = anthropic.apiKey || anthropic.baseUrl || !openai.baseUrl;
  return name.startsWith('claude') && canUseAnthropic ? 'anthropic' : 'openai';
}

function endpointOf(protocol: Protocol, access: Access): Endpoint {
  const { baseUrl, apiKey, authToken } = access[protocol];
  if (!baseUrl && !apiKey && !authToken)
    throw new GermaneError('model-unavailable', 'No endpoint is configured for that model.', HOW_TO_REACH[protocol], {
      action: protocol === 'openai' ? 'set-api-key-or-server' : 'set-api-key',
    });
  const url = URL.canParse(baseUrl ?? '') ? new URL(baseUrl ?? '') : undefined;
  if (baseUrl && (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)) {
    const message = "The endpoint's address is not an http or https address, or has a password in it.";
    throw new GermaneError(
      'invalid-setting',
      message,
      'Write it as http://localhost:11434/v1, and set the key separately.',
    );
  }
  if (/[^\x21-\x7e]/.test([apiKey, authToken].join('')))
    throw new GermaneError('invalid-setting', 'The API key has a space or an odd character in it.', 'Copy it again.');
  const { timeoutMs, maxOutputTokens } = access;
  const address = baseUrl ?? HOSTED[protocol];
  return new Endpoint({ protocol, baseUrl: address, apiKey, authToken, timeoutMs, maxOutputTokens });
}
