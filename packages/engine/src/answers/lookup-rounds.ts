import {
  GermaneError,
  type Lookup,
  type Lookups,
  messageOf,
  type Prompt,
  sumOf,
  type ToolCall,
  type ToolRound,
  type ToolTurn,
  type ToolUse,
} from '@germane/core';
import { maskText } from '@germane/workspace';
import type { LookupPlan } from './lookup-plan.js';
import type { ToolRunner } from './toolbox.js';

type Result = Pick<Lookup, 'status' | 'result'>;

/** A result's size, in tokens of o200k_base. The most is about a page of an agent's reply. */
const RESULT_TOKENS = { least: 150, most: 2000 };
/** What each call takes beside its arguments and its result: ids, framing and any of the notes here. */
const CALL_TOKENS = 80;
const NO_ROOM: Result = { status: 'dropped', result: 'The budget has no room for this result.' };
const LAST_ROUND = 'No more look-ups can be made. Give your whole answer now.';

/** The look-ups that follow one prompt. It runs a model's calls, and keeps every request within the plan's budget. */
export class LookupRounds {
  private readonly run: ToolRunner;
  private readonly rounds: ToolRound[] = [];
  private readonly made: Lookup[] = [];
  private tokens: number;
  private mayCall = true;

  constructor(
    private readonly plan: LookupPlan,
    prompt: Prompt,
    private readonly signal: AbortSignal,
  ) {
    this.run = plan.toolbox.open();
    this.tokens = prompt.tokens + plan.toolTokens;
  }

  /** What the next request holds beside the prompt. */
  get toolUse(): ToolUse {
    return { tools: this.plan.toolbox.tools, rounds: [...this.rounds], mayCall: this.mayCall };
  }

  get receipt(): Lookups {
    return { tokens: this.tokens, budget: this.plan.budget, calls: [...this.made] };
  }

  get resultTokens(): number {
    return sumOf(this.made, ({ tokens }) => tokens);
  }

  /** Runs a reply's calls, and returns their lines of the receipt. `replyTokens` includes reasoning, which is sent back too. */
  async answer(turn: ToolTurn, text: string, replyTokens = 0): Promise<Lookup[]> {
    const { calls } = turn;
    const { count, caveat, rounds } = this.plan;
    const written = count(text) + sumOf(calls, ({ name, input }) => count(name + input));
    const cost = Math.max(written, replyTokens) + calls.length * CALL_TOKENS;
    // Providers refuse a call without its result, so a round that cannot be sent whole is left out.
    if (!this.mayCall || this.tokens + cost > this.plan.budget) {
      this.mayCall = false;
      return this.record(calls, []);
    }
    this.tokens += cost;
    const results: Result[] = [];
    for (const call of calls) results.push(await this.resultOf(call));
    this.mayCall = this.rounds.length + 1 < rounds && this.room >= RESULT_TOKENS.least + CALL_TOKENS;
    const noted = results.map(({ status, result }, i) => {
      const notes = [this.rounds.length + i === 0 && caveat, i === results.length - 1 && !this.mayCall && LAST_ROUND];
      return { status, result: [result, ...notes].filter(Boolean).join('\n\n') };
    });
    this.rounds.push({ ...turn, results: noted.map(({ result }) => result) });
    return this.record(calls, noted);
  }

  /** In tokens of o200k_base, by which tools count. */
  private get room(): number {
    return Math.floor((this.plan.budget - this.tokens) / this.plan.scale);
  }

  private async resultOf(call: ToolCall): Promise<Result> {
    const budget = Math.min(this.room, RESULT_TOKENS.most);
    if (budget < RESULT_TOKENS.least) return NO_ROOM;
    const { status, result } = await this.attempt(call, budget);
    const { text } = await maskText(result);
    const tokens = this.plan.count(text);
    if (this.tokens + tokens > this.plan.budget) return NO_ROOM;
    this.tokens += tokens;
    return { status, result: text };
  }

  /** A failure goes to the model, which can often mend its call. */
  private async attempt({ name, input }: ToolCall, budget: number): Promise<Result> {
    const { signal } = this;
    try {
      const call = { name, input: JSON.parse(input.trim() || '{}') };
      return { status: 'answered', result: await this.run(call, { budget, signal }) };
    } catch (error) {
      signal.throwIfAborted();
      const said = error instanceof GermaneError ? `${error.message} ${error.remedy}` : messageOf(error);
      return { status: 'failed', result: `The look-up failed: ${said}` };
    }
  }

  private async record(calls: readonly ToolCall[], results: readonly Result[]): Promise<Lookup[]> {
    const round = (this.made.at(-1)?.round ?? 0) + 1;
    const lookups = await Promise.all(
      calls.map(async (call, i): Promise<Lookup> => {
        const { status, result } = results[i] ?? { status: 'dropped', result: '' };
        const [tool, input] = await Promise.all([maskText(call.name), maskText(call.input)]);
        return { round, tool: tool.text, input: input.text, status, result, tokens: this.plan.count(result) };
      }),
    );
    this.made.push(...lookups);
    return lookups;
  }
}
