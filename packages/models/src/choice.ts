import { type ChatModel, type Embedder, GermaneError, type Logger } from '@germane/core';
import { type ModelTraits, traitsOf } from './catalog.js';
import { offeredModels, servedWindow } from './endpoint/discovery.js';
import { Endpoint, type EndpointSettings } from './endpoint/endpoint.js';
import { EndpointEmbedder } from './endpoint/endpoint-embedder.js';
import { EndpointModel } from './endpoint/endpoint-model.js';

type Protocol = EndpointSettings['protocol'];

/** All that the user configured. Nothing is sent anywhere without an address or a key from here. */
export interface Access
  extends Record<Protocol, Partial<Pick<EndpointSettings, 'baseUrl' | 'apiKey' | 'authToken'>>>,
    Pick<EndpointSettings, 'timeoutMs' | 'maxOutputTokens'> {
  /** Beats what is published, and what the endpoint says. */
  readonly window?: number;
}

const PREFIX = /^(openai|anthropic):/;
const HOSTED = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };
const HOW_TO_REACH = {
  openai: 'Set OPENAI_API_KEY, or OPENAI_BASE_URL for any compatible server, such as http://localhost:11434/v1.',
  anthropic: 'Set ANTHROPIC_API_KEY, or ANTHROPIC_BASE_URL and ANTHROPIC_AUTH_TOKEN for a gateway.',
};
const MAX_MODELS_NAMED = 8;

/** What is known of a model without asking anyone. */
export async function describeModel(name: string, { window }: Access): Promise<ModelTraits & { readonly id: string }> {
  const id = name.replace(PREFIX, '');
  const published = await traitsOf(id);
  return { ...published, id, window: window ?? published.window };
}

/** Without a name, it is the only model that the user's own server has. */
export async function connectModel(name: string | undefined, access: Access, signal?: AbortSignal): Promise<ChatModel> {
  if (!name && !access.openai.baseUrl) {
    const hasKey = access.openai.apiKey || access.anthropic.apiKey || access.anthropic.authToken;
    const remedy = `Name one with --model or GERMANE_MODEL. ${hasKey ? '' : HOW_TO_REACH.openai}`;
    throw new GermaneError('model-unavailable', 'No model is configured.', remedy.trim(), { action: 'choose-model' });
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

/** Such as `openai:text-embedding-3-small`. Any other embedder runs on this machine. */
export function namesEndpoint(embedder: string): boolean {
  return embedder.startsWith('openai:');
}

/** Two servers may give one name to different models, so the address is part of the id. */
export function endpointEmbedder(name: string, access: Access, logger: Logger): Embedder {
  const id = `${name} at ${access.openai.baseUrl ?? HOSTED.openai}`;
  return new EndpointEmbedder(id, name.replace(PREFIX, ''), () => endpointOf('openai', access), logger);
}

/** A gateway may serve Claude in OpenAI's format, so Claude goes to Anthropic only if that is set up or nothing is. */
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
    throw new GermaneError('invalid-setting', message, 'Write it as http://localhost:11434/v1, and give a key apart.');
  }
  if (/[^\x21-\x7e]/.test([apiKey, authToken].join('')))
    throw new GermaneError('invalid-setting', 'The API key has a space or an odd character in it.', 'Copy it again.');
  const { timeoutMs, maxOutputTokens } = access;
  return new Endpoint({
    protocol,
    baseUrl: baseUrl ?? HOSTED[protocol],
    apiKey,
    authToken,
    timeoutMs,
    maxOutputTokens,
  });
}

async function onlyModel(endpoint: Endpoint, signal?: AbortSignal): Promise<string> {
  const ids = await offeredModels(endpoint, signal);
  if (ids.length === 1 && ids[0]) return ids[0];
  const some =
    ids.length > 0 ? ` ${endpoint.host} has ${endpoint.quote(ids.slice(0, MAX_MODELS_NAMED).join(', '))}.` : '';
  throw new GermaneError('model-unavailable', `No model is named.${some}`, 'Name one with --model or GERMANE_MODEL.', {
    action: 'choose-model',
  });
}
