import { type Candidate, uniqueBy } from '@germane/core';
import type { Recollection, StoredTurn } from '@germane/memory';
import type { CodeReader } from '../code-reader.js';
import type { AskRequest, Collection } from '../context-source.js';
import { STORED } from '../weights.js';
import { changesSince } from './mentions.js';
import { StoredDataSource } from './stored-data-source.js';
import { textRenderings } from './text-renderings.js';

/** In characters. */
const SIZES = [1500, 500];

/** A turn to show or, with `attachment`, a file that came with it. */
interface Memory {
  readonly turn: StoredTurn;
  readonly attachment?: string;
  readonly focus?: string;
  readonly coverage: number;
  readonly why: string;
}

/** Turns from any conversation that bear on the question, the oldest first. */
export class OlderMemories extends StoredDataSource<'ask'> {
  readonly id = 'memories';
  readonly tasks = ['ask'] as const;

  protected async propose({ kept, question, code }: AskRequest): Promise<Collection> {
    const found = kept.recall(question);
    const memories = [...found.map(matchOf), ...found.flatMap(restOfExchange)];
    return uniqueBy(memories, ({ turn, attachment }) => `${turn.id}\0${attachment}`)
      .sort((a, b) => a.turn.id - b.turn.id || Number(!b.attachment) - Number(!a.attachment))
      .flatMap((memory) => this.candidate(memory, code));
  }

  private candidate({ turn, attachment, focus, coverage, why }: Memory, code: CodeReader): Candidate[] {
    const text = attachment ? turn.attachments.find(({ path }) => path === attachment)?.text.trimEnd() : turn.text;
    if (!text) return [];
    const when = `${turn.at.slice(0, 10)} in "${turn.conversation}"`;
    const changes = attachment ? '' : changesSince(turn.mentions, code);
    const note = attachment ? `${attachment}, as it was attached on ${when}` : `${turn.role}, ${when}${changes}`;
    const reason = `${attachment ? `${attachment} of ` : ''}turn ${turn.id}, ${when}: ${why}${changes}`;
    const renderings = textRenderings(text, SIZES, focus);
    return [{ source: this.id, priority: 'found', relevance: STORED.olderMemory * coverage, reason, note, renderings }];
  }
}

function matchOf({ turn, attachment, excerpt, coverage }: Recollection): Memory {
  return { turn, attachment, focus: excerpt, coverage, why: 'shares words with the question' };
}

/** A match makes sense only with the rest of its exchange. */
function restOfExchange({ turn, reply, coverage }: Recollection): Memory[] {
  const parts = [{ turn }, ...turn.attachments.slice(0, 2).map(({ path }) => ({ turn, attachment: path }))];
  return [
    ...parts.map((part) => ({ ...part, coverage: coverage / 2, why: 'came with a match' })),
    // An answer is about the code that its question named.
    ...(reply
      ? [{ turn: { ...reply, mentions: [...reply.mentions, ...turn.mentions] }, coverage, why: 'answers a match' }]
      : []),
  ];
}
