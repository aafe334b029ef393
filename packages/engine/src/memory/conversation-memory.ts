import { Codebase, mayMentionCode, mentionsIn } from '@germane/context-sources';
import { GermaneError, linesIn, splitLines } from '@germane/core';
import { Views } from '@germane/indexer/internal';
import {
  type Attachment,
  type ConversationSummary,
  Conversations,
  type Mention,
  ROLES,
  type Role,
  summaryOf,
  type Turn,
} from '@germane/memory';
import { maskText, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { NamedCode, nameOf } from '../input/named-code.js';
import { checkChoice, gatedWords, positiveInteger } from '../input/user-input.js';

export interface TurnOptions {
  readonly conversation: string;
  readonly role: Role;
  readonly text: string;
  /** Files, or targets in them, to keep with the turn, as they are now. */
  readonly attach?: readonly string[];
}

export interface Resumed {
  /**
   * How many of the conversation's turns come before this question, which may have been asked already.
   * Any later turns stay out of the prompt, and the new exchange replaces them once it is stored.
   */
  readonly earlierTurns?: number;
}

export interface ExchangeOptions extends Pick<TurnOptions, 'conversation' | 'attach'>, Resumed {
  readonly question: string;
  readonly answer: string;
}

export type AddedTurn = Turn & { readonly warnings: readonly string[] };

type ReadTurn = Omit<TurnOptions, 'attach'> & { readonly attachments: readonly Attachment[] };

const MAX_NAME_LENGTH = 200;
const DEFAULT_LIMIT = 100;

/** The turns of this workspace's conversations. */
@injectable()
export class ConversationMemory {
  constructor(
    private readonly store: Conversations,
    private readonly code: NamedCode,
    private readonly workspace: Workspace,
    private readonly views: Views,
  ) {}

  async add(turn: TurnOptions): Promise<AddedTurn> {
    return (await this.addAll([{ ...turn, attachments: await this.attachments(turn.attach) }]))[0] as AddedTurn;
  }

  /** Stores both turns or neither. */
  async addExchange({ answer, ...asked }: ExchangeOptions): Promise<AddedTurn[]> {
    return (await this.beginExchange(asked))(answer);
  }

  /** Reads the attachments now, as they may change while a model answers. The returned function stores both turns. */
  async beginExchange(asked: Omit<ExchangeOptions, 'answer'>): Promise<(answer: string) => Promise<AddedTurn[]>> {
    const { conversation, question, attach, earlierTurns } = asked;
    const attachments = await this.attachments(attach);
    const replaced =
      earlierTurns === undefined ? [] : this.store.after(await conversationName(conversation), earlierTurns);
    return (answer) =>
      this.addAll(
        [
          { conversation, role: 'user', text: question, attachments },
          { conversation, role: 'assistant', text: answer, attachments: [] },
        ],
        replaced,
      );
  }

  /** The last turns, of one conversation or of all, the oldest first. */
  async list({ conversation, limit }: { conversation?: string; limit?: number } = {}): Promise<Turn[]> {
    const name = conversation === undefined ? undefined : await conversationName(conversation);
    return this.store.last(name, positiveInteger('limit', limit) ?? DEFAULT_LIMIT).map(summaryOf);
  }

  async conversations(): Promise<ConversationSummary[]> {
    return this.store.summaries();
  }

  /** Also deletes the logged requests that hold a copy of these turns. */
  async remove(which: { readonly id: number } | { readonly conversation: string }): Promise<Turn[]> {
    const key = 'id' in which ? which : { conversation: await conversationName(which.conversation) };
    const removed = this.store.remove(key);
    if (removed.length > 0) return removed;
    const missing = 'id' in key ? `turn ${key.id}` : `conversation called "${key.conversation}"`;
    throw new GermaneError('not-found', `There is no ${missing}.`, 'Run `germane memory list` to see what is stored.');
  }

  private async addAll(turns: readonly ReadTurn[], replaced: readonly Pick<Turn, 'id'>[] = []): Promise<AddedTurn[]> {
    const warnings: string[] = [];
    const at = new Date().toISOString();
    const gated = [];
    for (const { conversation, role, text, attachments } of turns) {
      checkChoice('role', String(role), ROLES);
      const name = await conversationName(conversation);
      const words = await gatedWords('turn', text);
      const searched = [words.text, ...attachments.map(({ path }) => path)].join('\n');
      const { mentions, warning } = await this.mentions(searched);
      warnings.push(...words.warnings, ...(warning ? [warning] : []));
      gated.push({ conversation: name, text: words.text, role, at, attachments, mentions });
    }
    return this.store.add(gated, replaced).map((turn) => ({ ...turn, warnings: [...new Set(warnings)] }));
  }

  /** A part of a file is stored under a name with its lines. */
  private async attachments(targets: readonly string[] = []): Promise<Attachment[]> {
    return Promise.all(
      (await this.code.readAll(targets)).map(async (attached) => {
        const { text, range } = attached;
        const { text: path } = await maskText(nameOf(attached));
        return { path, text: range ? linesIn(splitLines(text), range).join('\n') : text };
      }),
    );
  }

  /** If the index is unavailable, the turn is stored without mentions, and with a warning. */
  private async mentions(text: string): Promise<{ mentions: Mention[]; warning?: string }> {
    if (!mayMentionCode(text)) return { mentions: [] };
    try {
      const snapshot = await this.workspace.workTree();
      return await this.views.updateAndRead(snapshot, undefined, async (view) => ({
        mentions: mentionsIn(text, new Codebase(snapshot, view)),
      }));
    } catch (error) {
      if (!(error instanceof GermaneError)) throw error;
      const warning = `Changes to the code that the turn mentions will not be noticed. ${error.message}`;
      return { mentions: [], warning };
    }
  }
}

/** The name as it is stored: trimmed, in Unicode's normal form C, and masked. */
export async function conversationName(written: string): Promise<string> {
  const name = written.trim().normalize();
  if (name && name.length <= MAX_NAME_LENGTH) return (await maskText(name)).text;
  const problem = name ? `has more than ${MAX_NAME_LENGTH} characters` : 'is empty';
  throw new GermaneError('usage', `The conversation's name ${problem}.`, 'Give a short name, such as "billing".');
}
