/**
 * The schema, as the steps that build it. A database's version is the number of steps that it has taken. Users hold
 * the result of every released step, so add a new one and never edit an old one.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE pins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL,
    startLine INTEGER,
    endLine INTEGER,
    lineHashes BLOB
  );

  CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation TEXT NOT NULL,
    role TEXT NOT NULL CHECK (role IN ('user', 'assistant')),
    at TEXT NOT NULL,
    mentions TEXT NOT NULL,
    text TEXT NOT NULL
  );
  CREATE INDEX turns_by_conversation ON turns (conversation);
  CREATE TABLE attachments (
    id INTEGER PRIMARY KEY,
    turn INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
    path TEXT NOT NULL,
    text TEXT NOT NULL
  );
  CREATE INDEX attachments_by_turn ON attachments (turn);
  CREATE TABLE excerpts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    turn INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
    attachment TEXT,
    text TEXT -- NULL where it is the whole turn
  );
  CREATE INDEX excerpts_by_turn ON excerpts (turn);
  CREATE VIRTUAL TABLE excerpts_terms USING fts5 (terms, content = '', contentless_delete = 1, tokenize = 'ascii');
  CREATE VIRTUAL TABLE excerpts_vocabulary USING fts5vocab (excerpts_terms, row);
  CREATE TRIGGER excerpt_deleted AFTER DELETE ON excerpts BEGIN DELETE FROM excerpts_terms WHERE rowid = old.id; END;

  CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    addedAt TEXT NOT NULL
  );
  CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    heading TEXT NOT NULL,
    page INTEGER,
    startLine INTEGER,
    text TEXT NOT NULL
  );
  CREATE INDEX passages_by_document ON passages (document);
  CREATE VIRTUAL TABLE passages_terms USING fts5 (terms, content = '', contentless_delete = 1, tokenize = 'ascii');
  CREATE VIRTUAL TABLE passages_vocabulary USING fts5vocab (passages_terms, row);
  CREATE TRIGGER passage_deleted AFTER DELETE ON passages BEGIN DELETE FROM passages_terms WHERE rowid = old.id; END;
  CREATE TABLE vectors (
    passage INTEGER NOT NULL REFERENCES passages ON DELETE CASCADE,
    model TEXT NOT NULL,
    vector BLOB NOT NULL,
    UNIQUE (passage, model)
  );

  CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    task TEXT NOT NULL,
    title TEXT NOT NULL,
    conversation TEXT,
    model TEXT,
    tokens INTEGER NOT NULL,
    tokensBySource TEXT NOT NULL,
    question TEXT,
    answer TEXT,
    finish TEXT,
    pack TEXT NOT NULL
  );
  -- A logged prompt holds copies of the turns and documents that it quotes, so it goes when one of them does.
  CREATE TABLE quotations (
    request INTEGER NOT NULL REFERENCES requests ON DELETE CASCADE,
    turn INTEGER REFERENCES turns,
    document INTEGER REFERENCES documents
  );
  CREATE INDEX quotations_by_request ON quotations (request);
  CREATE INDEX quotations_by_turn ON quotations (turn);
  CREATE INDEX quotations_by_document ON quotations (document);
  CREATE TRIGGER turn_deleted BEFORE DELETE ON turns BEGIN
    DELETE FROM requests WHERE id IN (SELECT request FROM quotations WHERE turn = old.id);
  END;
  CREATE TRIGGER document_deleted BEFORE DELETE ON documents BEGIN
    DELETE FROM requests WHERE id IN (SELECT request FROM quotations WHERE document = old.id);
  END;
  `,
];
