import type { Pack } from '@germane/core';
import { injectable } from 'inversify';
import { Observable } from 'rxjs';
import { Requests } from '../requests.js';
import type { Answer, AnswerEvent, AnswerRequest } from './answer.js';
import { Exchange } from './exchange.js';
import { Models } from './models.js';
import { reviewInParts } from './review-in-parts.js';

type Outcome = Omit<Answer, 'model' | 'warnings'>;

/** Has a model answer a request. */
@injectable()
export class Answers {
  constructor(
    private readonly models: Models,
    private readonly requests: Requests,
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
    const exchange = new Exchange(model, emit, signal);
    const request = { ...given, model, signal };
    const outcome = await this.outcomeOf(request, exchange);
    return { model: model.id, ...outcome, warnings: [...exchange.warnings] };
  }

  private outcomeOf(request: AnswerRequest, exchange: Exchange): Promise<Outcome> {
    switch (request.task) {
      case 'review':
        return this.requests.reviewing(request, 'findings', (review) =>
          reviewInParts(review, exchange, (pack, shown) => exchange.send(pack, shown)),
        );
      case 'edit':
        return inOnePrompt(exchange, (budget = request.budget) => this.requests.edit({ ...request, budget }));
      case 'ask':
        return inOnePrompt(exchange, (budget = request.budget) => this.requests.ask({ ...request, budget }));
    }
  }
}

async function inOnePrompt(exchange: Exchange, packWithin: (budget?: number) => Promise<Pack>): Promise<Outcome> {
  for (let pack = await packWithin(); ; ) {
    exchange.emit({ kind: 'pack', pack, part: 1, parts: 1 });
    try {
      const reply = await exchange.send(pack);
      return { ...reply, complete: reply.finish === 'stop', packs: [pack] };
    } catch (error) {
      pack = await packWithin(exchange.shrunkAfter(error, pack));
    }
  }
}
