import { execFile } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { Scratch } from '@germane/test-kit';
import { isBusy, isCorruption, openCacheDatabase, removeDatabase } from '../src/index.js';

const SCHEMA = 'CREATE TABLE notes (text TEXT)';

function notesIn(file, schema = SCHEMA) {
  const database = openCacheDatabase(file, schema);
  const notes = database.prepare('SELECT text FROM notes').pluck().all();
  database.close();
  return [...notes];
}

function withNote() {
  const file = Scratch.folder().path('cache', 'a.db');
  openCacheDatabase(file, SCHEMA).exec("INSERT INTO notes VALUES ('kept')").close();
  return file;
}

function thrownBy(work) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

test('keeps its rows under the same schema, and starts afresh under another', () => {
  const file = withNote();
  expect(notesIn(file)).toEqual(['kept']);
  expect(notesIn(file, 'CREATE TABLE notes (text TEXT, more TEXT)')).toEqual([]);
});

(process.platform === 'win32' ? test.skip : test)('is in WAL mode, and only its owner can read it', () => {
  const scratch = Scratch.folder();
  const database = openCacheDatabase(scratch.path('cache', 'a.db'), SCHEMA);
  expect(database.pragma('journal_mode', { simple: true })).toBe('wal');
  const paths = ['', 'a.db', 'a.db-wal', 'a.db-shm', 'a.db-lock'].map((name) => scratch.path('cache', name));
  expect(paths.map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0, 0, 0]);
  database.close();
});

test('replaces a file that is no database, even with a damaged lock', () => {
  const file = withNote();
  for (const path of [file, `${file}-lock`]) writeFileSync(path, 'not a database '.repeat(500));
  expect(notesIn(file)).toEqual([]);
});

test('processes that find a corrupt file at once agree on one replacement', async () => {
  const file = withNote();
  writeFileSync(file, 'not a database '.repeat(500));
  const script = `
    import { openCacheDatabase } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
    openCacheDatabase(process.argv[1], '${SCHEMA}').exec("INSERT INTO notes VALUES ('x')").close();`;
  const run = () => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, file]);
  await Promise.all(Array.from({ length: 6 }, run));
  expect(notesIn(file)).toHaveLength(6);
});

test('a folder that cannot be made is a storage failure that names the file', () => {
  const file = Scratch.folder({ cache: 'a file' }).path('cache', 'a.db');
  expect(thrownBy(() => notesIn(file))).toMatchObject({
    code: 'storage-failed',
    message: expect.stringContaining(file),
  });
});

test('tells a busy database from a corrupt one', () => {
  const file = withNote();
  const [writer, other] = [openCacheDatabase(file, SCHEMA).exec('BEGIN IMMEDIATE'), openCacheDatabase(file, SCHEMA)];
  const error = thrownBy(() => other.exec('PRAGMA busy_timeout = 0; BEGIN IMMEDIATE'));
  expect([isBusy(error), isCorruption(error), isBusy(undefined)]).toEqual([true, false, false]);
  for (const database of [writer, other]) database.close();
});

test('removing takes the side files too', () => {
  const scratch = Scratch.folder({ 'a.db': '', 'a.db-wal': '', 'a.db-shm': '', 'b.db': '' });
  removeDatabase(scratch.path('a.db'));
  expect(readdirSync(scratch.root)).toEqual(['a.db-lock', 'b.db']);
});
