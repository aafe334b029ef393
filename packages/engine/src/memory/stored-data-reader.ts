import type { Request, StoredData } from '@germane/context-sources';
import { Conversations, type NewEntry, type StoredTurn } from '@germane/memory';
import { DocumentStore } from '@germane/memory/internal';
import { encodingWarnings } from '@germane/workspace/internal';
import { injectable } from 'inversify';
import type { AskOptions } from '../options.js';
import { Configuration } from '../settings/configuration.js';
import { Canvas } from './canvas.js';
import { conversationName, type Resumed } from './conversation-memory.js';
import { PassageVectors } from './passage-vectors.js';

interface RequestData {
  readonly kept: StoredData;
  /** The turns and documents that the request has read. Deleting one of them also deletes its log entry. */
  quoted(): Pick<NewEntry, 'conversation' | 'turns' | 'documents'>;
}

/** Gives a request's sources the user's pins, documents and turns, and notes which ones they read. */
@injectable()
export class StoredDataReader {
  constructor(
    private readonly canvas: Canvas,
    private readonly documents: DocumentStore,
    private readonly vectors: PassageVectors,
    private readonly conversations: Conversations,
    private readonly configuration: Configuration,
  ) {}

  async forRequest(options: Omit<AskOptions, 'question'> & Resumed, warn: Request['warn']): Promise<RequestData> {
    const conversation = options.conversation === undefined ? undefined : await conversationName(options.conversation);
    const [turns, documents] = [new Set<number>(), new Set<number>()];
    const { earlierTurns } = options;
    const replaced =
      conversation && earlierTurns !== undefined ? this.conversations.after(conversation, earlierTurns) : [];
    const count = this.configuration.settings['context.recentTurns'] + replaced.length;
    let recent: StoredTurn[] | undefined;
    const lastTurns = (): StoredTurn[] => {
      recent ??= conversation ? this.conversations.last(conversation, count) : [];
      return recent.slice(0, recent.length - replaced.length);
    };
    const kept: StoredData = {
      pins: async () => {
        const pins = await this.canvas.read();
        const files = pins.map((pin) => ('file' in pin ? pin.file : undefined));
        encodingWarnings(files).forEach(warn);
        return pins;
      },
      hasKnowledge: () => !this.documents.isEmpty(),
      passages: async (query) => {
        const { meaning, warnings } = await this.vectors.embedQuery(query, options.signal);
        warnings.forEach(warn);
        const hits = this.documents.search(query, meaning);
        for (const { passage } of hits) documents.add(passage.document);
        return hits;
      },
      recentTurns: () => {
        for (const { id } of lastTurns()) turns.add(id);
        return lastTurns();
      },
      recall: (question) => {
        const found = this.conversations.recall(question, [...lastTurns(), ...replaced]);
        for (const { turn, reply = turn } of found) turns.add(turn.id).add(reply.id);
        return found;
      },
    };
    return { kept, quoted: () => ({ conversation, turns: [...turns], documents: [...documents] }) };
  }
}
