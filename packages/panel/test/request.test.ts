import { expect } from '@jest/globals';
import { browserTest, openPanel } from './browser.js';
import { finding, review } from './requests.js';

const SELECTED = '[role=tab][aria-selected=true]';

browserTest('a review streams in, and ends with its findings, the worst first', async () => {
  const { page, tell, update, texts } = await openPanel(
    review({ phase: { kind: 'streaming' }, answer: '', findings: undefined }),
  );
  expect(await texts('.answer')).toEqual(['Waiting for the model…']);
  for (const text of ['It is **mos', 'tly** sound.\n```py\ndef f():']) await tell({ kind: 'text', id: 'first', text });
  await tell({ kind: 'text', id: 'superseded', text: 'late' });
  await page.locator('.hljs-keyword').waitFor();
  expect(await texts('.markdown :is(strong, pre)')).toEqual(['mostly', 'def f():']);

  await update({ phase: { kind: 'done' }, findings: review().findings });
  expect(await texts('.findings :is(h2, h3, [role=link])')).toEqual([
    ...['FINDINGS', 'Tax is added twice', 'cart.ts:12', 'Unclear name', 'cart.ts:90'],
    ...['NOT TIED TO A LINE', 'No test'],
  ]);
});

browserTest('each phase offers its one action, on a button that keeps the focus', async () => {
  const { page, update, posted, texts } = await openPanel(review());
  await page.getByRole('button', { name: 'Send again' }).focus();
  for (const [phase, label, kind] of [
    ['gathering', 'Stop', 'cancel'],
    ['no-model', 'Choose a model', 'choose-model'],
    ['ready', 'Send', 'send'],
    ['streaming', 'Stop', 'cancel'],
    ['cancelled', 'Retry', 'send'],
    ['failed', 'Retry', 'send'],
  ]) {
    await update({ phase: { kind: phase, message: 'The quota is spent.', remedy: 'Wait.' } });
    await page.keyboard.press('Enter');
    expect([await texts(':focus'), await posted()]).toEqual([[label], [{ kind }]]);
  }
  expect(await texts('[role=alert]')).toEqual(['The quota is spent. Wait.']);
});

browserTest('the controls of an analysis ask the host', async () => {
  const { role, posted } = await openPanel(review());
  await role('button', 'scripted').click();
  await role('link', 'the guide').click();
  await role('button', 'Copy code').first().click();
  await role('link', 'cart.ts:12').press('Enter');
  expect(await posted()).toEqual([
    { kind: 'choose-model' },
    { kind: 'open-link', url: 'https://example.com/vat' },
    { kind: 'copy', what: 'code', text: 'const due = total("a", 1); // gross\n' },
    { kind: 'open', path: 'src/cart.ts', startLine: 12, endLine: 12 },
  ]);
});

browserTest('arrows, Home and End move among the tabs, and Tab enters the panel', async () => {
  const { page, role, texts } = await openPanel(review());
  await role('tab', 'Analysis').focus();
  const walk = [];
  for (const key of ['ArrowLeft', 'ArrowRight', 'End', 'Home', 'ArrowRight']) {
    await page.keyboard.press(key);
    walk.push(...(await texts(`${SELECTED}:focus`)));
  }
  expect(walk).toEqual(['Diff 5', 'Analysis 3', 'Diff 5', 'Analysis 3', 'Context']);
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').getAttribute('id')).toBe('panel-context');
});

browserTest('a page that is loaded again returns to its tab, and a new request does not', async () => {
  const { page, role, tell, texts } = await openPanel(review());
  await role('tab', 'Diff').click();
  await page.reload();
  await tell({ kind: 'show', request: review() });
  await page.locator('main').waitFor();
  expect(await texts(SELECTED)).toEqual(['Diff 5']);
  await tell({ kind: 'show', request: review({ id: 'second' }) });
  expect(await texts(SELECTED)).toEqual(['Analysis 3']);
  await tell({ kind: 'show' });
  expect(await texts('h1')).toEqual(['No request yet']);
});

browserTest('an edit that came without a fence keeps its lines', async () => {
  const answer = 'a.py\n<<<<<<< SEARCH\ndef __init__():\n=======\n  pass\n>>>>>>> REPLACE\n';
  const { page } = await openPanel(review({ task: 'edit', answer, findings: undefined }), { tab: 'answer' });
  expect(await page.locator('.answer pre').textContent()).toBe(answer);
});

browserTest('a double click sends once, and does not stop what it sent', async () => {
  const { role, posted } = await openPanel(review());
  await role('button', 'Send again').dblclick();
  expect(await posted()).toEqual([{ kind: 'send' }]);
});

browserTest('only citations of files that the model was shown are links', async () => {
  const answer =
    'See cart.ts:12-13, `src/order.ts:4`, [this](src/order.ts#L30) and order.ts. Not `a(cart.ts)` or b.ts:3.';
  const { page, posted, texts } = await openPanel(review({ answer, findings: undefined }));
  expect(await texts('[role=link]')).toEqual(['cart.ts:12-13', 'src/order.ts:4', 'this', 'order.ts']);
  for (const link of await page.getByRole('link').all()) await link.click();
  expect(await posted()).toEqual([
    { kind: 'open', path: 'src/cart.ts', startLine: 12, endLine: 13 },
    { kind: 'open', path: 'src/order.ts', startLine: 4, endLine: 4 },
    { kind: 'open', path: 'src/order.ts', startLine: 30, endLine: 30 },
    { kind: 'open', path: 'src/order.ts' },
  ]);
});

browserTest("a finding's card has Markdown, its line as it is now, and Fix until that line changes", async () => {
  const findings = [
    finding({ reason: '**Twice** in __init__.', now: { index: 0, line: 19, hasChanged: false } }),
    finding({ line: 90, now: { index: 1, line: 97, hasChanged: true } }),
  ];
  const { role, posted, texts } = await openPanel(review({ findings }));
  expect(await texts('.finding:first-of-type :is(strong, code)')).toEqual(['Twice', '__init__']);
  expect((await texts('.finding .facts'))[1]).toBe('High cart.ts:97 src Line changed since the review');
  await role('link', 'cart.ts:19').click();
  await role('button', 'Fix').click();
  expect(await posted()).toEqual([
    { kind: 'open', path: 'src/cart.ts', startLine: 12, endLine: 12 },
    { kind: 'fix', index: 0 },
  ]);
});

browserTest('a follow-up waits for the answer, and its text outlasts the page', async () => {
  const earlier = [{ question: 'What is due?', answer: 'The total.' }];
  const request = review({
    task: 'ask',
    findings: undefined,
    earlier,
    canFollowUp: true,
    phase: { kind: 'streaming' },
  });
  const { page, role, tell, posted } = await openPanel(request, { tab: 'answer' });
  await role('textbox', 'Follow up').fill('And the tax?');
  await page.keyboard.press('Enter');
  expect(await posted()).toEqual([]);
  await page.reload();
  await tell({ kind: 'show', request: { ...request, phase: { kind: 'done' } } });
  await role('textbox', 'Follow up').press('Enter');
  expect(await posted()).toEqual([{ kind: 'ready' }, { kind: 'follow-up', text: 'And the tax?' }]);
  expect(await role('textbox', 'Follow up').inputValue()).toBe('');
});
