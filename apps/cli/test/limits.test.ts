import { Scratch } from '@germane/test-kit';
import { promptOf, SHOP, user } from './support.js';

const MEGABYTE = 1024 * 1024;
const someone = user(Scratch.repository(SHOP));
const tinyChanges = (count) =>
  Array.from({ length: count }, (_, i) => `--- a/${i}\n+++ b/${i}\n@@ -1 +1 @@\n-a\n+b\n`).join('');

test.each([
  ['a patch of too many files', () => tinyChanges(20_001), ['review', '--diff', '-'], 'the limit is 20,000'],
  [
    'a patch of too many bytes',
    () => Buffer.alloc(33 * MEGABYTE, '+a\n'),
    ['review', '--diff', '-'],
    'larger than 32 MB',
  ],
  ['input without an end', () => '', ['ask', 'why?', '--log', '/dev/zero'], 'larger than 128 MB'],
  ['a name as long as a page', () => '', ['symbol', 'definition', 'a'.repeat(2001)], 'more than 2000 characters'],
])('%s is refused, with the limit', async (_, input, args, words) => {
  const { stderr, status } = await someone.pipe(input(), ...args);
  expect([stderr, status > 0]).toEqual([expect.stringContaining(words), true]);
});

test('an agent is told the limit of a query, and an error that quotes much is cut', async () => {
  const call = await someone.agent();
  expect((await call('search', { query: 'a'.repeat(200_001) })).content[0].text).toContain(
    'more than 200000 characters',
  );
  const { isError, content } = await call('context', { task: 'explain', target: 'a'.repeat(100_000) });
  expect([isError, content[0].text.length < 5000]).toEqual([true, true]);
});

test('a log of any length keeps its first and last lines', async () => {
  const log = `Error: first\n${'a'.repeat(3 * MEGABYTE)}\nError: last\n`;
  expect((await someone.pipe(log, 'ask', 'why?', '--log', '-')).stdout).toMatch(/Error: first.*Error: last/s);
});

test('bulk is named and left out, and deep nesting is read', async () => {
  const image = {
    cell_type: 'code',
    source: ['plot(vat)'],
    outputs: [{ data: { 'image/png': 'QUJD'.repeat(MEGABYTE / 2) } }],
  };
  const scratch = Scratch.repository(SHOP).write({
    'big.ts': '// filler\n'.repeat(MEGABYTE / 8),
    'wide.ts': `export const a = 1;\nexport const data = '${'QUJD'.repeat(35_000)}';\nexport const b = 2;\n`,
    'plot.ipynb': JSON.stringify({ cells: [image] }),
    'yarn.lock': 'QUJD\n'.repeat(1000),
    'deep.ts': `export const deep = ${'[\n'.repeat(5000)}${']\n'.repeat(5000)}`,
    [`${'d/'.repeat(300)}far.ts`]: 'export const faraway = 1;\n',
  });
  const prompt = promptOf(await user(scratch).json('review'));
  for (const words of [
    'larger than 1 MB',
    'OMITTED: a line of',
    'plot(vat)',
    'is a lock file',
    'const deep',
    'faraway',
  ])
    expect(prompt).toContain(words);
  expect(prompt).not.toContain('QUJD');
});

test('a glob that would take for ever to match is not tried', async () => {
  const scratch = Scratch.folder(SHOP).write({
    '.editorconfig': `[${'{a,b}'.repeat(40)}]\nindent_size = 2\n[{1..99999999}]\nindent_size = 3\n`,
    '.gitignore': `${'*a'.repeat(30)}b\n`,
    'lib/.germaneignore': `${'*a'.repeat(30)}b\n`,
    [`lib/${'a'.repeat(100)}.ts`]: 'export const a = 1;\n',
  });
  expect(await user(scratch).run('edit', 'tax.ts', 'round it')).toMatchObject({ status: 0 });
  expect((await user(scratch).run('doctor', 'lib')).stdout).toContain('has a rule with too many wildcards');
});
