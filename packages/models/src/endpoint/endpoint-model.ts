import type { LanguageModelV3, LanguageModelV3Message, LanguageModelV3StreamPart } from '@ai-sdk/provider';
import { type ChatModel, GermaneError, type Message, messageOf, type ReplyPart } from '@germane/core';
import type { ModelTraits } from '../catalog.js';
import type { Endpoint } from './endpoint.js';
import { streamedFailure } from './failures.js';
import { finishOf } from './finish.js';
import { ReplyStream } from './reply-stream.js';
import { retrying } from './retrying.js';

/** A model behind an OpenAI-compatible or Anthropic endpoint. */
export class EndpointModel implements ChatModel {
  readonly window?: number;
  readonly countsAsO200k?: boolean;
  private asksForUsage = true;

  constructor(
    private readonly endpoint: Endpoint,
    readonly id: string,
    traits: ModelTraits,
  ) {
    this.window = traits.window;
    this.countsAsO200k = traits.countsAsO200k;
  }

  /** Until the first word arrives, a failure may be retried. After it, what arrived is kept and marked as broken. */
  async *stream(messages: readonly Message[], signal?: AbortSignal): AsyncIterable<ReplyPart> {
    const attempts = retrying(async () => {
      const parts = this.parts(messages, signal);
      return { parts, first: await parts.next() };
    }, signal);
    let attempt = await attempts.next();
    for (; !attempt.done; attempt = await attempts.next()) yield { kind: 'notice', text: attempt.value };
    const { parts, first } = attempt.value;
    try {
      if (!first.done) yield first.value;
      yield* parts;
    } catch (error) {
      signal?.throwIfAborted();
      yield { kind: 'notice', text: messageOf(error) };
      yield { kind: 'end', finish: 'broken' };
    }
  }

  private async *parts(messages: readonly Message[], signal?: AbortSignal): AsyncGenerator<ReplyPart> {
    const reply = new ReplyStream(this.endpoint);
    let failure: unknown = streamedFailure(this.endpoint, 'the stream ended before the reply did');
    try {
      for await (const streamed of await this.request(messages, reply, signal)) {
        const part = this.partOf(streamed);
        if (part) yield part;
        if (part?.kind === 'end') return;
      }
    } catch (error) {
      failure = error;
    }
    signal?.throwIfAborted();
    failure = reply.failure ?? failure;
    throw failure instanceof GermaneError ? failure : this.endpoint.unreachable(failure);
  }

  /** A strict server refuses the option that asks for token counts, and is then asked without it. */
  private async request(
    messages: readonly Message[],
    reply: ReplyStream,
    signal?: AbortSignal,
  ): Promise<ReadableStream<LanguageModelV3StreamPart>> {
    const model = await this.client(reply);
    try {
      return (await model.doStream({ prompt: messages.map(messageFor), abortSignal: signal })).stream;
    } catch (error) {
      if (!this.asksForUsage || !/stream_options|include_usage/.test(messageOf(error))) throw error;
      this.asksForUsage = false;
      return this.request(messages, reply, signal);
    }
  }

  private partOf(part: LanguageModelV3StreamPart): ReplyPart | undefined {
    switch (part.type) {
      case 'text-delta':
      case 'reasoning-delta':
        return part.delta ? { kind: part.type === 'text-delta' ? 'text' : 'reasoning', text: part.delta } : undefined;
      case 'finish': {
        const usage = { promptTokens: part.usage.inputTokens.total, replyTokens: part.usage.outputTokens.total };
        const reason = part.finishReason.raw && this.endpoint.quote(part.finishReason.raw);
        return { kind: 'end', finish: finishOf(part.finishReason), reason, usage };
      }
      case 'error':
        throw streamedFailure(this.endpoint, messageOf(part.error));
      default:
        return undefined;
    }
  }

  private async client({ fetch }: ReplyStream): Promise<LanguageModelV3> {
    const { baseUrl: baseURL, settings } = this.endpoint;
    const { protocol, apiKey } = settings;
    if (protocol === 'anthropic') {
      const { createAnthropic } = await import('@ai-sdk/anthropic');
      return createAnthropic({ baseURL, apiKey: apiKey ?? '', fetch }).languageModel(this.id);
    }
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    const includeUsage = this.asksForUsage;
    return createOpenAICompatible({ name: protocol, baseURL, apiKey, fetch, includeUsage }).chatModel(this.id);
  }
}

function messageFor({ role, content }: Message): LanguageModelV3Message {
  return role === 'system' ? { role, content } : { role, content: [{ type: 'text', text: content }] };
}
