import { Scratch } from '@germane/test-kit';
import fc from 'fast-check';
import { changeOf, githubToken, keyBody, linesOf, numbered, privateKey, summaryOf, utf16 } from './support.js';

const nowhere = Scratch.folder();
const read = (patch, scratch = nowhere) => changeOf(scratch, { kind: 'patch', patch });
const HUNK = '@@ -1 +1 @@\n-a\n+b\n';
const NAMES = '--- a/x\n+++ b/x\n';

describe('a patch as people bring it', () => {
  const repo = Scratch.repository({
    'é x.sql': 'select 1;\n\n-- café\n\nselect 2;\n',
    'old name.ts': numbered(20),
    'gone.ts': 'gone',
    'data.bin': Uint8Array.of(0, 1, 0),
    'z.py': 'a\nb\n\n',
  });
  repo.git('mv', 'old name.ts', 'new name.ts');
  repo.remove('gone.ts').commit(
    {
      'é x.sql': 'select 1;\n\n++ thé\n\nselect 2;\n',
      'new name.ts': numbered(21),
      'data.bin': Uint8Array.of(0, 2, 0),
      'an empty.ts': '',
      'z.py': 'a\nc\n\n',
    },
    `Brew thé rather than café, in a subject so long that the mail has to fold it\n\n- Uses ${githubToken()}`,
  );
  const diff = (...flags) => repo.git(...flags, 'diff', 'HEAD~');
  const clean = diff();
  const mail = repo.git('format-patch', '-1', '--stdout');

  test.each([
    ['clean', clean],
    ['with CRLF', clean.replaceAll('\n', '\r\n')],
    ['with a BOM', Buffer.from(`\uFEFF${clean}`)],
    ['from PowerShell', utf16(clean.replaceAll('\n', '\r\n'))],
    ['in Latin-1', Buffer.from(clean, 'latin1'), [expect.stringContaining('Windows-1252')]],
    ['as a mail', mail],
    ['from git show', repo.git('show', '--stat', '-p')],
    ['in colour', diff('-c', 'color.ui=always')],
    ['without prefixes', diff('-c', 'diff.noprefix=true')],
    ['with mnemonic prefixes', diff('-c', 'diff.mnemonicPrefix=true')],
    ['with unquoted names', diff('-c', 'core.quotePath=false')],
    ['in a code fence', `Try this:\n\n\`\`\`diff\n${clean}\`\`\`\n\n- It should work.\n`],
    ['indented', clean.replace(/^/gm, '    ')],
    ['quoted', clean.replace(/^/gm, '> ').replace(/ +$/gm, '')],
    ['without trailing spaces', clean.replace(/[ \t]+$/gm, '')],
  ])('%s', async (...[, patch, warnings = []]) => {
    const { files } = await changeOf(repo, { kind: 'revisions', range: 'HEAD' });
    expect(await read(patch)).toMatchObject({ files, warnings });
  });

  test('trimmed of its last blank line', async () => {
    const { files, warnings } = await read(clean.slice(0, clean.indexOf('diff --git "a/')).trimEnd());
    expect([linesOf(files.at(-1)), warnings]).toEqual([
      [' a', '-b', '+c'],
      [expect.stringContaining('lacks its last lines')],
    ]);
  });

  test('a mail gives its message, masked', async () => {
    expect((await read(mail)).message).toBe(
      'Brew thé rather than café, in a subject so long that the mail has to fold it\n\n- Uses [REDACTED:github-token]',
    );
  });

  test('cut or damaged anywhere, it is read or refused with a cause', async () => {
    const lines = mail.split('\n');
    const property = fc.asyncProperty(fc.nat(lines.length), fc.nat(9), fc.string(), async (at, count, text) => {
      const outcome = await read(lines.toSpliced(at, count, text).join('\n')).then(
        () => 'read',
        (error) => error.code,
      );
      expect(['read', 'malformed-diff']).toContain(outcome);
    });
    await fc.assert(property, { seed: 2, numRuns: 300 });
  });
});

test.each([
  ['--- old/src/a.c\t2024-01-02 03:04:05 +0000\n+++ new/src/a.c\t2024-01-02 03:04:06 +0000\n', 'modified src/a.c'],
  ['--- src/a.c.orig    2024-01-02 03:04:05\n+++ src/a.c    2024-01-02 03:04:06\n', 'modified src/a.c'],
  ['Index: a/b.c\n=====\n--- a/b.c\t(revision 4)\n+++ a/b.c\t(working copy)\n', 'modified a/b.c'],
  ['--- .\\src\\a.c\n+++ .\\src\\a.c\n', 'modified src/a.c'],
  [`--- ${nowhere.path('a.c')}\n+++ ${nowhere.path('a.c')}\n`, 'modified a.c'],
  ['--- old/a.c\t1970-01-01 00:00:00 +0000\n+++ new/a.c\t2024-01-02 03:04:06 +0000\n', 'added a.c'],
  ['--- /dev/null\n+++ b/a.c\n', 'added a.c'],
  [
    'diff --git a/a b/b\ncopy from a\ncopy to b\nold mode 100644\nnew mode 100755\n--- a/a\n+++ b/b\n',
    'copied a b 100755',
  ],
  ['--- a/../a.c\n+++ b/../a.c\n', 'modified ../a.c (lies outside the workspace)'],
  ['--- C:\\a.c\n+++ C:\\a.c\n', 'modified C:/a.c (lies outside the workspace)'],
  ['--- a/x/../.env\n+++ b/x/../.env\n', 'modified .env (may hold secrets)'],
  ['--- .env\n+++ copy\n', 'modified copy (may hold secrets)'],
  ['--- a/yarn.lock\n+++ b/yarn.lock\n', 'modified yarn.lock (is a lock file)'],
])('the header %j', async (header, summary) => expect(summaryOf(await read(header + HUNK))).toEqual([summary]));

test('a hunk without context keeps its place', async () => {
  const { files } = await read(`${NAMES}@@ -3,0 +4 @@\n+a\n@@ -7 +7,0 @@\n-b\n`);
  expect(files[0].hunks.map(({ lines }) => lines)).toEqual([
    [{ kind: 'added', text: 'a', oldLine: 4, newLine: 4 }],
    [{ kind: 'removed', text: 'b', oldLine: 7, newLine: 8 }],
  ]);
});

test('lines are masked and stubbed, with help from the file on disk', async () => {
  const patch = `${NAMES}@@ -5 +5,3 @@\n ${keyBody(4)[3]}\n+${githubToken()}\n+${'x'.repeat(6000)}\n`;
  const [file] = (await read(patch, Scratch.folder({ x: privateKey() }))).files;
  expect(linesOf(file)).toEqual([
    ' [REDACTED:private-key]',
    '+[REDACTED:github-token]',
    '+"[OMITTED: a line of 6000 characters]"',
  ]);
  expect(file.masks).toEqual([
    { line: 5, kind: 'private-key' },
    { line: 6, kind: 'github-token' },
  ]);
});

test.each([
  ['\nhello\n', 'Line 2 of the patch starts no unified diff'],
  [HUNK, 'Line 1 of the patch starts a hunk that follows neither'],
  [NAMES, 'Line 2 of the patch names a file, but no hunk follows'],
  [`${NAMES}@@ ... @@\n-a\n`, 'Line 3 of the patch is not a hunk header'],
  [`${NAMES}@@ -1,9 +1,9 @@\n-a\n+b\n`, 'Line 3 of the patch starts a hunk that has fewer lines'],
  [`${NAMES}@@ -1,2 +1,2 @@\n-a\nwrapped\n`, 'Line 5 of the patch should go on with the hunk from line 3'],
  [`${NAMES}${HUNK}+c\n`, 'Line 6 of the patch is one more than the hunk header on line 3 counts'],
  ['diff --cc x\n', 'Line 1 of the patch starts the combined diff of a merge'],
  [Uint8Array.of(31, 139, 8, 0, 0), 'The patch is binary data'],
])('%j is malformed', (patch, message) =>
  expect(read(patch)).rejects.toMatchObject({ code: 'malformed-diff', message: expect.stringContaining(message) }),
);

test.each(['', ' \r\n', utf16('')])('%j is empty', (patch) =>
  expect(read(patch)).rejects.toMatchObject({ code: 'empty-diff' }),
);
