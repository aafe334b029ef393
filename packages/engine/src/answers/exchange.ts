import { type ChatModel, codeOf, type Finish, GermaneError, type Pack, type Usage } from '@germane/core';
import { ContextTooLong, withReasoningApart } from '@germane/models';
import type { PastRequests } from '../memory/past-requests.js';
import type { AnswerEvent } from './answer.js';

export interface Reply {
  readonly text: string;
  readonly finish: Finish;
  readonly usage: Usage;
}

const UNFINISHED: Record<Exclude<Finish, 'stop'>, string> = {
  length: "The reply was cut at the model's length limit.",
  filtered: "The provider's content filter stopped the reply.",
  broken: 'The stream broke before the reply was finished.',
};

/** No tokenizer is this much thriftier than ours. */
const CUT_BELOW = 0.55;
/** The share of a stated window that a second try aims at, and of the first prompt where none is stated. */
const SHRINK = { ofWindow: 0.65, ofPrompt: 0.5 };
/** Where the parts that cannot be cut need more than that, these shares of the cut are tried in turn. */
const LESSER_CUTS = [1, 0.75, 0.5, 0.25, 0.1, 0.02];

/** One request's dealings with a model. */
export class Exchange {
  readonly warnings = new Set<string>();
  private hasShrunk = false;

  constructor(
    readonly model: ChatModel,
    readonly emit: (event: AnswerEvent) => void,
    private readonly signal: AbortSignal,
    private readonly log: Pick<PastRequests, 'answered'>,
  ) {}

  /** `shown` picks what to pass on of each piece of text. Whatever arrives is logged, even if the request is cancelled. */
  async send(pack: Pack, shown = (text: string): string => text): Promise<Reply> {
    let reply: Reply = { text: '', finish: 'broken', usage: {} };
    try {
      for await (const part of withReasoningApart(this.model.stream(pack.prompt.messages, this.signal))) {
        this.signal.throwIfAborted();
        if (part.kind === 'end') reply = { ...reply, finish: part.finish, usage: part.usage ?? {} };
        else if (part.kind !== 'text') this.emit(part);
        else {
          reply = { ...reply, text: reply.text + part.text };
          this.say(shown(part.text));
        }
      }
    } finally {
      const { text: answer, finish } = reply;
      if (pack.logId && answer) await this.log.answered(pack.logId, { model: this.model.id, answer, finish });
    }
    this.check(pack, reply);
    return reply;
  }

  say(text: string): void {
    if (text) this.emit({ kind: 'text', text });
  }

  /** Packs for a second try, after the model refused this prompt as too long. Any other error, or a second refusal, is thrown. */
  async shrunkAfter<T>(error: unknown, { prompt }: Pack, packWithin: (budget: number) => Promise<T>): Promise<T> {
    if (codeOf(error) !== 'context-too-long' || this.hasShrunk) throw error;
    this.hasShrunk = true;
    const sizes = error instanceof ContextTooLong ? error.sizes : undefined;
    const cut = 1 - (sizes ? (SHRINK.ofWindow * sizes.window) / sizes.prompt : SHRINK.ofPrompt);
    for (const share of LESSER_CUTS) {
      const budget = Math.max(1, Math.floor(prompt.tokens * (1 - cut * share)));
      try {
        const packed = await packWithin(budget);
        this.warnings.add(
          `${this.model.id} could not hold a prompt of ${prompt.tokens} tokens, so it was sent again within ${budget}.`,
        );
        return packed;
      } catch (failure) {
        if (codeOf(failure) !== 'budget-too-small') throw failure;
      }
    }
    throw error;
  }

  private check({ prompt, warnings }: Pack, { text, finish, usage: { promptTokens } }: Reply): void {
    for (const warning of warnings) this.warnings.add(warning);
    if (finish !== 'stop') this.warnings.add(UNFINISHED[finish]);
    else if (!text.trim())
      throw new GermaneError('model-failed', `${this.model.id} gave an empty reply.`, 'Try again.');
    if (promptTokens && promptTokens < prompt.tokens * CUT_BELOW) {
      this.warnings.add(
        `The endpoint read ${promptTokens} tokens of about ${prompt.tokens}, so it probably cut the prompt. Give the server a larger context window, or set model.window to the one that it has.`,
      );
    }
  }
}
