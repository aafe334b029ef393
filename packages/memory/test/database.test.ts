import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { filesUnder, seededRandom } from '@germane/test-kit';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from '../src/database/migrations.js';
import { follow } from '../src/index.js';
import { filesHolding, newPath, stores, turn } from './support.js';

function holding(bytes) {
  const path = newPath();
  mkdirSync(dirname(path));
  writeFileSync(path, bytes);
  return path;
}

const fixture = (version) => gunzipSync(readFileSync(new URL(`fixtures/memory-${version}.db.gz`, import.meta.url)));
const failing = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

describe.each(MIGRATIONS.map((_, i) => i + 1))('a database of version %i', (version) => {
  const NEXT = "ALTER TABLE pins ADD COLUMN label TEXT DEFAULT 'none'";

  test.each([
    ['today', MIGRATIONS],
    ['after a further migration', [...MIGRATIONS, NEXT]],
  ])('opens whole %s', async (_, migrations) => {
    const { turns, library, pins, log, database } = stores(holding(fixture(version)), migrations);
    expect(turns.last('billing', 10)).toMatchObject([
      { role: 'user', attachments: [{ path: 'rates.csv', text: 'DE,19\nFR,20\n' }], mentions: [{ path: 'tax.ts' }] },
      { role: 'assistant', text: 'Round half to even, in whole cents.' },
    ]);
    expect(turns.recall('rounding invoices', [])).toMatchObject([{ turn: { id: 1 }, reply: { id: 2 } }]);
    const meaning = { model: 'fixture', vector: Float32Array.of(0.6, 0.8), minScore: 0.3 };
    expect(library.search('refunds', meaning)).toMatchObject([
      { matchedBy: 'keywords and meaning', passage: { source: 'policy.md', heading: 'Refunds', startLine: 1 } },
    ]);
    expect(await follow(pins.list()[0].anchor, ['new', 'one', 'two', 'three'])).toEqual({ startLine: 3, endLine: 4 });
    expect(log.get(1)).toMatchObject({ answer: 'Yes.', pack: { prompt: { messages: [{ content: 'Is it?' }] } } });
    expect(database.read((sql) => sql('PRAGMA user_version').pluck().get())).toBe(migrations.length);
  });

  test('is left as it was by a migration that fails halfway', () => {
    const path = holding(fixture(version));
    const { turns } = stores(path, [...MIGRATIONS, NEXT, 'DROP TABLE pins; DROP TABLE nothing']);
    expect(() => turns.last(undefined, 1)).toThrow(failing('storage-failed', 'nothing'));
    expect(readFileSync(path).equals(fixture(version))).toBe(true);
  });
});

test('reading and removing create nothing', () => {
  const { path, turns, library, pins, log } = stores();
  const found = [turns.recall('tax', []), turns.remove({ id: 1 }), library.search('tax'), pins.list(), log.list(5)];
  expect([found.flat(), existsSync(dirname(path))]).toEqual([[], false]);
});

test('only its owner can read it, and a commit waits for the disk', () => {
  const { path, turns, database } = stores();
  turns.add([turn('hello')]);
  const modes = [dirname(path), ...filesUnder(dirname(path))].map((entry) => statSync(entry).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
  expect(database.read((sql) => sql('PRAGMA synchronous').pluck().get())).toBe(2);
});

describe('a newer database', () => {
  const NEWER = [...MIGRATIONS, 'CREATE TABLE later (id)'];

  test('is refused and not altered, even with changes in its log', () => {
    const newer = stores(newPath(), NEWER);
    newer.turns.add([turn('from the future')]);
    const path = holding(readFileSync(newer.path));
    copyFileSync(`${newer.path}-wal`, `${path}-wal`);
    const bytes = () => Buffer.concat([readFileSync(path), readFileSync(`${path}-wal`)]);
    const before = bytes();
    const { turns, database } = stores(path);
    for (const use of [() => turns.last(undefined, 1), () => turns.add([turn('x')]), () => turns.remove({ id: 1 })])
      expect(use).toThrow(failing('newer-data', 'newer Germane'));
    database.close();
    expect(bytes().equals(before)).toBe(true);
  });

  test('is refused by a process that had it open before', () => {
    const { path, turns } = stores();
    turns.add([turn('first')]);
    stores(path, NEWER).turns.add([turn('second')]);
    expect(() => turns.add([turn('third')])).toThrow(failing('newer-data', 'newer Germane'));
  });
});

test.each([
  ['is no database', () => Buffer.from('my notes\n'.repeat(100))],
  ['is cut short', () => fixture(1).subarray(0, 20_000)],
  ['is overwritten past its schema', () => fixture(1).fill(0xff, 2 * 4096, 12 * 4096)],
])('a file that %s is reported and left alone', (_, damaged) => {
  const { path, turns, log, database } = stores(holding(damaged()));
  const pack = { prompt: { tokens: 1 }, sources: [] };
  expect(() => turns.last(undefined, 5)).toThrow(failing('storage-failed', 'is damaged'));
  expect(() => log.add({ at: '', task: 'ask', title: '', pack, turns: [], documents: [] }, 5)).toThrow('is damaged');
  database.close();
  expect(readFileSync(path).equals(damaged())).toBe(true);
  rmSync(dirname(path), { recursive: true });
  expect(turns.add([turn('afresh')])).toMatchObject([{ id: 1 }]);
});

test('an open database follows its path when the user deletes it', () => {
  const { path, turns } = stores();
  turns.add([turn('old')]);
  rmSync(dirname(path), { recursive: true });
  expect(turns.last(undefined, 5)).toEqual([]);
  turns.add([turn('new')]);
  expect(stores(path).turns.last(undefined, 5)).toMatchObject([{ text: 'new' }]);
});

test('a removed turn is in no file, as text or as a term, while another connection is open', () => {
  const { path, turns } = stores();
  const random = seededRandom(3);
  const word = (i) => `zq${String(i).padStart(4, '0')}x`;
  const said = (i) => `${word(i)} ${'filler '.repeat(random() * 900)}${word(i)}`;
  for (let i = 1; i <= 120; i++) turns.add([turn(said(i), { attachments: [{ path: 'a.txt', text: said(i) }] })]);
  const other = new Sqlite(path);
  other.pragma('user_version');
  for (const id of [1, 57, 58, 120]) {
    expect(filesHolding(path, word(id))).not.toEqual([]);
    turns.remove({ id });
    expect(filesHolding(path, word(id))).toEqual([]);
  }
  other.close();
  expect(turns.recall(word(59), [])).toMatchObject([{ turn: { id: 59 } }]);
});

test('a word of a removed turn leaves the search index, which keeps a term whole only if it shares no prefix', () => {
  const { path, turns } = stores();
  turns.add([turn('apple'), turn('Zanzibar')]);
  expect(filesHolding(path, 'zanzibar')).not.toEqual([]);
  turns.remove({ id: 2 });
  expect(filesHolding(path, 'anzibar')).toEqual([]);
});
