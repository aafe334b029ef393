import {
  type ChatModel,
  codeOf,
  counted,
  type Finish,
  GermaneError,
  messageOf,
  type Pack,
  shortened,
  sumOf,
  type ToolTurn,
  type ToolUse,
  type Usage,
  type Warned,
  type Warning,
} from '@germane/core';
import { ContextTooLong, withReasoningApart } from '@germane/models';
import type { PastRequests } from '../memory/past-requests.js';
import type { Answer, AnswerEvent } from './answer.js';
import type { LookupPlan } from './lookup-plan.js';
import { LookupRounds } from './lookup-rounds.js';
import { type Exchange, type Reply, replyGaps, STILL_LOOKING } from './verdict.js';

/** The part of an answer that depends on its task. */
export type Outcome = Omit<Answer, 'model' | 'complete' | keyof Warned>;

/** A retry's size: a share of the limit that the error states or, if it states none, of the first prompt. */
const SHRINK = { ofWindow: 0.65, ofPrompt: 0.5 };
/** If the prompt's required parts do not fit that size, these fractions of the reduction are tried in turn. */
const LESSER_CUTS = [1, 0.75, 0.5, 0.25, 0.1, 0.02];
const MAX_CALL_SHOWN = 120;

/** Sends one request's prompts to a model, emits and logs the replies, and collects the warnings. */
export class PromptSender {
  readonly warnings: (Warning | Warned)[] = [];
  private hasShrunk = false;

  constructor(
    readonly model: ChatModel,
    readonly emit: (event: AnswerEvent) => void,
    private readonly signal: AbortSignal,
    private readonly log: Pick<PastRequests, 'answered' | 'failed' | 'lookedUp'>,
    private readonly plan?: LookupPlan,
  ) {}

  /** `shown` filters each chunk of text before it is emitted. Whatever arrives is logged, even if the request is cancelled. */
  async send(pack: Pack, shown = (text: string): string => text): Promise<Exchange> {
    try {
      return await this.exchange(pack, shown);
    } catch (error) {
      const failure = this.signal.aborted ? 'The request was stopped.' : messageOf(error);
      if (pack.logId) await this.log.failed(pack.logId, failure);
      throw error;
    }
  }

  private async exchange(pack: Pack, shown: (text: string) => string): Promise<Exchange> {
    const lookups = this.plan && !this.hasShrunk ? new LookupRounds(this.plan, pack.prompt, this.signal) : undefined;
    const [replies, gaps]: [Reply[], string[]] = [[], []];
    let [text, finish]: [string, Finish] = ['', 'broken'];
    const write = (chunk: string): void => {
      text += chunk;
      this.emitText(shown(chunk));
    };
    try {
      for (;;) {
        const toolUse = lookups?.toolUse;
        const reply = await this.request(pack, toolUse, write, text ? '\n\n' : '');
        replies.push(reply);
        gaps.push(...replyGaps({ ...pack.prompt, tokens: pack.prompt.tokens + (lookups?.resultTokens ?? 0) }, reply));
        if (!lookups || !reply.turn || reply.finish !== 'stop') {
          ({ finish } = reply);
          break;
        }
        await this.lookUp(pack, lookups, reply.turn, reply);
        if (toolUse?.mayCall) continue;
        gaps.push(STILL_LOOKING);
        break;
      }
    } finally {
      if (pack.logId && text) await this.log.answered(pack.logId, { model: this.model.id, answer: text, finish });
    }
    this.warnings.push(pack);
    const conclusion = replies.at(-1)?.text ?? '';
    if (finish === 'stop' && !conclusion.trim())
      throw new GermaneError('model-failed', `${this.model.id} gave an empty reply.`, 'Try again.');
    const used = lookups ? { ...pack, lookups: lookups.receipt } : pack;
    return { text, conclusion, finish, gaps, usage: totalUsage(replies), pack: used };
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
          `${this.model.id} could not hold a prompt of ${prompt.tokens} tokens${this.plan ? ' and its look-ups' : ''}, so it was sent again within ${budget}${this.plan ? ', without look-ups' : ''}.`,
        );
        return packed;
      } catch (failure) {
        if (codeOf(failure) !== 'budget-too-small') throw failure;
      }
    }
    throw error;
  }

  /** `separator` is written before the reply's first text. */
  private async request(
    { prompt }: Pack,
    toolUse: ToolUse | undefined,
    write: (text: string) => void,
    separator: string,
  ): Promise<Reply & { readonly turn?: ToolTurn }> {
    let [text, end]: [string, Partial<Reply>] = ['', {}];
    for await (const part of withReasoningApart(this.model.stream(prompt.messages, this.signal, toolUse))) {
      this.signal.throwIfAborted();
      if (part.kind === 'end') end = part;
      else if (part.kind !== 'text') this.emit(part);
      else {
        write(text ? part.text : separator + part.text);
        text += part.text;
      }
    }
    return { ...end, text, finish: end.finish ?? 'broken', usage: end.usage ?? {} };
  }

  /** The results are logged before they are sent. */
  private async lookUp({ logId }: Pack, lookups: LookupRounds, turn: ToolTurn, { text, usage }: Reply): Promise<void> {
    for (const { tool, input, status, tokens } of await lookups.answer(turn, text, usage.replyTokens)) {
      const call = shortened(`${tool} ${input}`.replace(/\s+/g, ' '), MAX_CALL_SHOWN);
      this.emit({
        kind: 'notice',
        text: `Look-up: ${call}: ${status === 'answered' ? counted(tokens, 'token') : status}`,
      });
    }
    const warning = logId && this.log.lookedUp(logId, lookups.receipt);
    if (warning) this.warnings.push(warning);
  }
}

export function totalUsage(replies: readonly Pick<Reply, 'usage'>[]): Usage {
  const totalOf = (kind: keyof Usage): number | undefined =>
    sumOf(replies, ({ usage }) => usage[kind] ?? 0) || undefined;
  return { promptTokens: totalOf('promptTokens'), replyTokens: totalOf('replyTokens') };
}
