import { until } from '../editor/window.js';
import { block, click, openTab, phase, press, proposedDiff, SHOP, thread } from './shop.js';

export const CHANGED = SHOP['src/tax.ts'].replace('0.2', '20');
export const FINDING = {
  file: 'src/tax.ts',
  line: 3,
  severity: 'high',
  title: 'The rate is a hundred times too high',
  reason: 'A percentage is used as a **factor**.',
};
export const reply = (text, ...findings) => `${text}\n\n\`\`\`json\n${JSON.stringify({ findings })}\n\`\`\``;

export async function startReview(window, ...choices) {
  await window.start('germane.review');
  for (const choice of choices) await window.pick(choice);
}

export function review(fixture) {
  const { shop, tax, journey } = fixture;
  const card = (window, title) => window.panel.locator('#panel-answer .finding', { hasText: title });

  journey('findings follow their lines through a fix, and each leads to its own code', async (window) => {
    const helpers = 'def half(n):\n    return n / 3\n\n\ndef twice(n):\n    return n * 3\n';
    const file = shop.write({ 'helpers.py': helpers }).path('helpers.py');
    const [first, second] = [2, 6].map((line) => ({ ...FINDING, file: 'helpers.py', line, title: `Wrong on ${line}` }));
    await window.script(
      reply('Two **serious** faults.', first, second),
      block('helpers.py', '    return n / 3', `${'    check(n)\n'.repeat(7)}    return n / 2`),
      block('helpers.py', '    return n * 3', '    return n * 2'),
      reply('One is left.', { ...second, line: 13 }),
    );
    await startReview(window, 'Uncommitted work', 'Bugs');
    await card(window, first.title).locator('strong', { hasText: 'factor' }).waitFor();
    await card(window, first.title).getByRole('button', { name: 'Fix' }).click();
    await proposedDiff(window).waitFor();
    expect(await window.prompt(2)).toMatch(/lines 1-2 are selected[\s\S]*Wrong on 2/);
    await click(window, 'Accept Change');

    await card(window, first.title).getByText('Line changed since the review').waitFor();
    await thread(window, `Line changed since the review: ${first.title}`).waitFor();
    await card(window, second.title).getByRole('link', { name: 'helpers.py:13' }).click();
    await window.cursorIsAt('helpers.py:13');
    expect(await window.page.locator('.comments-panel').count()).toBe(0);
    await thread(window, second.title).locator('strong', { hasText: 'factor' }).waitFor();
    await thread(window, second.title).getByRole('button', { name: 'Fix', exact: true }).click();
    expect(await window.prompt(3)).toMatch(/lines 12-13 are selected[\s\S]*Wrong on 6/);
    await proposedDiff(window).waitFor();
    await click(window, 'Reject Change');

    // The fix is not saved.
    await press(window, 'Send again');
    expect(await window.prompt(4)).toContain('return n / 2');
    await window.panel.getByText('One is left.').waitFor();
    await window.select(file, 13);
    await thread(window, first.title).waitFor({ state: 'detached' });
  });

  journey('a switch sends nothing, and neither a double click nor a failure costs the answer', async (window) => {
    shop.write({ 'src/tax.ts': CHANGED }).git('add', '-A');
    await window.script(reply('Fine.'), reply('Still fine.'), reply('Sent once.', FINDING), {
      text: 'Hm',
      error: 'No',
    });
    await startReview(window, 'Staged changes', 'Security');
    await phase(window, 'done');
    await openTab(window, /Diff/);
    await window.panel.getByText('return net * 20;').waitFor();
    await openTab(window, /Context/);
    await window.panel.locator('section[data-source=references]').getByRole('switch').click();
    await phase(window, 'ready');
    await window.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await window.panel.getByRole('button', { name: 'Copy prompt' }).click();
    expect(await until(() => window.page.evaluate(() => navigator.clipboard.readText()))).toContain('net * 20');
    expect(await window.prompts()).toHaveLength(1);

    await press(window, 'Send');
    await window.panel.getByText('Still fine.').waitFor();
    expect((await window.prompts()).map((prompt) => prompt.includes('return net + vat(net)'))).toEqual([true, false]);
    await window.panel.getByRole('button', { name: 'Send again' }).dblclick({ delay: 50 });
    await card(window, FINDING.title).waitFor();
    await press(window, 'Send again');
    await phase(window, 'failed');
    expect(await window.panel.locator('.answer').textContent()).toMatch(/previous attempt.*Sent once.*hundred times/);
  });

  journey("a past commit's finding is at its line of today, and a model's markup does nothing", async (window) => {
    const markup = '<b id="made">bold</b> ![picture](https://example.invalid/p.png) [link](command:germane.showOutput)';
    shop.commit({ 'src/tax.ts': CHANGED }, 'Raise the rate');
    try {
      shop.write({ 'src/tax.ts': `// One.\n// Two.\n${CHANGED}` });
      await window.hasText(tax, `// One.\n// Two.\n${CHANGED}`);
      await window.script(reply(markup, { ...FINDING, reason: markup }));
      await startReview(window, 'A commit', 'Raise the rate', 'Full review');
      await window.panel.getByRole('link', { name: 'tax.ts:5' }).click();
      await window.cursorIsAt('src/tax.ts:5');
      expect(await window.prompt(1)).not.toContain('// One.');
      expect(await window.panel.locator('#made, img, a[href^="command:"]').count()).toBe(0);
      expect(await window.panel.locator('meta[http-equiv]').getAttribute('content')).toMatch(/^default-src 'none';/);
      const body = thread(window, FINDING.title).locator('.comment-body');
      expect(await body.textContent()).toContain('<b id="made">bold</b>');
      expect(await body.locator('b, img, [data-href^="command:"]').count()).toBe(0);
    } finally {
      shop.git('reset', '-q', '--hard', 'HEAD~');
    }
    await startReview(window, 'This branch against its base');
    await window.picker.getByPlaceholder('base branch').fill('HEAD');
    await window.pick('as typed');
    await window.pick('Style');
    await phase(window, 'failed');
    expect(await window.panel.locator('header').textContent()).toMatch(/Changes since HEAD.*no changes/i);
  });
}
