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
    '6     return net + vat(net);',
    '7   }',
    'legacy.py',
    '1 def vat(net):',
    '2     return net // 5',
    'tax.ts',
    '3   return net * rate;',
    '4 }',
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

test('a text is found in each of its spellings, and tests are only counted', async () => {
  const reply = await text('context', { find: ['max-items', 'min-items'] });
  expect(reply).toMatch(/^## All 3 lines with "max-items"\ncart\.ts:3 .*docs\/flags\.md:1/s);
  expect(reply).toMatch(/In tests: cart\.test\.ts \(1\)\nNo line holds "min-items"\.$/);
});

test('a text may be a regular expression or not, and be sought in some files only', async () => {
  const reply = await text('context', { find: ['^due\\b', 'vat('], in: '*.py' });
  expect(reply).toMatch(/All 1 line with "\^due.*All 2 lines with "vat\("/s);
  expect(reply).not.toContain('.ts');
});

test('a task brings every line with a name of code that it mentions', async () => {
  const reply = await text('context', { task: 'Make --max-items a well-known setting' });
  expect(reply).toContain('All 3 lines with "max-items"');
  expect(reply).not.toContain('"well-known"');
});

test('a call that asks for nothing is an error', async () => {
  expect(await call('context', {})).toMatchObject({ isError: true });
});

test('a list of callers ends with the lines that grep would add', async () => {
  const reply = await text('symbol', { query: 'callers', name: 'vat', in: 'tax.ts' });
  expect(reply).toContain('"vat" is otherwise only on 1 line of comments and tests, and here:\ncart.ts\n1 import');
  expect(reply).toContain('legacy.py\n1 [vat] def vat(net):\n4 [due] due = vat(40)');
});
