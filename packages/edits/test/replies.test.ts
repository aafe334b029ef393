import iconv from 'iconv-lite';
import { block, checkApplied, checkRefused, edit, FENCE, indented } from './support.js';

const FILES = { 'src/a.ts': 'one\ntwo\nthree\n' };
const CHANGED = { 'src/a.ts': 'one\n2\nthree\n' };
const BLOCK = block('two', '2');
const EDIT = `src/a.ts\n${BLOCK}\n`;
const DRAFT = edit('src/a.ts', 'one', 'draft');

test.each([
  'src/a.ts',
  './src/a.ts',
  'src\\a.ts',
  'src/a.ts:',
  'src/a.ts:2',
  'src/a.ts:12-20',
  'src/a.ts#L2-L3',
  '`src/a.ts` (lines 2-3)',
  '**src/a.ts**',
  '**`src/a.ts`**:',
  '### src/a.ts',
  '## 1. `src/a.ts`',
  '- src/a.ts',
  'File: src/a.ts',
  '**File:** `src/a.ts`',
  '**File: src/a.ts**',
  '### 📄 Path: "src/a.ts"',
  '[src/a.ts](https://example.com/a)',
  '<file path="src/a.ts">',
  'In `src/a.ts`, change `list.length` and see README.md:',
  'Update src/a.ts.',
  '### src/a.ts\n\nA number is shorter.\n',
  `src/a.ts\n${FENCE}ts`,
  `${FENCE}ts\nsrc/a.ts`,
  `${FENCE}ts\n// src/a.ts`,
  `${FENCE}ts src/a.ts`,
  `${FENCE}ts:src/a.ts`,
  `${FENCE}src/a.ts`,
  `${FENCE}ts title="src/a.ts"`,
])('a block is for the file in %j', (heading) =>
  checkApplied(FILES, `Sure.\n\n${heading}\n${BLOCK}\n${heading.includes(FENCE) ? FENCE : ''}\nDone.`, CHANGED),
);

test.each([
  'Makefile',
  'é x.ts',
  'my docs/a b.md',
  'pkg/__init__.py',
  '__init__.py',
  'app/(site)/[id]/page.tsx',
  '.gitignore',
  'run',
])('a file may be named %s', (path) => checkApplied({ [path]: 'two\n' }, `${path}\n${BLOCK}`, { [path]: '2\n' }));

test.each([
  ['CRLF', EDIT.replaceAll('\n', '\r\n')],
  ['lone CRs', EDIT.replaceAll('\n', '\r')],
  ['a BOM', `\uFEFF${EDIT}`],
  ['UTF-8 bytes', Buffer.from(`\uFEFF${EDIT}`)],
  ['UTF-16 bytes', iconv.encode(`\uFEFF${EDIT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16 bytes without a BOM', iconv.encode(EDIT, 'utf16be')],
  ['five marker characters', EDIT.replace(/([<=>])\1{6}/g, '$1$1$1$1$1')],
  ['markers of unequal widths', EDIT.replace('<', '<<<').replace('==', '=')],
  ['spaces after markers', EDIT.replace(/(SEARCH|=|REPLACE)\n/g, '$1  \n')],
  ['every line padded', EDIT.replaceAll('\n', '  \n')],
  ['a long fence around all', `\`\`${FENCE}\n${FENCE}ts\n${EDIT}${FENCE}\n\`\`${FENCE}`],
  ['a tilde fence', `~~~ts\n${EDIT}~~~`],
  ['a fence around each half', edit('src/a.ts', `${FENCE}ts\ntwo\n${FENCE}`, `${FENCE}ts\n2\n${FENCE}`)],
  ['blank lines around each half', edit('src/a.ts', '\ntwo\n', '\n2\n')],
  ['a list around it', `1. Change it:\n\n${indented(`${FENCE}\n${EDIT}${FENCE}`, '   ')}\n2. Run the tests.`],
  ['the block said twice', `${EDIT}\nTo sum up:\n${EDIT}`],
  ['a draft in <think>', `<think>\n${DRAFT}</think>\n${EDIT}`],
  ['a draft in <thinking>', `<thinking>Say:\n${DRAFT}No.</thinking>${EDIT}`],
  ['a draft in <reasoning> after it', `${EDIT}<reasoning>\n${DRAFT}</reasoning>`],
  ['a draft before a lone closing tag', `Let me see.\n${DRAFT}</think>\n\n${EDIT}`],
  ['an unfinished draft', `<think>\nb.ts\n${FENCE}\n<<<<<<< SEARCH\none\n</think>\n${EDIT}`],
  ['a diff as a draft', `<think>\n--- a/b\n+++ b/b\n@@ -1,9 +1,9 @@\n-a\n</think>\n${EDIT}`],
  ['a tag in a draft', `<think>\n${edit('b.ts', '</think>', 'x')}${DRAFT}</think>\n${EDIT}`],
  ['a tag in an example', `${EDIT}Say the input is:\n${FENCE}\nhello</think>\n<think>\n${FENCE}`],
  ['a tag in inline code', `${EDIT}It now splits \`a</think>b\`.`],
  ['a second closing tag', `Hm.\n</think>\n${EDIT}It cuts at </think>`],
  ['prose about tags', `${EDIT}It leaves \`</think>\` and the <thinking> tag alone.`],
])('a reply is read with %s', (_, reply) => checkApplied(FILES, reply, CHANGED));

test('a path holds for the blocks that follow it', () =>
  checkApplied(
    { ...FILES, 'b.ts': 'one\n' },
    `${EDIT}\nThen, as in \`b.ts\`:\n${block('three', '3')}\n${edit('b.ts', 'one', '1')}${block('1', '1\n1.5')}`,
    { 'src/a.ts': 'one\n2\n3\n', 'b.ts': '1\n1.5\n' },
  ));

test('a block that names no file is for the default path', () =>
  checkApplied(FILES, `Use \`Number.parse\` here:\n${BLOCK}`, CHANGED, { defaultPath: 'src/a.ts' }));

test.each([
  ['on its own line', 'new/b.ts'],
  ['in a sentence', 'Create `new/b.ts` for it:'],
])('an empty SEARCH makes a file named %s', (_, heading) =>
  checkApplied(FILES, `${EDIT}${heading}\n${block('', 'b\n\nc')}`, { ...CHANGED, 'new/b.ts': 'b\n\nc\n' }),
);

test.each([
  ['an underline', 'a.rst', 'Title\n=======\ntext', 'Name\n=======\nwords'],
  ['an underline at the end', 'a.md', 'Title\n=======', '# Title'],
  ['an overline', 'a.rst', '=======\nTitle\n=======', 'Title'],
  ['a new underline', 'a.md', '# Title', 'Title\n======='],
  ['a shorter underline', 'a.py', 'Notes\n=====', 'Usage\n====='],
  ['a conflict', 'a.ts', '<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic', 'both'],
  ['fences', 'a.md', `${FENCE}js\nold\n${FENCE}`, `${FENCE}ts\nnew\n${FENCE}`],
  ['a block', 'a.md', `Write:\n${block('a', 'b')}`, `Reply:\n${block('c', 'd')}`],
  ['a diff', 'a.patch', '--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b', '--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+c'],
  ['reasoning tags', 'a.xml', '<think>\nold\n</think>', '</think>\n<reasoning>'],
])("a file's own text may hold %s", (_, path, old, fresh) =>
  checkApplied({ [path]: `top\n${old}\nend\n` }, `${FENCE}\n${edit(path, old, fresh)}${FENCE}`, {
    [path]: `top\n${fresh}\nend\n`,
  }),
);

test.each(
  [
    ['is empty', ' \n'],
    ['is not text', Buffer.from([1, 0, 0, 0, 2, 0, 0])],
    ['has no edits', `Try this:\n${FENCE}ts\ntwo\n${FENCE}`],
    ['has edits only inside its reasoning', `<think>\n${EDIT}</think>\nNo change is needed.`],
    ['may or may not make the edits before it drafts', `${DRAFT}It cuts at </think>\n${EDIT}`],
    ['is cut off inside its reasoning', `<think>\n${EDIT}`],
    ['line 8 has no >>>>>>> REPLACE', `${EDIT}src/a.ts\n<<<<<<< SEARCH\none\n=======\n1`],
    ['line 2 has no >>>>>>> REPLACE', `src/a.ts\n<<<<<<< SEARCH\none\n=======\n1\n${EDIT}`],
    ['is cut off at the start of an edit', `${EDIT}src/a.ts\n<<<<<<< SEA`],
    ['is cut off at the start of an edit', `${EDIT}b.ts\n${FENCE}ts\n`],
    ['belongs to no whole block', `${EDIT}one\n=======\n1\n>>>>>>> REPLACE`],
    ['has no =======', 'src/a.ts\n<<<<<<< SEARCH\none\n>>>>>>> REPLACE'],
    ['more than one =======', edit('src/a.ts', 'two', '2\n=======')],
    ['Edit 1 names no file', BLOCK],
    ['leaves every file as it is', edit('src/a.ts', 'two', 'two')],
    ['creates a file that already exists', edit('src/a.ts', '', 'new')],
    ['is for a file that does not exist', edit('src/b.ts', 'two', '2')],
    ['is larger than 10 MB', 'x'.repeat(11 * 2 ** 20)],
    ['has more than 2000 edits', EDIT.repeat(2001)],
  ].map(([words, reply]) => ({ words, reply })),
)('a reply is refused: $words', ({ words, reply }) => checkRefused(FILES, reply, words));

test('a SEARCH that fails after its underline is not taken to end there', () =>
  checkRefused({ 'a.md': 'Title\n=======\ntext\n' }, edit('a.md', 'Title\n=======\ntypo', 'new'), 'more than one'));

test('a block that fits two files that its prose mentions is refused', () =>
  checkRefused({ ...FILES, 'b.ts': 'two\n' }, `Like b.ts, src/a.ts needs:\n${BLOCK}`, 'fits b.ts and src/a.ts'));

test.each([
  ['length', 'length limit'],
  ['filtered', 'content filter'],
  ['broken', 'broke off'],
])('a reply that finished as %s is refused', (finish, words) => checkRefused(FILES, EDIT, words, { finish }));

test('a name in a sentence makes no file, unless the sentence says so', () =>
  checkApplied(
    {},
    `Tests for \`Array.from\` and/or Node.js:\n${block('', 'x')}`,
    { 'a.ts': 'x\n' },
    { defaultPath: 'a.ts' },
  ));

test('no-break spaces from a web page indent as spaces', () =>
  checkApplied(FILES, edit('src/a.ts', 'two', 'two\n\u00A0 2\u00A0'), { 'src/a.ts': 'one\ntwo\n  2\u00A0\nthree\n' }));

test('a list of files is no heading for a block that names its own in a sentence', async () => {
  const reply = `Changed:\n- src/a.ts\n- b.ts\n\nFirst, in src/a.ts:\n${BLOCK}`;
  const { warnings } = await checkApplied({ ...FILES, 'b.ts': 'b\n' }, reply, { ...CHANGED, 'b.ts': 'b\n' });
  expect(warnings).toEqual([expect.stringContaining('does not fit b.ts')]);
});
