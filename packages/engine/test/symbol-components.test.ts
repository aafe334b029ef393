import { Scratch } from '@germane/test-kit';
import { open } from './support.js';

const SCRIPT = "import { vat } from './tax';\nconst due = vat(40);\n";

test.each([
  ['Cart.svelte', `<script>\n${SCRIPT}</script>\n`],
  ['Cart.vue', `<script setup>\n${SCRIPT}</script>\n`],
  ['Cart.astro', `---\n${SCRIPT}---\n`],
])('a use in the script of %s is found', async (path, text) => {
  const scratch = Scratch.folder({ 'tax.ts': 'export const vat = (net: number) => net / 5;\n', [path]: text });
  const answer = await (await open(scratch)).symbol({ query: 'references', name: 'vat', lsp: false });
  expect(JSON.stringify(answer)).toContain(`"path":"${path}","line":3`);
});
