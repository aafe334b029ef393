import type { Finish, Lookups, Pack, Task } from '@germane/core';
import type { UserDatabase } from './database/user-database.js';

export interface LogSummary {
  readonly id: number;
  /** ISO 8601. */
  readonly at: string;
  readonly task: Task;
  readonly title: string;
  readonly tokens: number;
  readonly tokensBySource: Readonly<Record<string, number>>;
  readonly conversation?: string;
  readonly model?: string;
  /** Why the model's reply did not arrive, or not all of it. */
  readonly failure?: string;
}

export interface LogEntry extends LogSummary {
  readonly pack: Pack;
  readonly answer?: string;
  /** How the answer ended. */
  readonly finish?: Finish;
}

/** Every text in it has been masked. */
export interface NewEntry extends Pick<LogEntry, 'at' | 'task' | 'title' | 'conversation' | 'pack'> {
  readonly question?: string;
  /** The ids of the turns and documents that the pack holds text of. */
  readonly turns: readonly number[];
  readonly documents: readonly number[];
}

type Row = Readonly<Record<string, unknown>>;

/** A failure is kept inside the pack's JSON, since a new column would lock older versions out of the database. */
const SUMMARY = `id, at, task, title, tokens, tokensBySource, conversation, model,
  iif(finish = 'broken', pack ->> '$.failure', NULL) AS failure`;
const JSON_COLUMNS = ['tokensBySource', 'pack'];

/** Past requests, with their prompts, receipts and answers. */
export class RequestLog {
  constructor(private readonly database: UserDatabase) {}

  /** Returns the entry's id, and drops all but the newest `keep`. */
  add({ at, task, title, conversation, question, pack, turns, documents }: NewEntry, keep: number): number {
    const tokensBySource = JSON.stringify(Object.fromEntries(pack.sources.map(({ id, tokens }) => [id, tokens])));
    const values = [at, task, title, conversation, question, pack.prompt.tokens, tokensBySource, JSON.stringify(pack)];
    return this.database.writeInPassing((sql) => {
      const id = sql(`INSERT INTO requests (at, task, title, conversation, question, tokens, tokensBySource, pack)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`)
        .pluck()
        .get(values) as number;
      const quotation = sql('INSERT INTO quotations (request, turn, document) VALUES (?, ?, ?)');
      for (const turn of turns) quotation.run(id, turn, null);
      for (const document of documents) quotation.run(id, null, document);
      sql('DELETE FROM requests WHERE id <= (SELECT id FROM requests ORDER BY id DESC LIMIT 1 OFFSET ?)').run(keep);
      return id;
    });
  }

  /** Adds the answer to an entry. It does nothing if the entry has been deleted. */
  answer(id: number, model: string, answer: string, finish?: Finish): void {
    this.database.writeInPassing((sql) =>
      sql('UPDATE requests SET model = ?, answer = ?, finish = ? WHERE id = ?').run(model, answer, finish, id),
    );
  }

  /** Notes why an entry's reply did not arrive. Any part of it that did is kept. */
  fail(id: number, failure: string): void {
    const query = "UPDATE requests SET finish = 'broken', pack = json_set(pack, '$.failure', ?) WHERE id = ?";
    this.database.writeInPassing((sql) => sql(query).run(failure, id));
  }

  /** Puts the look-ups in an entry's pack, in place of any that it has. */
  setLookups(id: number, lookups: Lookups): void {
    const query = "UPDATE requests SET pack = json_set(pack, '$.lookups', json(?)) WHERE id = ?";
    this.database.writeInPassing((sql) => sql(query).run(JSON.stringify(lookups), id));
  }

  /** The newest first. */
  list(limit: number): LogSummary[] {
    const query = `SELECT ${SUMMARY} FROM requests ORDER BY id DESC LIMIT ?`;
    return this.database.all<Row>(query, limit).map(parsed<LogSummary>);
  }

  get(id: number): LogEntry | undefined {
    const query = `SELECT ${SUMMARY}, answer, finish, json_remove(pack, '$.failure') AS pack FROM requests WHERE id = ?`;
    return this.database.all<Row>(query, id).map(parsed<LogEntry>)[0];
  }

  /** Removes one entry or, without an id, all. It returns how many there were. */
  remove(id?: number): number {
    const query = 'DELETE FROM requests WHERE id = coalesce(?, id) RETURNING id';
    return this.database.erase((sql) => sql(query).all(id)).length;
  }
}

function parsed<T>(row: Row): T {
  const present = Object.entries(row).filter(([, value]) => value !== null);
  return Object.fromEntries(
    present.map(([column, value]) => [column, JSON_COLUMNS.includes(column) ? JSON.parse(String(value)) : value]),
  ) as T;
}
