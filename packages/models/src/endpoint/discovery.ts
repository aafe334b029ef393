import { GermaneError } from '@germane/core';
import { SilenceTimer } from '@germane/core/internal';
import type { Endpoint } from './endpoint.js';

/** A model as `GET /models` lists it. Only `id` is standard. */
interface Listed {
  readonly id?: unknown;
  readonly owned_by?: unknown;
  /** vLLM. */
  readonly max_model_len?: unknown;
  /** OpenRouter. */
  readonly context_length?: unknown;
  /** Groq. */
  readonly context_window?: unknown;
}

/** A model as Ollama's own routes list it. */
interface OllamaModel {
  readonly name?: string;
  /** In `api/ps`: the window that it is running with. */
  readonly context_length?: number;
  /** In `api/tags`: set for a model that runs in the cloud. */
  readonly remote_host?: string;
  /** In `api/tags`: the largest window that it can have. */
  readonly details?: { readonly context_length?: number };
}

/** The fields of any of the routes that are asked here. */
interface Answer {
  readonly data?: readonly Listed[];
  readonly models?: readonly OllamaModel[];
  readonly default_generation_settings?: { readonly n_ctx?: unknown };
}

const TIMEOUT_MS = 3000;
const MAX_MODELS_NAMED = 8;
/** What Ollama gives a model on a small machine, unless told otherwise. It silently cuts a longer prompt. */
const OLLAMA_WINDOW = 4096;
const OLLAMA_CLOUD_TAG = /:([^:/]*-)?cloud$/i;

/** The id of an OpenAI-compatible endpoint's only model. It rejects if there are several, or none. */
export async function onlyModel(endpoint: Endpoint, signal?: AbortSignal): Promise<string> {
  const models = await listModels(endpoint, signal).catch((error: unknown) => {
    signal?.throwIfAborted();
    if (error instanceof GermaneError) throw error;
    throw noModel(`No model is named, and ${endpoint.host} did not list its models.`);
  });
  const ids = models.map(({ id }) => String(id));
  if (ids.length === 1 && ids[0]) return ids[0];
  const some = endpoint.quote(ids.slice(0, MAX_MODELS_NAMED).join(', '));
  throw noModel(`No model is named.${some && ` ${endpoint.host} has ${some}.`}`);
}

export function noModel(message: string, moreRemedy = ''): GermaneError {
  const remedy = `Name one with --model or GERMANE_MODEL. ${moreRemedy}`.trim();
  return new GermaneError('model-unavailable', message, remedy, { action: 'choose-model' });
}

/** The window that an OpenAI-compatible endpoint runs a model with, if it reports one. */
export async function servedWindow(endpoint: Endpoint, id: string, signal?: AbortSignal): Promise<number | undefined> {
  try {
    const models = await listModels(endpoint, signal);
    // A server with one model may answer to any name, but Ollama's cloud models need not be listed.
    const only = models.length === 1 && !OLLAMA_CLOUD_TAG.test(id) ? models[0] : undefined;
    const model = models.find((listed) => isNamed(listed.id, id)) ?? only;
    const window = model && (await windowOf(endpoint, model, signal));
    return typeof window === 'number' && window > 0 ? window : undefined;
  } catch {
    signal?.throwIfAborted();
    // An endpoint need not have these routes. If it is down, the request that follows says so.
    return undefined;
  }
}

async function windowOf(endpoint: Endpoint, model: Listed, signal?: AbortSignal): Promise<unknown> {
  if (model.owned_by === 'llamacpp')
    return (await get(endpoint, '../props', signal)).default_generation_settings?.n_ctx;
  const stated = model.max_model_len ?? model.context_length ?? model.context_window;
  // As a model's owner, Ollama gives its namespace: `user` for `hf.co/user/model`, and `library` where there is none.
  const mayBeOllama = model.owned_by === (String(model.id).split('/').at(-2) ?? 'library');
  return stated ?? (mayBeOllama ? ollamaWindow(endpoint, String(model.id), signal) : undefined);
}

/** A local model has the window that it is loaded with, and a cloud model its largest. */
async function ollamaWindow(endpoint: Endpoint, id: string, signal?: AbortSignal): Promise<number | undefined> {
  const { models: running } = await get(endpoint, '../api/ps', signal);
  if (running === undefined) return undefined;
  const loaded = running?.find(({ name }) => isNamed(name, id))?.context_length;
  if (loaded) return loaded;
  const { models } = await get(endpoint, '../api/tags', signal).catch((): Answer => ({}));
  const { remote_host, details } = models?.find(({ name }) => isNamed(name, id)) ?? {};
  const largest = details?.context_length;
  return remote_host || OLLAMA_CLOUD_TAG.test(id) ? largest : Math.min(OLLAMA_WINDOW, largest ?? OLLAMA_WINDOW);
}

function isNamed(listed: unknown, id: string): boolean {
  return [id, `${id}:latest`].some((name) => name.toLowerCase() === String(listed).toLowerCase());
}

async function listModels(endpoint: Endpoint, signal?: AbortSignal): Promise<readonly Listed[]> {
  const { data } = await get(endpoint, 'models', signal);
  return Array.isArray(data) ? data : [];
}

async function get(endpoint: Endpoint, route: string, signal?: AbortSignal): Promise<Answer> {
  const timer = new SilenceTimer(TIMEOUT_MS, new Error('It took too long'), signal);
  try {
    const response = await endpoint.call(route, undefined, timer.signal);
    return ((await response.json().catch(() => undefined)) ?? {}) as Answer;
  } finally {
    timer.stop();
  }
}
