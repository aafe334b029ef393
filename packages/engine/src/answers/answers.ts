import { type ChatModel, codeOf, messageOf, type Pack } from '@germane/core';
import { warned } from '@germane/core/internal';
import { injectable } from 'inversify';
import { Observable } from 'rxjs';
import { ConversationMemory, type Resumed } from '../memory/conversation-memory.js';
import { PastRequests } from '../memory/past-requests.js';
import type { AskOptions } from '../options.js';
import { Requests } from '../packs/requests.js';
import { Configuration } from '../settings/configuration.js';
import type { Answer, AnswerEvent, AnswerRequest } from './answer.js';
import { type LookupPlan, planLookups } from './lookup-plan.js';
import { Models } from './models.js';
import { type Outcome, PromptSender } from './prompt-sender.js';
import { reviewInParts } from './review-in-parts.js';

type StoreAnswer = (answer: string) => Promise<unknown>;

/** Packs a request, sends it to a model and streams the answer. */
@injectable()
export class Answers {
  constructor(
    private readonly models: Models,
    private readonly requests: Requests,
    private readonly log: PastRequests,
    private readonly memory: ConversationMemory,
    private readonly configuration: Configuration,
  ) {}

  stream(request: AnswerRequest): Observable<AnswerEvent> {
    return new Observable((subscriber) => {
      const unsubscribed = new AbortController();
      const signal = AbortSignal.any([unsubscribed.signal, ...(request.signal ? [request.signal] : [])]);
      this.answer(request, (event) => subscriber.next(event), signal).then(
        (answer) => {
          subscriber.next({ kind: 'done', answer });
          subscriber.complete();
        },
        (error: unknown) => subscriber.error(error),
      );
      return () => unsubscribed.abort();
    });
  }

  private async answer(given: AnswerRequest, emit: (event: AnswerEvent) => void, signal: AbortSignal): Promise<Answer> {
    const model = await this.models.connect(given.model, signal);
    const request = { ...given, model, signal };
    const store = request.task === 'ask' ? await this.beginTurn(request) : undefined;
    const { outcome, sender } = await this.withLookupsOrWithout(
      request,
      (plan) => new PromptSender(model, emit, signal, this.log, plan),
    );
    // The user already has the answer, so a failure to store it is only a warning.
    if (outcome.text.trim())
      await store?.(outcome.text).catch((error: unknown) =>
        sender.warnings.push(`The turn was not added to the conversation. ${messageOf(error)}`),
      );
    const warnings = warned([...sender.warnings, ...outcome.gaps]);
    return { model: model.id, ...outcome, complete: outcome.gaps.length === 0, ...warnings };
  }

  /** Reads the attachments now, and returns a function that stores the question with its answer. */
  private async beginTurn(options: AskOptions & Resumed): Promise<StoreAnswer | undefined> {
    const { conversation, question, attach, without, earlierTurns } = options;
    if (conversation === undefined) return undefined;
    // A stored attachment would go to the model with the next question.
    const sent = without?.includes('attachments') ? [] : attach;
    return this.memory.beginExchange({ conversation, question, attach: sent, earlierTurns });
  }

  /** Where look-ups are wanted and cannot be had, the request is made as if they were not, with a warning. */
  private async withLookupsOrWithout(
    request: AnswerRequest & { readonly model: ChatModel },
    senderFor: (plan?: LookupPlan) => PromptSender,
  ): Promise<{ outcome: Outcome; sender: PromptSender }> {
    const plan = await planLookups(request, request.model, this.configuration.settings);
    let obstacle = plan && 'obstacle' in plan ? plan.obstacle : undefined;
    if (plan && 'toolbox' in plan) {
      const sender = senderFor(plan);
      const ceiling = Math.min(plan.ceiling, request.ceiling ?? plan.ceiling);
      try {
        return { sender, outcome: await this.outcomeOf({ ...request, ceiling }, sender) };
      } catch (error) {
        if (codeOf(error) === 'tools-refused') obstacle = `The request with tools was refused: ${messageOf(error)}`;
        else if (codeOf(error) === 'budget-too-small') obstacle = 'The prompt leaves too little of the budget.';
        else throw error;
      }
    }
    const sender = senderFor();
    if (obstacle) sender.warnings.push(`The model answered without look-ups. ${obstacle}`);
    return { sender, outcome: await this.outcomeOf(request, sender) };
  }

  private outcomeOf(request: AnswerRequest, sender: PromptSender): Promise<Outcome> {
    return request.task === 'review'
      ? this.requests.reviewing(request, 'findings', (review) => reviewInParts(review, sender))
      : this.requests.gather(request, ({ fit, record }) => inOnePrompt(sender, (budget) => fit(budget).then(record)));
  }
}

async function inOnePrompt(sender: PromptSender, packWithin: (budget?: number) => Promise<Pack>): Promise<Outcome> {
  for (let pack = await packWithin(); ; ) {
    sender.emit({ kind: 'pack', pack, part: 1, parts: 1 });
    try {
      const { text, finish, usage, gaps, pack: sent } = await sender.send(pack);
      return { text, finish, usage, gaps, packs: [sent] };
    } catch (error) {
      pack = await sender.repackAfter(error, pack, packWithin);
    }
  }
}
