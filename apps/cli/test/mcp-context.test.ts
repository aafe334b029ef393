import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch } from '@germane/test-kit';
import { user } from './support.js';

const outside = Scratch.folder().write({ 'private.ts': 'export const diary = 1;\n' });
const shop = Scratch.repository(`
  --- tax.ts
  export function vat(net: number): number {
    const rate = 0.2;
    return net * rate;
  }
  --- cart.ts
  import { vat } from './tax';
  export class Cart {
    maxItems = Number(process.env.MAX_ITEMS);
    // vat is added last
    total(net: number): number {
      return net + vat(net);
    }
  }
  --- legacy.py
  def vat(net):
      return net // 5

  due = vat(40)
  --- docs/flags.md
  Use --max-items to limit a cart.
  --- cart.test.ts
  const max_items = 3;
  --- .env
  TOKEN=hunter2hunter2
`);
symlinkSync(join(outside.root, 'private.ts'), join(shop.root, 'link.ts'));
const call = await user(shop, { settings: { 'context.includeLanguageServer': false } }).agent(['--text']);
const text = async (tool, input) => (await call(tool, { ...input, again: true })).content[0].text;

test('one call reads a name, a symbol of a file, and a range that runs past the end', async () => {
  expect((await text('context', { read: ['Cart.total', 'legacy.py#vat', 'tax.ts:3-99'] })).split('\n')).toEqual([
    'cart.ts',
    '5   total(net: number): number {',
    '     return net + vat(net);',
    '   }',
    'legacy.py',
    '1 def vat(net):',
    '     return net // 5',
    'tax.ts',
    '3   return net * rate;',
    ' }',
  ]);
});

test('a wrong guess costs a line, and the rest is still read', async () => {
  const reply = await text('context', { read: ['Cart.totl', 'src/none.ts', 'tax.ts:50-60', 'tax.ts'] });
  expect(reply).toMatch(/Did you mean.*total.*\nsrc\/none\.ts does not exist.*\nNo such lines: tax\.ts has 4 lines/);
  expect(reply).toContain('const rate');
});

test('neither a secret file nor one outside the workspace is read or searched', async () => {
  const read = ['.env', 'link.ts', join(outside.root, 'private.ts'), 'tax.ts'];
  const reply = await text('context', { read, find: ['TOKEN=.*', 'diary'] });
  expect(reply).toContain('const rate');
  expect(reply).not.toMatch(/hunter2|const diary/);
});

test('a text is found in each of its spellings, and tests are only named', async () => {
  const reply = await text('context', { find: ['max-items', 'min-items'] });
  expect(reply).toContain('docs/flags.md\n1 Use --max-items');
  expect(reply).toContain('cart.ts\n2 export class Cart {\n3   maxItems = Number(process.env.MAX_ITEMS);\n…\n');
  expect(reply.split('\n').slice(-3)).toEqual([
    'Shown above is every indexed line outside tests with "max-items".',
    'In tests: cart.test.ts:1.',
    'No indexed line holds "min-items".',
  ]);
});

test('a text may be a regular expression or not, and be sought in some files only', async () => {
  const reply = await text('context', { find: ['^due\\b', 'vat(', 'Cart'], in: '*.py' });
  expect(reply).toMatch(/^legacy\.py\n1 def vat\(net\):\n.*\n4 due = vat\(40\)\n/s);
  expect(reply).toContain('No indexed line in *.py holds "Cart".');
  expect(reply).not.toContain('.ts');
});

test('a task brings every line with a name of code that it mentions', async () => {
  const reply = await text('context', { task: 'Make --max-items a well-known setting' });
  expect(reply).toContain('every indexed line outside tests with "max-items".');
  expect(reply).not.toContain('"well-known"');
});

test('with a task, a match brings the code that it calls, and what was read is not repeated', async () => {
  const reply = await text('context', { task: 'How is a total worked out?', find: ['total'], read: ['Cart.total'] });
  expect(reply).toContain('const rate = 0.2');
  expect(reply.match(/return net \+ vat/g)).toHaveLength(1);
});

test('matches that have no room are named, and the reply stays on one page', async () => {
  const files = Array.from({ length: 30 }, (_, i) => [`f${i}.py`, `retry_limit = "${'word '.repeat(30)}"\n`.repeat(4)]);
  const crowded = await user(Scratch.folder().write(Object.fromEntries(files))).agent(['--text']);
  const reply = (await crowded('context', { find: ['retryLimit'] })).content[0].text;
  expect(reply).toMatch(/\n"retryLimit" is also at f\d+\.py:1,2,3,4, .*and in \d+ more files\.$/);
  expect(reply).not.toMatch(/Shown above|Page 1/);
});

test('a review also finds texts, after its diff', async () => {
  const diff = '--- a/tax.ts\n+++ b/tax.ts\n@@ -2 +2 @@\n-  const rate = 0.2;\n+  const rate = 0.25;\n';
  const reply = await text('review', { diff, description: 'Raise the tax', find: ['// 5'] });
  expect(reply).toMatch(/\+2 {3}const rate = 0\.25;.*return net \/\/ 5.*every indexed line with "\/\/ 5"\.$/s);
});

test("a patch's line does not pass for the work tree's line of that number", async () => {
  const diff = '--- a/tax.ts\n+++ b/tax.ts\n@@ -2 +2 @@\n-  const rate = 0.2;\n+  const share = 1;\n';
  const reply = await text('review', { diff, find: ['rate = 0.2'] });
  expect(reply.split('## Found in the work tree')[1]).toContain('2   const rate = 0.2;');
});

test('a small budget is one page too', async () => {
  const reply = await text('context', { task: 'How is a total worked out?', find: ['vat'], budget: 120 });
  expect(reply).toContain('"vat" is also at');
  expect(reply).not.toContain('Page 1');
});

test('callers through an interface say so where nothing else implements it', async () => {
  const stores = Scratch.repository(`
    --- store.ts
    export interface Reader { load(): string }
    export interface Writer { save(): void }
    export class Disk implements Reader, Writer {
      load() { return ''; }
      save() {}
    }
    export class Cloud implements Writer {
      save() {}
    }
    export class Tape {
      load() { return ''; }
    }
    export function copy(from: Reader, to: Writer) {
      from.load();
      to.save();
    }
  `);
  const ask = await user(stores, { settings: { 'context.includeLanguageServer': false } }).agent(['--text']);
  const reply = (await ask('symbol', { query: 'callers', names: ['Disk.load', 'Disk.save'] })).content[0].text;
  expect(reply).toContain('(possible, through Writer.save)');
  expect(reply.match(/^Outside tests.*/gm)).toEqual([
    'Outside tests, only Disk.load is known to implement Reader.load. By name alone, so might Tape.load.',
  ]);
});

test('a call that asks for nothing is an error', async () => {
  expect(await call('context', {})).toMatchObject({ isError: true });
});

test('a list of callers ends with the lines that grep would add', async () => {
  const reply = await text('symbol', { query: 'callers', name: 'vat', in: 'tax.ts' });
  expect(reply).toContain('"vat" is otherwise only on 1 line of comments and tests, and here:\ncart.ts\n1 import');
  expect(reply).toContain('legacy.py\n1 [vat] def vat(net):\n4 [due] due = vat(40)');
});
