import { expect } from '@jest/globals';
import { browserTest, openPanel } from './browser.js';
import { fileDiff, finding, hunk, review } from './requests.js';

browserTest('the width chooses between split and unified, until the user does', async () => {
  const { page, role, texts } = await openPanel(review(), { tab: 'diff', width: 1200 });
  await page.locator('.changed').first().waitFor();
  expect(await texts('.pair:has([data-kind=added])')).toEqual(['− return net * 1; + return net * vat;']);
  expect(await texts('.changed')).toEqual(['1', 'vat']);
  await page.setViewportSize({ width: 500, height: 800 });
  await page.locator('[data-layout=unified]').waitFor();
  expect([await page.locator('.line').count(), await page.locator('.pair').count()]).toEqual([5, 0]);
  await role('radio', 'Split').check();
  expect(await page.locator('.pair').count()).toBe(4);
});

browserTest('files without lines are listed for what they are', async () => {
  const { texts } = await openPanel(review(), { tab: 'diff' });
  expect(await texts('.file-head')).toEqual([
    'cart.ts src 2 findings +1 −1',
    'logo.png Not shown: the file is binary. added',
    'tax.ts src Renamed from src/vat.ts. No line changed. renamed',
    'run.sh Its mode changed from 100644 to 100755. No line changed.',
    '.env Not shown: the file may hold secrets.',
  ]);
});

browserTest('a finding stands under its line, or above the hunks if its line is in none', async () => {
  const { page, role, texts, posted } = await openPanel(review(), { tab: 'diff', width: 600 });
  await page.locator('.changed').first().waitFor();
  expect(await texts('.line:has(+ .finding)')).toEqual(['+ return net * vat;']);
  expect(await texts('.file > .finding h3')).toEqual(['Unclear name']);
  await role('link', 'Lines 10-13').click();
  expect(await posted()).toEqual([{ kind: 'open', path: 'src/cart.ts', startLine: 10, endLine: 13 }]);
});

browserTest(
  'a finding deep in a large, folded diff is brought into view, and only what is near is coloured',
  async () => {
    const lines = Array.from({ length: 5000 }, (_, n) => `+export const rate${n + 1} = ${n};`);
    const diff = ['a.ts', 'b.ts'].map((path) => fileDiff(path, { hunks: [hunk(1, ...lines)] }));
    const { page, role } = await openPanel(review({ diff, findings: [finding({ file: 'b.ts', line: 4321 })] }));
    await role('button', 'Show in diff').click();
    await page.locator('.pair:has(+ .finding:focus) .hljs-keyword').first().waitFor();
    const { y } = await page.locator('.finding:focus').boundingBox();
    expect(y > 100 && y < 700).toBe(true);
    expect(await page.locator('.pair').count()).toBe(10_000);
    expect(await page.locator('.pair:has(.hljs-keyword)').count()).toBeLessThan(600);
  },
);
