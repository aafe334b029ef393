import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder, scratchFolder } from '@germane/test-kit';
import { Conversations, Library, Pins, RequestLog, UserDatabase } from '../src/index.js';

const opened = [];
afterEach(() => {
  for (const database of opened.splice(0)) database.close();
});

export const newPath = () => join(scratchFolder(), 'data', 'memory.db');

export function stores(path = newPath(), migrations = undefined) {
  const database = new UserDatabase(path, migrations);
  opened.push(database);
  const [turns, library, pins, log] = [Conversations, Library, Pins, RequestLog].map((Store) => new Store(database));
  return { path, database, turns, library, pins, log };
}

export const turn = (text, more = {}) => ({
  conversation: 'main',
  role: 'user',
  at: '2026-01-02T03:04:05.000Z',
  text,
  attachments: [],
  mentions: [],
  ...more,
});

/** The files beside a database that hold a text. */
export const filesHolding = (path, text) =>
  filesUnder(dirname(path)).filter((file) => readFileSync(file).includes(text));
