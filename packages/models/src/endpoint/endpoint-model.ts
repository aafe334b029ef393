import { isDeepStrictEqual } from 'node:util';
import { type ChatModel, type Message, messageOf, type ReplyPart } from '@germane/core';
import type { ModelTraits } from '../catalog.js';
import type { Endpoint } from './endpoint.js';
import { Rejection, streamedFailure } from './failures.js';
import { firstForm, formAfter, type RequestForm } from './request-form.js';
import { responseParts } from './responses.js';
import { retrying } from './retry.js';
import { type Client, sdkClient } from './sdk-client.js';

/** The statuses with which a server says that it lacks a route. */
const NO_SUCH_ROUTE = [404, 405, 501];

/** A model behind an OpenAI-compatible or Anthropic endpoint. */
export class EndpointModel implements ChatModel {
  readonly window?: number;
  readonly countsAsO200k?: boolean;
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
  async *stream(messages: readonly Message[], signal?: AbortSignal): AsyncIterable<ReplyPart> {
    const attempts = retrying(async () => {
      const parts = this.inAnyForm(this.form, messages, signal);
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

  /** After a rejection, tries each other form that may help, once. */
  private async *inAnyForm(
    form: RequestForm,
    messages: readonly Message[],
    signal?: AbortSignal,
    tried: readonly RequestForm[] = [form],
  ): AsyncGenerator<ReplyPart> {
    try {
      yield* this.inForm(form, messages, signal);
      this.form = form;
    } catch (error) {
      const next = error instanceof Rejection && formAfter(form, error, this.endpoint);
      if (!next || tried.some((earlier) => isDeepStrictEqual(earlier, next))) throw error;
      try {
        yield* this.inAnyForm(next, messages, signal, [...tried, next]);
      } catch (later) {
        // If the fallback's route does not exist, the first rejection is the one to report.
        throw later instanceof Rejection && NO_SUCH_ROUTE.includes(later.status) ? error : later;
      }
    }
  }

  private async *inForm(
    form: RequestForm,
    messages: readonly Message[],
    signal?: AbortSignal,
  ): AsyncIterable<ReplyPart> {
    const client = await this.clientFor(form);
    const timer = this.endpoint.startTimer(signal);
    try {
      for await (const part of client(messages, timer.signal)) {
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
    return (input, signal) => responseParts(this.endpoint, { model: this.id, input, stream }, signal);
  }
}
