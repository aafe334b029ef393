import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { Scratch } from '@germane/test-kit';
import iconv from 'iconv-lite';
import { checkApplied, checkRefused, edit, treeOf, workspace } from './support.js';

test.each([
  [
    'declared Latin-1',
    'latin1',
    '# coding: latin-1, café\r\nold\r\nend\r\n',
    '# coding: latin-1, café\r\nnée\r\nmore\r\nend\r\n',
  ],
  ['UTF-8 with a BOM', 'utf8', '\uFEFFold\n', '\uFEFFnée\nmore\n'],
  ['UTF-16', 'utf16le', '\uFEFFa\r\nold\r\n', '\uFEFFa\r\nnée\r\nmore\r\n'],
  ['mixed endings', 'utf8', 'a\nold\r\nb\nc\r\n', 'a\nnée\r\nmore\r\nb\nc\r\n'],
  ['lone CRs', 'utf8', 'a\rold\r', 'a\rnée\rmore\r'],
  ['no final newline', 'utf8', 'a\r\nold', 'a\r\nnée\r\nmore'],
])('a file in %s stays so', async (_, encoding, before, after) => {
  const { scratch, apply, undo } = workspace({ 'a.ts': iconv.encode(before, encoding) });
  await apply(edit('a.ts', 'old', 'née\nmore'));
  expect(readFileSync(scratch.path('a.ts'))).toEqual(iconv.encode(after, encoding));
  await undo();
  expect(readFileSync(scratch.path('a.ts'))).toEqual(iconv.encode(before, encoding));
});

const FIRST = edit('made/new.ts', '', 'new');

test.each([
  ['is outside the workspace', '../outside.ts'],
  ['is outside the workspace', 'src/../../outside.ts'],
  ['is outside the workspace', '..\\outside.ts'],
  ['belongs to git', '.git/hooks/pre-commit'],
  ['belongs to git', 'vendor/.GIT/config'],
  ['belongs to git', '.git./config'],
  ['belongs to git', 'GIT~1/config'],
  ['belongs to git', '.g\u200Cit/config'],
  ['may hold secrets', '.env'],
  ['may hold secrets', 'certs/new.pem'],
  ['is ignored by .germaneignore', 'private/new.ts'],
  ['is a notebook', 'a.ipynb'],
  ['is a folder', './src'],
  ['is binary', 'data.bin'],
  ['is larger than 1 MB', 'big.txt'],
  ['in the place of its folder', 'src/a.ts/b.ts'],
  ['also has as a file', 'made/new.ts/b.ts'],
  ['no file name', 'a\u001B.ts'],
])('a file that %s is not written: %j', (words, path) => {
  const files = {
    '.germaneignore': 'private/\n',
    'src/a.ts': 'a\n',
    'data.bin': '\0\0\0',
    'big.txt': ' '.repeat(2 ** 20 + 1),
  };
  return checkRefused(files, FIRST + edit(path, '', 'x'), words);
});

test('an absolute path counts only inside the root', async () => {
  const { scratch, apply, tree } = workspace({ 'a.ts': 'a\n' });
  await apply(edit(scratch.path('a.ts'), 'a', 'b'));
  expect(tree()).toEqual({ 'a.ts': 'b\n' });
  await expect(apply(edit(Scratch.folder().path('a.ts'), '', 'b'))).rejects.toThrow('is outside the workspace');
});

test('.env.example is an ordinary file', () =>
  checkApplied({ '.env.example': 'A=\n' }, edit('.env.example', 'A=', 'B='), { '.env.example': 'B=\n' }));

test.each([
  ['link.ts', 'a'],
  ['folder/a.ts', 'a'],
  ['folder/deep/new.ts', ''],
  ['dangling.ts', ''],
])('%s is not written through a link', async (path, search) => {
  const outside = Scratch.folder({ 'a.ts': 'a\n' });
  const { scratch, apply } = workspace();
  symlinkSync(outside.path('a.ts'), scratch.path('link.ts'));
  symlinkSync(outside.path('none.ts'), scratch.path('dangling.ts'));
  symlinkSync(outside.root, scratch.path('folder'));
  await expect(apply(edit(path, search, 'x'))).rejects.toThrow('symbolic link');
  expect(treeOf(outside.root)).toEqual({ 'a.ts': 'a\n' });
});

test.each([false, true])('read-only and lossy files are refused, with dryRun %s', async (dryRun) => {
  const { scratch, apply, tree } = workspace({
    'locked.ts': 'a\n',
    'latin.ts': Buffer.from('# coding: latin-1\na\ncafé\n', 'latin1'),
  });
  chmodSync(scratch.path('locked.ts'), 0o444);
  const start = tree('latin1');
  await expect(apply(FIRST + edit('locked.ts', 'a', 'b'), { dryRun })).rejects.toThrow('is read-only');
  await expect(apply(FIRST + edit('latin.ts', 'a', '名前'), { dryRun })).rejects.toThrow('without loss');
  expect(tree('latin1')).toEqual(start);
});

test('a dry run gives the diff, and writes nothing anywhere', async () => {
  const { apply, tree, folders } = workspace({ 'a.ts': 'a\n' });
  const diff = '--- a/a.ts\n+++ b/a.ts\n@@ -1,1 +1,1 @@\n-a\n+b';
  expect(await apply(edit('a.ts', 'a', 'b'), { dryRun: true })).toEqual({
    files: [{ path: 'a.ts', change: 'modified', diff }],
    applied: false,
    warnings: [],
  });
  expect([tree(), existsSync(folders.workspaceData)]).toEqual([{ 'a.ts': 'a\n' }, false]);
});
