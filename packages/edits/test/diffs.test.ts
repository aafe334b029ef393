import { chmodSync } from 'node:fs';
import { checkApplied, checkRefused, edit, FENCE, indented, workspace } from './support.js';

const FILES = { 'a.ts': 'one\n\ntwo\nthree\n\n' };
const CHANGED = { 'a.ts': 'one\n\n2\nthree\n\n' };
const HEADER = '--- a/a.ts\n+++ b/a.ts\n';
const ROWS = ' one\n \n-two\n+2\n three\n \n';
const DIFF = `${HEADER}@@ -1,5 +1,5 @@\n${ROWS}`;
const fenced = (text) => `${FENCE}diff\n${text}${FENCE}\n`;

test.each([
  ['as git writes it', `diff --git a/a.ts b/a.ts\nindex 1234567..89abcde 100644\n${DIFF}`],
  ['as diff -u writes it', DIFF.replace(HEADER, '--- a.ts.orig\t2024-01-02 03:04:05\n+++ a.ts\t2024-01-02 03:04:06\n')],
  ['in a mail', `Subject: [PATCH] Count\n\n---\n a.ts | 2 +-\n\n${DIFF}-- \n2.43.0\n`],
  ['in a fence amid prose', `Here:\n${fenced(DIFF)}- It counts.\n`],
  ['before a list', `${DIFF}\n- It counts.\n- No more.\n`],
  ['before prose', `${DIFF}\nThat is all.\n- It counts.\n`],
  ['in a list', `1. Apply:\n${indented(fenced(DIFF), '   ')}`],
  ['with CRLF', DIFF.replaceAll('\n', '\r\n')],
  ['with blank context stripped', DIFF.replace(/^ $/gm, '')],
  ['with blank context stripped, and trimmed', DIFF.replace(/^ $/gm, '').trim()],
  ['with context that lost its spaces', fenced(DIFF.replace(/^ /gm, ''))],
  ['with every line padded', DIFF.replaceAll('\n', '  \n')],
  ['before a line of spaces', `${DIFF}   \n`],
  ['with wrong numbers', DIFF.replace('-1,5 +1,5', '-40,5 +41,5')],
  ['with counts too small', DIFF.replace('-1,5 +1,5', '-1 +1').replace(/^ $/gm, '')],
  ['with counts too large', DIFF.replace('-1,5 +1,5', '-1,9 +1,12')],
  ['with dots for numbers', DIFF.replace('-1,5 +1,5', '...')],
  ['with a bare @@', `${HEADER}@@\n-two\n+2`],
  ['with its path in the prose', `**a.ts**\n${fenced(`@@ -1,5 +1,5 @@\n${ROWS}`)}`],
])('a diff is read %s', (_, reply) => checkApplied(FILES, reply, CHANGED));

test.each([
  ['picks the first by its number', 'x\nx\n', '@@ -1 +1 @@\n-x\n+y\n', 'y\nx\n'],
  ['counts in the file as it was', 'a\nx\nx\n', '@@ -1 +1,2 @@\n-a\n+x\n+x\n@@ -3 +4 @@\n-x\n+y\n', 'x\nx\nx\ny\n'],
  ['adds a final newline', 'a', '@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+a\n', 'a\n'],
  ['takes the final newline', 'a\n', '@@ -1 +1 @@\n-a\n+b\n\\ No newline at end of file\n', 'b'],
  ['keeps its lack without a word', 'a', '@@ -1 +1 @@\n-a\n+b\n', 'b'],
  ['changes lines like a header', '-- a\nb\n', '@@ -1 +1 @@\n--- a\n+++ a\n@@ -2 +2 @@\n-b\n+c\n', '++ a\nc\n'],
  [
    'keeps tags and fences',
    `${FENCE}\n</think>\n`,
    `@@ -1,2 +1,2 @@\n ${FENCE}\n-</think>\n+<think>\n`,
    `${FENCE}\n<think>\n`,
  ],
  ['fills an empty file', '', '@@ -0,0 +1 @@\n+a\n', 'a\n'],
  ['fills one, with a blank line that lacks its +', '', '@@ -0,0 +1,3 @@\n+a\n\n+b\n', 'a\n\nb\n'],
  ['adds such a line amid others', 'a\nz\n', '@@ ... @@\n a\n+b\n\n+c\n z\n', 'a\nb\n\nc\nz\n'],
  ['empties a file', 'a\n', '@@ -1 +0,0 @@\n-a\n', ''],
])('a hunk %s', (_, before, hunks, after) => checkApplied({ 'a.ts': before }, HEADER + hunks, { 'a.ts': after }));

const CREATE = '--- /dev/null\n+++ b/x/y/new.ts\n@@ -0,0 +1,2 @@\n+a\n+b\n';
const DELETE = '--- a/old.ts\n+++ /dev/null\n@@ -1 +0,0 @@\n-old\n';
const rename = (from, to) =>
  `diff --git a/${from} b/${to}\nsimilarity index 90%\nrename from ${from}\nrename to ${to}\n`;

test('one reply creates, deletes, renames and edits, in both formats', async () => {
  const reply = `${CREATE}${DELETE}${rename('a.ts', 'b.ts')}${DIFF.replace('b/a.ts', 'b/b.ts')}\n${edit('b.ts', 'one', '1')}`;
  const { files } = await checkApplied({ ...FILES, 'old.ts': 'old\n' }, reply, {
    'b.ts': '1\n\n2\nthree\n\n',
    'x/y/new.ts': 'a\nb\n',
  });
  expect(files).toEqual([
    { path: 'b.ts', oldPath: 'a.ts', change: 'renamed', diff: expect.stringContaining('--- a/a.ts\n+++ b/b.ts\n@@') },
    { path: 'old.ts', change: 'deleted', diff: '--- a/old.ts\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-old' },
    { path: 'x/y/new.ts', change: 'added', diff: CREATE.trimEnd() },
  ]);
});

test('a name that a rename frees can be used again', () =>
  checkApplied({ a: 'A\n', b: 'B\n' }, rename('b', 'c') + rename('a', 'b'), { b: 'A\n', c: 'B\n' }));

test('modes are kept through a rename and the undo of a deletion, and given to a new script', async () => {
  const { scratch, apply, undo, modeOf } = workspace({ a: 'A\n', 'old.ts': 'old\n' });
  for (const path of ['a', 'old.ts']) chmodSync(scratch.path(path), 0o751);
  await apply(
    `${rename('a', 'b')}diff --git a/run b/run\nnew file mode 100755\n${DELETE.replace(/^/, 'diff --git a/old.ts b/old.ts\n')}`,
  );
  expect([modeOf('b'), modeOf('run') & 0o100]).toEqual([0o751, 0o100]);
  await undo();
  expect([modeOf('a'), modeOf('old.ts')]).toEqual([0o751, 0o751]);
});

test.each([
  ['cut off in the middle of a diff', `${HEADER}@@ -1,5 +1,5 @@\n one\n \n-two\n`],
  ['cut off in the middle of a diff', `${HEADER}@@ -1,5 +1,5 @@\n one\n \n-two\n+tw`],
  ['cut off in the middle of a diff', `${DIFF}@@ -9,5 +9,5 @@\n nine\n`],
  ['cut off in the middle of a diff', `${FENCE}diff\n${HEADER}@@ ... @@\n-two\n+2\n`],
  ['cut off in the middle of a diff', CREATE.replace('+b\n', '')],
  ['has no hunk', `${DIFF}--- a/b.ts\n+++ b/b.ts\n`],
  ['outside any hunk', `${HEADER}@@ ... @@\n-one\n+1\n\ntwo\n-three\n+3\n`],
  ['matches 2 places (lines 2, 5)', `${HEADER}@@ -9 +9 @@\n-\n+x\n`],
  ['has no old lines', `${HEADER}@@ -1,0 +2 @@\n+x\n`],
  ['already exists', CREATE.replace('x/y/new.ts', 'a.ts')],
  ['already exists', rename('a.ts', 'b.ts')],
  ['does not exist', rename('c.ts', 'd.ts')],
  ['does not exist', DELETE],
  ['has more lines than the diff that deletes it', DELETE.replace('old.ts', 'a.ts').replace('-old', '-one')],
  ['a binary file', `${DIFF}diff --git a/x.png b/x.png\nBinary files a/x.png and b/x.png differ\n`],
  ['a link or a submodule', `diff --git a/x/y/new.ts b/x/y/new.ts\nnew file mode 120000\n${CREATE}`],
])('a diff is refused (%#): %s', (words, reply) => checkRefused({ ...FILES, 'b.ts': 'b\n' }, reply, words));

test('a short last hunk is only miscounted when the model is known to have finished', () =>
  checkApplied({ 'a.ts': 'a\nb\n' }, `${HEADER}@@ -1,5 +1,9 @@\n-a`, { 'a.ts': 'b\n' }, { finish: 'stop' }));

test.each([
  ['renames the file', 'a/a.ts', 'b/b.ts', { 'b.ts': CHANGED['a.ts'] }],
  ['edits the second if it exists', 'a/a.ts.orig', 'b/a.ts', CHANGED],
])('a plain header with two names %s', (_, from, to, expected) =>
  checkApplied(FILES, DIFF.replace('a/a.ts', from).replace('b/a.ts', to), expected),
);
