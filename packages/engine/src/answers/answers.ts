import { messageOf, type Pack } from '@germane/core';
import { warned } from '@germane/core/internal';
import { injectable } from 'inversify';
import { Observable } from 'rxjs';
import { ConversationMemory } from '../memory/conversation-memory.js';
import { PastRequests } from '../memory/past-requests.js';
import type { AskOptions } from '../options.js';
import { Requests } from '../packs/requests.js';
import type { Answer, AnswerEvent, AnswerRequest } from './answer.js';
import { Exchange, type Outcome } from './exchange.js';
import { Models } from './models.js';
import { reviewInParts } from './review-in-parts.js';
import { replyGaps } from './verdict.js';

/** Has a model answer a request. */
@injectable()
export class Answers {
  constructor(
    private readonly models: Models,
    private readonly requests: Requests,
    private readonly log: PastRequests,
    private readonly memory: ConversationMemory,
  ) {}

  stream(request: AnswerRequest): Observable<AnswerEvent> {
    return new Observable((subscriber) => {
      const left = new AbortController();
      const signal = AbortSignal.any([left.signal, ...(request.signal ? [request.signal] : [])]);
      this.answer(request, (event) => subscriber.next(event), signal).then(
        (answer) => {
          subscriber.next({ kind: 'done', answer });
          subscriber.complete();
        },
        (error: unknown) => subscriber.error(error),
      );
      return () => left.abort();
    });
  }

  private async answer(given: AnswerRequest, emit: (event: AnswerEvent) => void, signal: AbortSignal): Promise<Answer> {
    const model = await this.models.connect(given.model, signal);
    const exchange = new Exchange(model, emit, signal, this.log);
    const request = { ...given, model, signal };
    const remember = request.task === 'ask' ? await this.rememberer(request) : undefined;
    const outcome = await this.outcomeOf(request, exchange);
    const notStored = remember && outcome.text.trim() ? await remember(outcome.text) : [];
    const warnings = warned([...exchange.warnings, ...notStored, ...outcome.gaps]);
    return { model: model.id, ...outcome, complete: outcome.gaps.length === 0, ...warnings };
  }

  /** The user has the answer by the time it is stored, so a failure to store it is a warning. */
  private async rememberer({
    conversation,
    question,
    attach,
    without,
  }: AskOptions): Promise<((answer: string) => Promise<string[]>) | undefined> {
    if (conversation === undefined) return undefined;
    // A stored attachment would go to the model with the next question.
    const sent = without?.includes('attachments') ? [] : attach;
    const store = await this.memory.beginExchange({ conversation, question, attach: sent });
    return (answer) =>
      store(answer).then(
        () => [],
        (error: unknown) => [`The turn was not added to the conversation. ${messageOf(error)}`],
      );
  }

  private outcomeOf(request: AnswerRequest, exchange: Exchange): Promise<Outcome> {
    return request.task === 'review'
      ? this.requests.reviewing(request, 'findings', (review) => reviewInParts(review, exchange))
      : this.requests.gather(request, ({ fit, record }) => inOnePrompt(exchange, (budget) => fit(budget).then(record)));
  }
}

async function inOnePrompt(exchange: Exchange, packWithin: (budget?: number) => Promise<Pack>): Promise<Outcome> {
  for (let pack = await packWithin(); ; ) {
    exchange.emit({ kind: 'pack', pack, part: 1, parts: 1 });
    try {
      const reply = await exchange.send(pack);
      const { text, finish, usage } = reply;
      return { text, finish, usage, gaps: replyGaps(pack, reply), packs: [pack] };
    } catch (error) {
      pack = await exchange.shrunkAfter(error, pack, packWithin);
    }
  }
}
