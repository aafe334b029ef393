import type { LanguageModelV3, LanguageModelV3Message, LanguageModelV3StreamPart } from '@ai-sdk/provider';
import { type Message, messageOf, type ReplyPart, type ToolUse } from '@germane/core';
import type { Endpoint } from './endpoint.js';
import { streamedFailure } from './failures.js';
import { finishOf } from './finish.js';
import { NormalizedStream } from './normalized-stream.js';
import type { RequestForm } from './request-form.js';
import { roundMessages, TurnRecorder, toolOptions } from './sdk-tools.js';

/** Makes one request. */
export type Client = (messages: readonly Message[], signal: AbortSignal, toolUse?: ToolUse) => AsyncIterable<ReplyPart>;
type SdkForm = Exclude<RequestForm, { api: 'responses' }>;

/** Loads the AI SDK's client for chat completions or Anthropic's messages. */
export async function sdkClient(endpoint: Endpoint, id: string, form: SdkForm): Promise<Client> {
  const reply = new NormalizedStream(endpoint);
  const model = await sdkModel(endpoint, id, form, reply.fetch);
  const { maxOutputTokens } = endpoint.settings;
  return async function* (messages, abortSignal, toolUse) {
    const prompt = [...messages.map(messageFor), ...(toolUse?.rounds.flatMap(roundMessages) ?? [])];
    const recorder = toolUse && new TurnRecorder();
    const { stream } = await model.doStream({
      prompt,
      maxOutputTokens,
      abortSignal,
      ...(toolUse && toolOptions(toolUse)),
    });
    for await (const streamed of stream) {
      if (streamed.type === 'error') throw reply.failure ?? streamedFailure(endpoint, messageOf(streamed.error));
      recorder?.take(streamed);
      const part = partOf(streamed, endpoint, recorder);
      if (part) yield part;
    }
    if (reply.failure) throw reply.failure;
  };
}

async function sdkModel(
  { baseUrl: baseURL, settings: { apiKey, authToken } }: Endpoint,
  id: string,
  form: SdkForm,
  fetch: NormalizedStream['fetch'],
): Promise<LanguageModelV3> {
  if (form.api === 'messages') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    // Anthropic's own SDK sends both where both are set, but this one accepts only one as an option.
    const headers = apiKey ? { 'x-api-key': apiKey } : undefined;
    const keys = authToken ? { authToken, headers } : { apiKey: apiKey ?? '' };
    return createAnthropic({ baseURL: form.baseUrl, ...keys, fetch }).languageModel(id);
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({
    name: 'openai',
    baseURL,
    apiKey,
    fetch,
    includeUsage: form.asksForUsage,
    transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, [form.limit]: max_tokens }),
  }).chatModel(id);
}

function messageFor({ role, content }: Message): LanguageModelV3Message {
  return role === 'system' ? { role, content } : { role, content: [{ type: 'text', text: content }] };
}

function partOf(part: LanguageModelV3StreamPart, endpoint: Endpoint, recorder?: TurnRecorder): ReplyPart | undefined {
  if ((part.type === 'text-delta' || part.type === 'reasoning-delta') && part.delta)
    return { kind: part.type === 'text-delta' ? 'text' : 'reasoning', text: part.delta };
  if (part.type !== 'finish') return undefined;
  const usage = { promptTokens: part.usage.inputTokens.total, replyTokens: part.usage.outputTokens.total };
  const reason = part.finishReason.raw && endpoint.quote(part.finishReason.raw);
  const turn = recorder?.turn;
  const finish = turn && part.finishReason.unified === 'tool-calls' ? 'stop' : finishOf(part.finishReason);
  return { kind: 'end', finish, reason, usage, ...(turn && { turn }) };
}
