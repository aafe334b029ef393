import { expect } from '@jest/globals';
import { browserTest, openPanel } from './browser.js';
import { pack, review } from './requests.js';

const inspect = (rest, options) => openPanel(review(rest), { tab: 'context', ...options });
const recompute = (choices) => ({ kind: 'recompute', choices });

browserTest('the inspector accounts for the budget, for each item and for each idle source', async () => {
  const { page, role, texts } = await inspect();
  expect(await texts('.legend li')).toEqual(['Diff 300', 'References 100', 'Overhead 100', 'Unused 1,500']);
  const widths = await page.locator('.bar li').evaluateAll((shares) => shares.map((one) => one.offsetWidth));
  expect(widths[3] / widths[0]).toBeCloseTo(5, 0);
  expect(await texts('.entry')).toEqual([
    'cart.ts:10-14 src modified full 300 tokens',
    'order.ts:4, 30-34 src calls total trimmed excerpt 100 tokens',
  ]);
  expect(await texts('[data-idle]')).toEqual([
    'Diagnostics Unavailable: language servers are switched off',
    'History Timed out',
    'Attachments Nothing was attached',
  ]);
  expect(await texts('.note')).toEqual(['The index is behind. Run germane index.']);
  await role('button', '300 dropped').click();
  expect(await page.locator('.entry[data-status=dropped]').count()).toBe(300);
  await role('button', 'Prompt text').click();
  expect(await texts('.message')).toEqual(['SYSTEM Review the change.', 'USER ## Diff src/cart.ts']);
});

browserTest('every control is reached by Tab, shows a ring, and works from the keyboard', async () => {
  const { page, role, posted } = await inspect();
  await role('tabpanel').focus();
  for (const [kind, name, ...keys] of [
    ['textbox', 'Budget', '8', 'k', 'Enter'],
    ['combobox', 'Policy', 'w'],
    ['button', 'Reset', 'Enter'],
    ['button', 'Copy prompt', 'Space'],
    ['button', 'Diff', 'Enter'],
    ['switch', 'Diff'],
    ['button', 'References'],
    ['switch', 'References', 'Space'],
    ['link', 'order.ts:4'],
    ['link', '30-34', 'Enter'],
  ]) {
    await page.keyboard.press('Tab');
    const ring = await role(kind, name).evaluate((one) => one.matches(':focus') && getComputedStyle(one).outlineStyle);
    expect([name, ring]).toEqual([name, 'solid']);
    for (const key of keys) await page.keyboard.press(key);
  }
  expect(await posted()).toEqual([
    recompute({ budget: 8000 }),
    recompute({ budget: 8000, policy: 'waterfall' }),
    recompute({}),
    { kind: 'copy', what: 'prompt', text: 'Review the change.\n\n## Diff\nsrc/cart.ts' },
    recompute({ without: ['references'] }),
    { kind: 'open', path: 'src/order.ts', startLine: 30, endLine: 34, inPrompt: true },
  ]);
});

browserTest('switches add up before the host replies, and keep their place and the focus when it does', async () => {
  const { page, role, posted, update, texts } = await inspect();
  const order = await texts('.source h2');
  await role('switch', 'References').press('Space');
  await role('switch', 'Diagnostics').press('Space');
  const without = ['references', 'diagnostics'];
  expect(await posted()).toEqual([recompute({ without: ['references'] }), recompute({ without })]);

  await update({ phase: { kind: 'gathering' }, choices: { without } });
  await update({ phase: { kind: 'ready' }, packs: [pack({ without })] });
  expect(await texts('[data-source=references]')).toEqual(['References Switched off']);
  expect(await texts('.source h2')).toEqual(order);
  await page.keyboard.press('Space');
  expect(await posted()).toEqual([recompute({ without: ['references'] })]);
});

browserTest('a budget that is no number is refused, and an empty one is automatic', async () => {
  const { role, posted, texts } = await inspect({ choices: { budget: 4000 } });
  const budget = role('textbox', 'Budget');
  await budget.fill('lots');
  await budget.press('Enter');
  expect(await texts('[role=alert]')).toEqual(['Give a number of tokens, such as 8000 or 8k.']);
  await budget.press('Escape');
  expect([await budget.inputValue(), await posted()]).toEqual(['4,000', []]);
  await budget.fill('');
  await budget.blur();
  expect(await posted()).toEqual([recompute({})]);
});

browserTest('each part of a review has its own prompt, and an estimate says so', async () => {
  const second = pack({ prompt: { tokens: 1234, exact: false, messages: [{ role: 'user', content: 'second' }] } });
  const { role, posted, texts, update } = await inspect({ packs: [pack(), second] });
  await role('radio', 'Part 2').check();
  await role('button', 'Copy prompt').click();
  expect(await texts('.total')).toEqual(['≈ 1,234 of 2,000 tokens, estimated']);
  expect(await posted()).toEqual([{ kind: 'copy', what: 'prompt', text: 'second' }]);
  await update({ packs: [pack()] });
  expect(await texts('.total')).toEqual(['500 of 2,000 tokens']);
});

browserTest('nothing changes a prompt that is being answered, or one from the log', async () => {
  const { page, role, posted, update, texts } = await inspect({ phase: { kind: 'streaming' } });
  await role('switch', 'Diff').press('Space');
  expect([await posted(), await role('textbox').isDisabled()]).toEqual([[], true]);
  await update({ phase: { kind: 'done' }, loggedAt: '2026-03-04T12:00:00Z' });
  expect(await page.locator('[role=switch], input, select, .actions').count()).toBe(0);
  expect(await texts('[role=status]')).toEqual([expect.stringMatching(/^From the log, .*2026/)]);
});
