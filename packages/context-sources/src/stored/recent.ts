import type { Candidate } from '@germane/core';
import { bestPiece, type StoredTurn } from '@germane/memory';
import type { AskRequest, Collection } from '../context-source.js';
import { changesSince } from './mentions.js';
import { StoredDataSource } from './stored-data-source.js';
import { textRenderings } from './text-renderings.js';

/** In characters. A follow-up is usually about the last exchange, so only that may be shown at the first size. */
const TURN_SIZES = [12_000, 4000, 1500, 500, 160];
const LAST_EXCHANGE = 2;
const ATTACHMENT_SIZES = [6000, 1200, 300];

/** The last turns of the conversation, in order, each followed by what was attached to it. */
export class RecentTurns extends StoredDataSource<'ask'> {
  readonly id = 'recent';
  readonly tasks = ['ask'] as const;

  protected async propose(request: AskRequest): Promise<Collection> {
    const turns = request.kept.recentTurns();
    if (turns.length === 0) return { none: 'no earlier turn' };
    return turns.flatMap((turn, i) => {
      const age = turns.length - 1 - i;
      const attached = turn.attachments.map(({ path }) => path).join(', ');
      const said: Candidate = {
        source: this.id,
        priority: 'recent',
        relevance: 1 / (1 + age),
        reason: `turn ${turn.id}, by the ${turn.role}`,
        note: `${turn.role}${attached && `, attaching ${attached}`}${changesSince(turn.mentions, request.code)}`,
        renderings: textRenderings(turn.text, TURN_SIZES.slice(age < LAST_EXCHANGE ? 0 : 1)),
      };
      return [said, ...this.attachedTo(turn, turns.slice(i + 1), request)];
    });
  }

  /** A file that was attached again, unchanged, is shown only there. */
  private attachedTo(turn: StoredTurn, later: readonly StoredTurn[], request: AskRequest): Candidate[] {
    const again = [...later, request].flatMap(({ attachments }) => attachments.map(({ text }) => text));
    return turn.attachments
      .filter(({ text }) => text.trim() && !again.includes(text))
      .map(({ path, text }) => ({
        source: this.id,
        priority: 'found',
        relevance: 1 / Math.sqrt(1 + later.length),
        reason: `${path}, attached to turn ${turn.id}`,
        note: `${path}, as it was attached`,
        renderings: textRenderings(text.trimEnd(), ATTACHMENT_SIZES, bestPiece(text, request.question)),
      }));
  }
}
