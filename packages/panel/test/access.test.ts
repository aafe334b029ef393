import { expect } from '@jest/globals';
import axe from 'axe-core';
import { browserTest, openPanel } from './browser.js';
import { item, pack, review } from './requests.js';

const TABS = ['Analysis', 'Context', 'Diff'];
const THEMES = ['dark-2026', 'light-2026', 'dark-modern', 'light-modern', 'high-contrast', 'high-contrast-light'];

browserTest('axe finds no fault in any tab, in any default theme', async () => {
  const { page, role } = await openPanel(review(), { reducedMotion: 'reduce' });
  await page.evaluate(axe.source);
  const faults = [];
  for (const tab of TABS) {
    await role('tab', tab).click();
    if (tab === 'Diff') await page.locator('.changed').first().waitFor();
    for (const theme of THEMES) {
      const { violations, passes } = await page.evaluate(
        ([name, options]) => {
          document.documentElement.dataset.theme = name;
          return window.axe.run(options);
        },
        [theme, { preload: false, ...(theme !== THEMES[0] && { runOnly: ['color-contrast'] }) }],
      );
      expect(passes.find(({ id }) => id === 'color-contrast').nodes.length).toBeGreaterThan(20);
      for (const { id, nodes } of violations) {
        faults.push(...nodes.map(({ target, any }) => `${tab}, ${theme}: ${id} at ${target} ${any[0]?.message ?? ''}`));
      }
    }
  }
  expect(faults).toEqual([]);
});

browserTest('nothing overflows a side column', async () => {
  const long = 'long'.repeat(40);
  const packs = [pack({ items: [item('diff', `${long}/${long}.ts`, 1, 9, 123_456, long)], warnings: [long] })];
  const answer = `${long}\n\n\`\`\`\n${long}\n\`\`\`\n\n${'|a'.repeat(30)}\n${'|-'.repeat(30)}`;
  const { page, role } = await openPanel(review({ title: long, model: long, answer, packs }), { width: 300 });
  for (const tab of TABS) {
    await role('tab', tab).click();
    const spills = await page
      .locator('html, .top, .tabs, [role=tabpanel]')
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id || box.className),
      );
    expect([tab, spills]).toEqual([tab, []]);
  }
});

browserTest('the progress line stands still for those who ask for less motion', async () => {
  const { page } = await openPanel(review({ phase: { kind: 'streaming' } }), { reducedMotion: 'no-preference' });
  const moving = () => page.evaluate(() => document.getAnimations().length);
  expect(await moving()).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toBe(0);
});
