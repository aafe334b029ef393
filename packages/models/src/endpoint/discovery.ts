import { GermaneError } from '@germane/core';
import type { Endpoint } from './endpoint.js';

/** A model as `GET /models` lists it. Only `id` is standard. */
interface Listed {
  readonly id?: unknown;
  readonly owned_by?: unknown;
  /** vLLM. */
  readonly max_model_len?: unknown;
  /** OpenRouter, and Ollama for a running model. */
  readonly context_length?: unknown;
  /** Groq. */
  readonly context_window?: unknown;
}

const PATIENCE_MS = 3000;
/** What Ollama gives a model on a small machine, unless told otherwise. It cuts a longer prompt without a word. */
const OLLAMA_WINDOW = 4096;

/** The ids of the models that an OpenAI-compatible endpoint offers. */
export async function offeredModels(endpoint: Endpoint, signal?: AbortSignal): Promise<string[]> {
  try {
    return (await list(endpoint, 'models', 'data', signal)).map(({ id }) => String(id));
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof GermaneError) throw cause;
    const message = `No model is named, and ${endpoint.host} did not list its models.`;
    throw new GermaneError('model-unavailable', message, 'Name one with --model or GERMANE_MODEL.', {
      cause,
      action: 'choose-model',
    });
  }
}

/** The window that an OpenAI-compatible endpoint runs a model with, if it will say. */
export async function servedWindow(endpoint: Endpoint, id: string, signal?: AbortSignal): Promise<number | undefined> {
  try {
    const models = await list(endpoint, 'models', 'data', signal);
    const model = models.find((listed) => isNamed(listed.id, id)) ?? (models.length === 1 ? models[0] : undefined);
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
  if (model.owned_by !== 'library') return model.max_model_len ?? model.context_length ?? model.context_window;
  const running: (Listed & { name?: unknown })[] = await list(endpoint, '../api/ps', 'models', signal);
  return running.find(({ name }) => name === model.id)?.context_length ?? OLLAMA_WINDOW;
}

function isNamed(listed: unknown, id: string): boolean {
  return listed === id || listed === `${id}:latest`;
}

async function list(
  endpoint: Endpoint,
  route: string,
  key: 'data' | 'models',
  signal?: AbortSignal,
): Promise<Listed[]> {
  const listed = (await get(endpoint, route, signal))[key];
  return Array.isArray(listed) ? listed : [];
}

interface Answer {
  readonly data?: unknown;
  readonly models?: unknown;
  readonly default_generation_settings?: { readonly n_ctx?: unknown };
}

async function get(endpoint: Endpoint, route: string, signal?: AbortSignal): Promise<Answer> {
  const { apiKey } = endpoint.settings;
  // Node 20 may collect an `AbortSignal.timeout` that only `any` holds, which then never fires.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(new DOMException('It took too long', 'TimeoutError')), PATIENCE_MS);
  try {
    const response = await endpoint.fetch(new URL(route, `${endpoint.baseUrl}/`), {
      headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
      signal: AbortSignal.any([patience.signal, ...(signal ? [signal] : [])]),
    });
    return ((await response.json().catch(() => undefined)) ?? {}) as Answer;
  } finally {
    clearTimeout(timer);
  }
}
