import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { Scratch } from '@germane/test-kit';
import { decodeText } from '@germane/workspace';
import iconv from 'iconv-lite';
import { planWrites, spliced, writeAll } from '../src/index.js';

const splice = (line, from, to, text) => ({ start: { line, column: from }, end: { line, column: to }, text });

function editOf(scratch, path, ...splices) {
  return { path, basis: decodeText(readFileSync(scratch.path(path))).text, splices };
}

const refused = (words) => ({ code: 'edit-refused', message: expect.stringContaining(words) });

test.each([
  ['UTF-8 with a BOM and CRLF', 'utf8', '\uFEFFold\r\n/* é😀 */ old\r\n', 10],
  ['mixed line endings and no final one', 'utf8', 'old\r\n/* ab */ old\nend\r\nlast', 9],
  ['lone CRs', 'utf8', 'old\r/* ab */ old\r', 9],
  ['Latin-1', 'latin1', 'old\r\n/* café */ old\r\n', 11],
  ['UTF-16', 'utf16le', '\uFEFFold\n/* é😀 */ old\n', 10],
  ['Shift-JIS', 'shift_jis', 'old\n/* こんにちは */ old\n', 12],
])('a file in %s keeps every other byte', async (_, encoding, text, column) => {
  const scratch = Scratch.folder({ 'a.ts': iconv.encode(text, encoding) });
  const edit = editOf(scratch, 'a.ts', splice(2, column, column + 3, '$&x'), splice(1, 0, 3, '$&x'));
  writeAll(await planWrites(scratch.root, [edit]));
  expect(readFileSync(scratch.path('a.ts'))).toEqual(
    iconv.encode(
      text.replaceAll('old', () => '$&x'),
      encoding,
    ),
  );
});

test('new lines end as their neighbours do', () => {
  expect(spliced('a\r\nb', [splice(2, 1, 1, '\nc')])).toBe('a\r\nb\r\nc');
});

test('the mode stays, and no copy is left behind', async () => {
  const scratch = Scratch.folder({ 'run.sh': 'old\n' });
  chmodSync(scratch.path('run.sh'), 0o751);
  writeAll(await planWrites(scratch.root, [editOf(scratch, 'run.sh', splice(1, 0, 3, 'new'))]));
  expect(statSync(scratch.path('run.sh')).mode & 0o777).toBe(0o751);
  expect(readdirSync(scratch.root)).toEqual(['run.sh']);
});

test.each([
  ['is read-only', 'locked.ts', [splice(1, 0, 3, 'new')]],
  ['is outside the workspace', '../outside.ts', [splice(1, 0, 3, 'new')]],
  ['belongs to git', '.git/config', [splice(1, 0, 3, 'new')]],
  ['is a notebook', 'a.ipynb', [splice(1, 0, 3, 'new')]],
  ['behind a symbolic link', 'link.ts', [splice(1, 0, 3, 'new')]],
  ['only a guess', 'latin.ts', [splice(1, 0, 3, '名前')]],
  ['without loss', 'twofold.py', [splice(1, 0, 3, 'new')]],
  ['a mask or a stub', 'a.ts', [splice(1, 0, 3, '[REDACTED:password]')]],
  ['a mask or a stub', 'a.ts', [splice(1, 0, 3, '"[OMITTED: a line of 9000 characters]"')]],
  ['overlap', 'a.ts', [splice(1, 0, 2, 'x'), splice(1, 1, 3, 'y')]],
  ['lie outside it', 'a.ts', [splice(9, 0, 3, 'x')]],
])('refuses a file that %s: %s', async (words, path, splices) => {
  const old = 'old\n';
  const scratch = Scratch.folder({
    ...Object.fromEntries(
      ['outside.ts', 'w/a.ts', 'w/locked.ts', 'w/.git/config', 'w/a.ipynb'].map((name) => [name, old]),
    ),
    'w/latin.ts': Buffer.from('old // café\n', 'latin1'),
    // Two codes stand for this character, and the encoder would write the other one.
    'w/twofold.py': Buffer.from('#ab\n# coding: cp932\n# \xed\x40\n', 'latin1'),
  });
  chmodSync(scratch.path('w/locked.ts'), 0o444);
  symlinkSync('../outside.ts', scratch.path('w/link.ts'));
  const edit = { ...editOf(scratch, `w/${path}`, ...splices), path };
  await expect(planWrites(scratch.path('w'), [edit])).rejects.toMatchObject(refused(words));
});

test('refuses an edit that was made for another text', async () => {
  const scratch = Scratch.folder({ 'a.ts': 'newer\n' });
  const edit = { path: 'a.ts', basis: 'old\n', splices: [splice(1, 0, 3, 'new')] };
  await expect(planWrites(scratch.root, [edit])).rejects.toMatchObject(refused('is not the text'));
});

test('when the second file has changed meanwhile, the first is put back', async () => {
  const scratch = Scratch.folder({ 'a.ts': 'old\n', 'b.ts': 'old\n' });
  const writes = await planWrites(
    scratch.root,
    ['a.ts', 'b.ts'].map((path) => editOf(scratch, path, splice(1, 0, 3, 'new'))),
  );
  scratch.write({ 'b.ts': 'typed just now\n' });
  expect(() => writeAll(writes)).toThrow('b.ts has just changed');
  expect(readdirSync(scratch.root).map((name) => readFileSync(scratch.path(name), 'utf8'))).toEqual([
    'old\n',
    'typed just now\n',
  ]);
});
