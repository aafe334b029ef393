import { Scratch, SHOP } from '@germane/test-kit';
import { failure, open } from './support.js';

const outline = async (files, options = {}) => (await open(Scratch.folder(files))).outline(options);

test("a file's outline is its signatures", async () => {
  expect((await outline(SHOP, { path: 'src/cart.ts' })).text).toBe(
    'src/cart.ts\n3 export class Cart {\n4   prices: number[] = [];\n6   total(): number {',
  );
});

test("a document's outline is its headings", async () => {
  const text = ['# Shop', '## Prices'].map((heading) => `${heading}\n\n${'Some words.\n'.repeat(40)}`).join('\n');
  expect((await outline({ 'a.md': text }, { path: 'a.md' })).text).toMatch(/^a\.md\n1 # Shop\n\d+ ## Prices$/);
});

test('a small budget keeps what other files use, and counts the rest', async () => {
  const { text, tokens, omitted } = await outline(SHOP, { budget: 26 });
  expect([text, omitted]).toEqual(['src/tax.ts\n2 export function vat(net: number): number {', 3]);
  expect(tokens).toBeLessThanOrEqual(26);
});

test('a missing path is refused', () =>
  expect(outline(SHOP, { path: 'lib' })).rejects.toMatchObject(failure('file-not-found', 'lib')));
