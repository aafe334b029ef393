import type { Kept, Request } from '@germane/context-sources';
import { Conversations, Library, type NewEntry, type StoredTurn } from '@germane/memory';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import type { AskOptions } from '../options.js';
import { Configuration } from '../settings/configuration.js';
import { Canvas } from './canvas.js';
import { conversationName } from './conversation-memory.js';
import { PassageVectors } from './passage-vectors.js';

export interface Loan {
  readonly kept: Kept;
  /** What the request has taken so far, so that its log entry can be deleted with any of it. */
  taken(): Pick<NewEntry, 'conversation' | 'turns' | 'documents'>;
}

/** Lends what the user keeps to the sources of one request. */
@injectable()
export class Keeper {
  constructor(
    private readonly canvas: Canvas,
    private readonly library: Library,
    private readonly vectors: PassageVectors,
    private readonly conversations: Conversations,
    private readonly configuration: Configuration,
  ) {}

  async lend(options: Omit<AskOptions, 'question'>, warn: Request['warn']): Promise<Loan> {
    const conversation = options.conversation === undefined ? undefined : await conversationName(options.conversation);
    const [turns, documents] = [new Set<number>(), new Set<number>()];
    let recent: StoredTurn[] | undefined;
    const lastTurns = (): StoredTurn[] => {
      recent ??= conversation
        ? this.conversations.last(conversation, this.configuration.settings['context.recentTurns'])
        : [];
      return recent;
    };
    const kept: Kept = {
      pins: async () => {
        const pins = await this.canvas.read();
        const files = pins.map((pin) => ('file' in pin ? pin.file : undefined));
        encodingWarnings(files).forEach(warn);
        return pins;
      },
      hasKnowledge: () => !this.library.isEmpty(),
      passages: async (query) => {
        const { meaning, warnings } = await this.vectors.meaningOf(query, options.signal);
        warnings.forEach(warn);
        const hits = this.library.search(query, meaning);
        for (const { passage } of hits) documents.add(passage.document);
        return hits;
      },
      recentTurns: () => {
        for (const { id } of lastTurns()) turns.add(id);
        return lastTurns();
      },
      recall: (question) => {
        const found = this.conversations.recall(question, lastTurns());
        for (const { turn, reply = turn } of found) turns.add(turn.id).add(reply.id);
        return found;
      },
    };
    return { kept, taken: () => ({ conversation, turns: [...turns], documents: [...documents] }) };
  }
}
