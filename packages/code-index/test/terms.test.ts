import { join } from 'node:path';
import { termsIn } from '@germane/core';
import { scratchFolder } from '@germane/test-kit';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { CodeIndex } from '../src/index.js';

/** Each line is a chunk. The path has no term. */
function fileOf(path, lines) {
  const chunks = lines.map((_, i) => ({ startLine: i + 1, endLine: i + 1 }));
  const syntax = { definitions: [], references: [], imports: [], scopes: [], chunks };
  const text = lines.join('\n');
  return { path, hash: `${text.length} ${lines[0]}`, language: 'text', kind: 'data', text, masks: [], syntax };
}

const opened = [];
afterEach(() => {
  for (const resource of opened.splice(0).reverse()) resource.close();
});

/** Each argument is a batch of files. */
function indexOf(...batches) {
  const index = new CodeIndex(join(scratchFolder(), 'index.db'), 'test');
  opened.push(index);
  for (const files of batches) index.writer.put(files);
  return index;
}

function viewOf(index) {
  opened.push(index.view());
  return opened.at(-1);
}

test("scores and phrases are those of SQLite's FTS5", () => {
  const WORDS = ['tax', 'cart', 'due', 'netTax'];
  const line = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 8 }).map((words) => words.join(' '));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 12 }), (some) => {
    // FTS5 clamps the rarity of a term that half of the rows hold.
    const lines = [...some, ...Array(20).fill('other')];
    const { chunkTerms } = viewOf(indexOf([fileOf('a', lines)]));
    const theirs = new Sqlite(':memory:').exec('CREATE VIRTUAL TABLE t USING fts5 (body)');
    for (const text of lines) theirs.prepare('INSERT INTO t VALUES (?)').run(termsIn(text).join(' '));
    const found = (phrase) => theirs.prepare('SELECT rowid - 1, -bm25(t) FROM t(?)').raw().all(`"${phrase}"`);
    const { ids, strengths } = chunkTerms.matches('tax');
    const rarity = Math.log(Math.expm1(chunkTerms.rarity('tax')));
    expect(found('tax')).toEqual(Array.from(ids, (id, i) => [id, expect.closeTo(strengths[i] * rarity, 9)]));
    for (const phrase of ['tax tax', 'cart due', 'nettax net tax cart'])
      expect(chunkTerms.rowsWithPhrase(phrase.split(' '), 100)).toEqual(found(phrase).map(([id]) => id));
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test('more rows than one segment holds are all found', () => {
  const index = indexOf(['a', 'b', 'c'].map((path) => fileOf(path, [...Array(39_999).fill('tax'), `last${path}`])));
  index.writer.optimize();
  const view = viewOf(index);
  expect(view.chunkTerms.frequency('tax')).toBe(119_997);
  const last = view.chunkTerms.rowsWith('lastc').map((id) => view.chunk(id));
  expect(last).toMatchObject([{ file: { path: 'c' }, startLine: 40_000 }]);
});

test.each([3, 300])('the rows of a replaced file are not counted beside %i others', (rows) => {
  const files = [fileOf('a', Array(rows).fill('tax tax')), fileOf('b', ['tax tax', 'tax']), fileOf('c', ['tax'])];
  const view = viewOf(indexOf(files, [fileOf('b', ['vat'])]));
  expect(view.chunkTerms.frequency('tax')).toBe(rows + 1);
});

test('every word of a huge chunk counts, and none strays into the next', () => {
  const { chunkTerms } = viewOf(indexOf([fileOf('a', [`${'tax '.repeat(20_000)}due`, 'cart'])]));
  expect([chunkTerms.rowsWith('due'), chunkTerms.rowsWithPhrase(['due', 'cart'], 9)]).toEqual([[0], []]);
});

test.each([
  'UPDATE blocks SET bytes = flipped(bytes)',
  'UPDATE texts SET text = flipped(text)',
  'DELETE FROM blocks',
  'DELETE FROM segments',
  "UPDATE members SET members = '[[7, 1, 0]]'",
  "UPDATE members SET members = '[[7, 1, 0], [1, 1, 0]]'",
  'UPDATE files SET chunks = 0',
])('%s is reported as damage', (damage) => {
  const index = indexOf([fileOf('a', ['tax'])]);
  const database = new Sqlite(index.path);
  database.function('flipped', (bytes) => Buffer.from(bytes.map((byte, i) => (i === 1 ? byte ^ 1 : byte))));
  database.exec(damage).close();
  const read = (view) => [view.chunkTerms.matches('tax'), view.lines('a')];
  expect(() => read(viewOf(index))).toThrow(expect.objectContaining({ code: 'SQLITE_CORRUPT' }));
});

test('a view that is trimmed lets go of the files that were used longest ago, and can read them again', () => {
  const view = viewOf(indexOf(['a', 'b'].map((path) => fileOf(path, [path.repeat(1000)]))));
  const [a, b] = [view.lines('a'), view.lines('b')];
  expect(view.trim(3000)).toBe(true);
  expect([view.lines('a') === a, view.lines('b') === b, view.lines('a')]).toEqual([false, true, a]);
  view.chunkTerms.matches('tax');
  expect(view.trim(10)).toBe(false);
});

test('a file that is to be tried again is replaced by its next try', () => {
  const index = indexOf(...['old', 'new'].map((text) => [{ ...fileOf('a', [text]), hash: '' }]));
  expect(viewOf(index).lines('a')).toEqual(['new']);
});

test.each(['half a pair \ud83d', 'a zero \0 inside', '\ufeffmarked 😀'])(
  'the text %j is not taken for damage',
  (text) => expect(viewOf(indexOf([fileOf('a', [text])])).lines('a')).toEqual([text.toWellFormed()]),
);
