import { type ChatModel, codeOf, GermaneError, type Pack, type Warned, type Warning } from '@germane/core';
import { ContextTooLong, withReasoningApart } from '@germane/models';
import type { PastRequests } from '../memory/past-requests.js';
import type { Answer, AnswerEvent } from './answer.js';
import type { Reply } from './verdict.js';

/** The part of an answer that depends on its task. */
export type Outcome = Omit<Answer, 'model' | 'complete' | keyof Warned>;

/** A retry's size: a share of the limit that the error states or, if it states none, of the first prompt. */
const SHRINK = { ofWindow: 0.65, ofPrompt: 0.5 };
/** If the prompt's required parts do not fit that size, these fractions of the reduction are tried in turn. */
const LESSER_CUTS = [1, 0.75, 0.5, 0.25, 0.1, 0.02];

/** Sends one request's prompts to a model, emits and logs the replies, and collects the warnings. */
export class PromptSender {
  readonly warnings: (Warning | Warned)[] = [];
  private hasShrunk = false;

  constructor(
    readonly model: ChatModel,
    readonly emit: (event: AnswerEvent) => void,
    private readonly signal: AbortSignal,
    private readonly log: Pick<PastRequests, 'answered'>,
  ) {}

  /** `shown` filters each chunk of text before it is emitted. Whatever arrives is logged, even if the request is cancelled. */
  async send(pack: Pack, shown = (text: string): string => text): Promise<Reply> {
    let reply: Reply = { text: '', finish: 'broken', usage: {} };
    try {
      for await (const part of withReasoningApart(this.model.stream(pack.prompt.messages, this.signal))) {
        this.signal.throwIfAborted();
        if (part.kind === 'end')
          reply = { ...reply, finish: part.finish, reason: part.reason, usage: part.usage ?? {} };
        else if (part.kind !== 'text') this.emit(part);
        else {
          reply = { ...reply, text: reply.text + part.text };
          this.emitText(shown(part.text));
        }
      }
    } finally {
      const { text: answer, finish } = reply;
      if (pack.logId && answer) await this.log.answered(pack.logId, { model: this.model.id, answer, finish });
    }
    this.warnings.push(pack);
    if (reply.finish === 'stop' && !reply.text.trim())
      throw new GermaneError('model-failed', `${this.model.id} gave an empty reply.`, 'Try again.');
    return reply;
  }

  emitText(text: string): void {
    if (text) this.emit({ kind: 'text', text });
  }

  /** Packs for a second try, after the model refused this prompt as too long. Any other error, or a second refusal, is thrown. */
  async repackAfter<T>(error: unknown, { prompt }: Pack, packWithin: (budget: number) => Promise<T>): Promise<T> {
    if (codeOf(error) !== 'context-too-long' || this.hasShrunk) throw error;
    this.hasShrunk = true;
    const sizes = error instanceof ContextTooLong ? error.sizes : undefined;
    const cut = 1 - (sizes ? (SHRINK.ofWindow * sizes.window) / sizes.prompt : SHRINK.ofPrompt);
    for (const share of LESSER_CUTS) {
      const budget = Math.max(1, Math.floor(prompt.tokens * (1 - cut * share)));
      try {
        const packed = await packWithin(budget);
        this.warnings.push(
          `${this.model.id} could not hold a prompt of ${prompt.tokens} tokens, so it was sent again within ${budget}.`,
        );
        return packed;
      } catch (failure) {
        if (codeOf(failure) !== 'budget-too-small') throw failure;
      }
    }
    throw error;
  }
}
