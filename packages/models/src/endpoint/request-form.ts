import type { ModelTraits } from '../catalog.js';
import type { Endpoint } from './endpoint.js';
import type { Rejection } from './failures.js';

/** One way to ask for a reply. Servers differ in which they accept, and only a rejection tells. */
export type RequestForm =
  | { readonly api: 'responses' }
  | { readonly api: 'messages'; readonly baseUrl: string }
  | { readonly api: 'chat'; readonly asksForUsage: boolean; readonly limit: 'max_tokens' | 'max_completion_tokens' };

const CHAT = { api: 'chat', asksForUsage: true, limit: 'max_tokens' } as const;
const USE_RESPONSES = /\/responses|responses api|not a chat model|chatCompletion operation does not work/i;

/** The form that the provider's own SDK would use. */
export function firstForm({ settings, baseUrl, lacksVersion }: Endpoint, traits: ModelTraits): RequestForm {
  if (settings.protocol === 'anthropic') return { api: 'messages', baseUrl: lacksVersion ? `${baseUrl}/v1` : baseUrl };
  return traits.takesOnlyResponses ? { api: 'responses' } : CHAT;
}

/** The form to try after a rejection, if another may help. */
export function formAfter(
  form: RequestForm,
  { message, status }: Rejection,
  { baseUrl }: Endpoint,
): RequestForm | undefined {
  if (status === 401 || status === 402) return undefined;
  // A gateway may serve `messages` with no `/v1` before it, or offer every model through chat completions.
  if (form.api === 'messages') return { ...form, baseUrl };
  if (form.api === 'responses') return CHAT;
  if (/stream_options|include_usage/.test(message)) return { ...form, asksForUsage: false };
  if (message.includes('max_completion_tokens')) return { ...form, limit: 'max_completion_tokens' };
  return USE_RESPONSES.test(message) ? { api: 'responses' } : undefined;
}
