import { splitLines, uniqueBy } from '@germane/core';
import type { Sql } from './database/connection.js';
import type { UserDatabase } from './database/user-database.js';
import { KeywordIndex } from './keyword-index.js';
import { piecesOf } from './pieces.js';

export const ROLES = ['user', 'assistant'] as const;
export type Role = (typeof ROLES)[number];

export interface Turn {
  readonly id: number;
  readonly conversation: string;
  readonly role: Role;
  readonly text: string;
  /** ISO 8601. */
  readonly at: string;
  /** The paths of the files that came with it. */
  readonly attachments: readonly string[];
}

/** A file, or a definition in it, that a turn names. `fingerprint` tells later whether it has changed. */
export interface Mention {
  readonly path: string;
  readonly symbol?: string;
  readonly fingerprint: string;
}

export interface Attachment {
  readonly path: string;
  readonly text: string;
}

/** Every text in it has been masked. */
export interface NewTurn extends Pick<Turn, 'conversation' | 'role' | 'text' | 'at'> {
  readonly attachments: readonly Attachment[];
  readonly mentions: readonly Mention[];
}

export interface StoredTurn extends NewTurn {
  readonly id: number;
}

export interface ConversationSummary {
  readonly name: string;
  readonly turns: number;
  readonly lastAt: string;
}

/** An earlier turn that matches a question. */
export interface Recollection {
  readonly turn: StoredTurn;
  /** The part that matched, and the attachment that it is from, if any. */
  readonly excerpt: string;
  readonly attachment?: string;
  /** The assistant's turn that followed a user's. */
  readonly reply?: StoredTurn;
  readonly coverage: number;
}

type TurnRow = Omit<Turn, 'attachments'> & { readonly mentions: string };
type ExcerptRow = { readonly turn: number; readonly attachment: string | null; readonly text: string };

const MAX_RECOLLECTIONS = 5;
/** A match is dropped if its coverage is below this share of the best one's. */
const MIN_SHARE_OF_BEST = 0.6;

const keywords = new KeywordIndex('excerpts');

/** The turns of every conversation in a workspace. */
export class Conversations {
  constructor(private readonly database: UserDatabase) {}

  /** Stores all the turns or none. They take the place of the `replaced` ones. */
  add(turns: readonly NewTurn[], replaced: readonly Pick<Turn, 'id'>[] = []): Turn[] {
    return this.database.write((sql) => {
      for (const { id } of replaced) sql('DELETE FROM turns WHERE id = ?').run(id);
      if (replaced.length > 0) keywords.purge(sql);
      return turns.map((turn) => summaryOf({ ...turn, id: insert(sql, turn) }));
    });
  }

  /** A conversation's turns after its first `count`, the oldest first. */
  after(conversation: string, count: number): StoredTurn[] {
    const clauses = 'WHERE conversation = ? ORDER BY id LIMIT -1 OFFSET ?';
    return this.database.read((sql) => select(sql, clauses, conversation, count)) ?? [];
  }

  /** The last `limit` turns, the oldest first. */
  last(conversation: string | undefined, limit: number): StoredTurn[] {
    const [where, values] = conversation === undefined ? ['', []] : ['WHERE conversation = ?', [conversation]];
    const turns = this.database.read((sql) => select(sql, `${where} ORDER BY id DESC LIMIT ?`, ...values, limit));
    return turns?.reverse() ?? [];
  }

  /** The conversation with the newest turn comes first. */
  summaries(): ConversationSummary[] {
    const query = `SELECT conversation AS name, count(*) AS turns, max(at) AS lastAt FROM turns
      GROUP BY conversation ORDER BY max(id) DESC`;
    return this.database.all(query);
  }

  /** The turns that match, the best first. Text that is already in one of the `known` turns is left out. */
  recall(question: string, known: readonly StoredTurn[]): Recollection[] {
    return this.database.read((sql) => recall(sql, question, known)) ?? [];
  }

  /** Also deletes the logged requests that quote these turns, or that they were the question or answer of. */
  remove(which: { readonly id: number } | { readonly conversation: string }): Turn[] {
    const [where, value] = 'id' in which ? ['WHERE id = ?', which.id] : ['WHERE conversation = ?', which.conversation];
    return this.database.erase((sql) => {
      const turns = select(sql, `${where} ORDER BY id`, value).map(summaryOf);
      if (turns.length === 0) return turns;
      const texts = `(SELECT text FROM turns ${where})`;
      sql(`DELETE FROM requests WHERE question IN ${texts} OR answer IN ${texts}`).run(value, value);
      if ('conversation' in which) sql('DELETE FROM requests WHERE conversation = ?').run(value);
      sql(`DELETE FROM turns ${where}`).run(value);
      keywords.purge(sql);
      return turns;
    });
  }
}

/** The turn without its mentions and its attachments' text. */
export function summaryOf({ id, conversation, role, text, at, attachments }: StoredTurn): Turn {
  return { id, conversation, role, text, at, attachments: attachments.map(({ path }) => path) };
}

function insert(sql: Sql, { conversation, role, at, mentions, text, attachments }: NewTurn): number {
  const id = sql('INSERT INTO turns (conversation, role, at, mentions, text) VALUES (?, ?, ?, ?, ?) RETURNING id')
    .pluck()
    .get(conversation, role, at, JSON.stringify(mentions), text) as number;
  for (const file of attachments)
    sql('INSERT INTO attachments (turn, path, text) VALUES (?, ?, ?)').run(id, file.path, file.text);
  for (const whole of [{ path: null, text }, ...attachments]) {
    for (const piece of piecesOf(splitLines(whole.text))) {
      const excerpt = sql('INSERT INTO excerpts (turn, attachment, text) VALUES (?, ?, ?)');
      const { lastInsertRowid } = excerpt.run(id, whole.path, piece.text === text ? null : piece.text);
      keywords.add(sql, lastInsertRowid, searchedText({ attachment: whole.path, text: piece.text }));
    }
  }
  return id;
}

function searchedText({ attachment, text }: Omit<ExcerptRow, 'turn'>): string {
  return attachment === null ? text : `attached ${attachment}\n${text}`;
}

function select(sql: Sql, clauses: string, ...values: unknown[]): StoredTurn[] {
  return (sql(`SELECT * FROM turns ${clauses}`).all(...values) as TurnRow[]).map((row) => ({
    ...row,
    mentions: JSON.parse(row.mentions),
    attachments: sql('SELECT path, text FROM attachments WHERE turn = ? ORDER BY id').all(row.id) as Attachment[],
  }));
}

function recall(sql: Sql, question: string, known: readonly StoredTurn[]): Recollection[] {
  const knownIds = new Set(known.map(({ id }) => id));
  const excerpt = sql(`SELECT turn, attachment, coalesce(excerpts.text, turns.text) AS text
    FROM excerpts JOIN turns ON turns.id = turn WHERE excerpts.id = ?`);
  const hits = keywords.search(sql, question, (id) => {
    const row = excerpt.get(id) as ExcerptRow;
    const isKnown = knownIds.has(row.turn) || known.some(({ text }) => text.includes(row.text));
    return isKnown ? undefined : [row, searchedText(row)];
  });
  const ranked = hits.toSorted((a, b) => b.coverage - a.coverage);
  const strong = ranked.filter(({ coverage }) => coverage >= MIN_SHARE_OF_BEST * (ranked[0]?.coverage ?? 0));
  const best = uniqueBy(
    uniqueBy(strong, ({ row }) => row.turn),
    ({ row }) => row.text,
  ).slice(0, MAX_RECOLLECTIONS);
  return best.flatMap(({ row, coverage }) =>
    select(sql, 'WHERE id = ?', row.turn).map((turn) => {
      const [next] = select(sql, 'WHERE conversation = ? AND id > ? ORDER BY id LIMIT 1', turn.conversation, turn.id);
      const isNewReply =
        turn.role === 'user' && next?.role === 'assistant' && !known.some(({ text }) => text === next.text);
      const reply = isNewReply ? next : undefined;
      return { turn, excerpt: row.text, attachment: row.attachment ?? undefined, reply, coverage };
    }),
  );
}
