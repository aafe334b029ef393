import { groupBy } from '@germane/core';
import type { Sql } from './database/connection.js';
import type { UserDatabase } from './database/user-database.js';
import type { Passage } from './documents/passages.js';
import type { ReadDocument } from './documents/read-document.js';
import { KeywordIndex, queryTerms } from './keyword-index.js';
import { fuseMatches, type Match, type Meaning } from './passage-ranking.js';

export interface KnowledgeDocument {
  readonly id: number;
  /** Its path from the root of the workspace, when it was added. */
  readonly source: string;
  readonly title: string;
  readonly passages: number;
  /** ISO 8601. */
  readonly addedAt: string;
}

export interface StoredPassage extends Passage {
  readonly id: number;
  readonly document: number;
  readonly source: string;
}

export interface PassageHit extends Omit<Match, 'id'> {
  readonly passage: StoredPassage;
}

const DOCUMENTS = `SELECT id, source, title, (SELECT count(*) FROM passages WHERE document = documents.id) AS passages,
  addedAt FROM documents`;

const keywords = new KeywordIndex('passages');

/** The documents that the user added as knowledge, in passages. */
export class DocumentStore {
  constructor(private readonly database: UserDatabase) {}

  /** Stores all the documents or none. A document from the same source is replaced, and keeps its id. */
  add(documents: readonly ReadDocument[], addedAt: string): KnowledgeDocument[] {
    return this.database.write((sql) => documents.map((document) => insert(sql, document, addedAt)));
  }

  list(): KnowledgeDocument[] {
    return this.database.all(`${DOCUMENTS} ORDER BY source`);
  }

  isEmpty(): boolean {
    return !this.database.read((sql) => sql('SELECT 1 FROM documents').get());
  }

  /** Also deletes the logged requests that quote these documents. */
  remove(ids: readonly number[]): void {
    this.database.erase((sql) => {
      const removed = ids.flatMap((id) => sql('DELETE FROM documents WHERE id = ? RETURNING id').all(id));
      keywords.purge(sql);
      return removed;
    });
  }

  vectorCounts(model: string): { embedded: number; wanted: number } {
    const query = 'SELECT (SELECT count(*) FROM vectors WHERE model = ?) AS embedded, count(*) AS wanted FROM passages';
    return this.database.all<{ embedded: number; wanted: number }>(query, model)[0] ?? { embedded: 0, wanted: 0 };
  }

  /** The passages that a model has yet to embed, each with the text to give it. */
  withoutVectors(model: string): { id: number; text: string }[] {
    const query = `SELECT id, heading, text FROM passages
      WHERE id IN (SELECT id FROM passages EXCEPT SELECT passage FROM vectors WHERE model = ?)`;
    const passages = this.database.all<StoredPassage>(query, model);
    return passages.map((passage) => ({ id: passage.id, text: searchedText(passage) }));
  }

  /** Skips a passage that was deleted while it was being embedded. */
  putVectors(model: string, ids: readonly number[], vectors: readonly Float32Array[]): void {
    this.database.write((sql) => {
      const put = sql('INSERT OR REPLACE INTO vectors SELECT id, ?, ? FROM passages WHERE id = ?');
      for (const [i, vector] of vectors.entries()) put.run(model, vector, ids[i]);
    });
  }

  /** The passages that match well, the best first. Without `meaning`, it searches by keywords only. */
  search(query: string, meaning?: Meaning): PassageHit[] {
    // "What does this do?" has no topic, but a vector search would still return its nearest passages.
    if (queryTerms(query).length === 0) return [];
    const hits = this.database.read((sql) => {
      const byWords = keywords.search(sql, query, (id) => [id, keywordText(passageWith(sql, id))]);
      const matches = fuseMatches(byWords, meaning && similarities(sql, meaning), meaning?.minScore);
      return matches.map(({ id, ...match }) => ({ ...match, passage: passageWith(sql, id) }));
    });
    return hits ?? [];
  }
}

function insert(sql: Sql, { source, title, passages }: ReadDocument, addedAt: string): KnowledgeDocument {
  const id = sql(`INSERT INTO documents (source, title, addedAt) VALUES (@source, @title, @addedAt)
    ON CONFLICT (source) DO UPDATE SET title = @title, addedAt = @addedAt RETURNING id`)
    .pluck()
    .get({ source, title, addedAt }) as number;
  const embedded = sql(`SELECT heading, text, model, vector FROM passages JOIN vectors ON passage = id
    WHERE document = ?`).all(id) as (Passage & { model: string; vector: Buffer })[];
  const unchanged = groupBy(embedded, searchedText);
  sql('DELETE FROM passages WHERE document = ?').run(id);
  for (const passage of passages) {
    const { heading, page, startLine, text } = passage;
    const row = sql('INSERT INTO passages (document, heading, page, startLine, text) VALUES (?, ?, ?, ?, ?)');
    const { lastInsertRowid } = row.run(id, heading, page, startLine, text);
    keywords.add(sql, lastInsertRowid, keywordText({ ...passage, source }));
    for (const { model, vector } of unchanged.get(searchedText(passage)) ?? [])
      sql('INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)').run(lastInsertRowid, model, vector);
  }
  return { id, source, title, passages: passages.length, addedAt };
}

function searchedText({ heading, text }: Passage): string {
  return `${heading}\n${text}`;
}

/** A name such as `deploying/nginx.md` says what a passage is about, where its own words may not. */
function keywordText(passage: Passage & { readonly source: string }): string {
  const name = passage.source.split('/').slice(-2).join(' ');
  return `${name.replace(/\.\w+$/, '')}\n${searchedText(passage)}`;
}

function passageWith(sql: Sql, id: number): StoredPassage {
  const query =
    'SELECT passages.*, source FROM passages JOIN documents ON documents.id = document WHERE passages.id = ?';
  const row = sql(query).get(id) as StoredPassage;
  return { ...row, page: row.page ?? undefined, startLine: row.startLine ?? undefined };
}

/** The cosine similarity of each passage that has a vector, by id. */
function similarities(sql: Sql, { model, vector: query }: Meaning): Map<number, number> {
  const rows = sql('SELECT passage, vector FROM vectors WHERE model = ?').raw().iterate(model);
  const scores = new Map<number, number>();
  for (const [id, bytes] of rows as Iterable<[number, Buffer]>) {
    const vector = new Float32Array(new Uint8Array(bytes).buffer);
    let score = 0;
    for (let i = 0; i < query.length; i++) score += (query[i] ?? 0) * (vector[i] ?? 0);
    scores.set(id, score);
  }
  return scores;
}
