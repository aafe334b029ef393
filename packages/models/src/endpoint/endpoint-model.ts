import { isDeepStrictEqual } from 'node:util';
import { type ChatModel, type Message, messageOf, type ReplyPart, type ToolUse } from '@germane/core';
import type { ModelTraits } from '../catalog.js';
import type { Endpoint } from './endpoint.js';
import { asToolsRefusal, Rejection, streamedFailure } from './failures.js';
import { firstForm, formAfter, type RequestForm } from './request-form.js';
import { responseParts } from './responses.js';
import { retrying } from './retry.js';
import { type Client, sdkClient } from './sdk-client.js';

interface ModelRequest {
  readonly messages: readonly Message[];
  readonly signal?: AbortSignal;
  readonly toolUse?: ToolUse;
}

/** The statuses with which a server says that it lacks a route. */
const NO_SUCH_ROUTE = [404, 405, 501];

/** A model behind an OpenAI-compatible or Anthropic endpoint. */
export class EndpointModel implements ChatModel {
  readonly window?: number;
  readonly countsAsO200k?: boolean;
  readonly callsTools = true;
  /** The last form that the endpoint accepted, or the first to try. */
  private form: RequestForm;

  constructor(
    private readonly endpoint: Endpoint,
    readonly id: string,
    private readonly traits: ModelTraits,
  ) {
    this.window = traits.window;
    this.countsAsO200k = traits.countsAsO200k;
    this.form = firstForm(endpoint, traits);
  }

  /** Until the first word arrives, a failure may be retried. After it, what arrived is kept and marked as broken. */
  async *stream(messages: readonly Message[], signal?: AbortSignal, toolUse?: ToolUse): AsyncIterable<ReplyPart> {
    const request = { messages, signal, toolUse };
    const attempts = retrying(async () => {
      // Earlier rounds are in the format of the form that gave them.
      const parts = toolUse?.rounds.length ? this.inForm(this.form, request) : this.inAnyForm(this.form, request);
      const first = await parts.next().catch((error: unknown) => {
        throw toolUse?.rounds.length === 0 ? asToolsRefusal(error) : error;
      });
      return { parts, first };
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

  /** After a rejection, tries each other form that may help, once. */
  private async *inAnyForm(
    form: RequestForm,
    request: ModelRequest,
    tried: readonly RequestForm[] = [form],
  ): AsyncGenerator<ReplyPart> {
    try {
      yield* this.inForm(form, request);
      this.form = form;
    } catch (error) {
      const next = error instanceof Rejection && formAfter(form, error, this.endpoint);
      if (!next || tried.some((earlier) => isDeepStrictEqual(earlier, next))) throw error;
      try {
        yield* this.inAnyForm(next, request, [...tried, next]);
      } catch (later) {
        // If the fallback's route does not exist, the first rejection is the one to report.
        throw later instanceof Rejection && NO_SUCH_ROUTE.includes(later.status) ? error : later;
      }
    }
  }

  private async *inForm(form: RequestForm, { messages, signal, toolUse }: ModelRequest): AsyncGenerator<ReplyPart> {
    const client = await this.clientFor(form);
    const timer = this.endpoint.startTimer(signal);
    try {
      for await (const part of client(messages, timer.signal, toolUse)) {
        timer.restart();
        yield part;
        if (part.kind === 'end') return;
      }
      throw streamedFailure(this.endpoint, 'the stream ended before the reply did');
    } catch (error) {
      timer.signal.throwIfAborted();
      throw this.endpoint.unreachable(error);
    } finally {
      timer.stop();
    }
  }

  private async clientFor(form: RequestForm): Promise<Client> {
    if (form.api !== 'responses') return sdkClient(this.endpoint, this.id, form);
    const stream = this.traits.canStream ?? true;
    return (input, signal, toolUse) => responseParts(this.endpoint, { model: this.id, input, stream, toolUse }, signal);
  }
}
