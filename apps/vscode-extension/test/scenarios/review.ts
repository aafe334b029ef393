import { until } from '../editor/window.js';
import { block, phase, proposedDiff, SHOP } from './shop.js';

const CHANGED = SHOP['src/tax.ts'].replace('0.2', '20');
const FINDING = {
  file: 'src/tax.ts',
  line: 3,
  severity: 'high',
  title: 'The rate is a hundred times too high',
  reason: 'A percentage is used as a factor.',
};
const reply = (text, ...findings) => `${text}\n\n\`\`\`json\n${JSON.stringify({ findings })}\n\`\`\``;

export function review(fixture) {
  const { shop, tax } = fixture;
  const tab = (name) => fixture.window.panel.getByRole('tab', { name }).click();
  const cursor = () =>
    fixture.window.inHost(({ vscode }) => {
      const { document, selection } = vscode.window.activeTextEditor ?? {};
      return document && `${vscode.workspace.asRelativePath(document.uri)}:${selection.start.line + 1}`;
    });
  async function start(...choices) {
    await fixture.window.page.keyboard.press('F1');
    await fixture.window.picker.locator('.quick-input-box input').fill('>Germane: Review Changes');
    for (const choice of ['Germane: Review Changes', ...choices]) await fixture.window.pick(choice);
  }
  afterEach(() => fixture.window.start('germane.clearFindings'));

  test('shows analysis, context and diff, and its findings lead to the code and to a fix', async () => {
    const { window } = fixture;
    shop.write({ 'src/tax.ts': CHANGED });
    await window.script(
      reply('One **serious** fault.', FINDING),
      block('src/tax.ts', '  return net * 20;', '  return net / 5;'),
    );
    await start('Uncommitted work', 'Bugs');
    await phase(window, 'done');
    expect((await window.prompts())[0]).toMatch(/vat\(net\)[\s\S]*net \* 20/);
    await tab(/Diff/);
    await window.panel.getByText('return net * 20;').waitFor();
    await tab(/Context/);
    await window.panel.getByRole('switch').first().waitFor();
    await tab(/Analysis/);
    await window.panel.getByRole('link', { name: 'tax.ts:3' }).click();
    await until(async () => (await cursor()) === 'src/tax.ts:3');

    const annotation = window.page.locator('.review-widget', { hasText: FINDING.title });
    await annotation.getByText(FINDING.reason).waitFor();
    await annotation.getByRole('button', { name: 'Fix', exact: true }).click();
    await proposedDiff(window).waitFor();
    expect((await window.prompts())[1]).toContain(FINDING.reason);
    expect(await window.panel.locator('h1').textContent()).toBe('Uncommitted work');
  });

  test('a finding in a past commit follows its line to where it is now', async () => {
    const { window } = fixture;
    shop.commit({ 'src/tax.ts': CHANGED }, 'Raise the rate');
    try {
      shop.write({ 'src/tax.ts': `// One.\n// Two.\n${CHANGED}` });
      // A document that an earlier test opened keeps its old text until the editor's watcher reports.
      await until(async () => (await window.textOf(tax)).startsWith('// One.'));
      await window.script(reply('A fault.', FINDING));
      await start('A commit', 'Raise the rate', 'Full review');
      await window.panel.getByRole('link', { name: 'tax.ts:3' }).click();
      await until(async () => (await cursor()) === 'src/tax.ts:5');
      expect((await window.prompts())[0]).not.toContain('// One.');
    } finally {
      shop.git('reset', '-q', '--hard', 'HEAD~');
    }
  });

  test('a switch recomputes the prompt without sending it, and the prompt can be copied', async () => {
    const { window } = fixture;
    shop.write({ 'src/tax.ts': CHANGED }).git('add', '-A');
    await window.script(reply('Fine.'), reply('Still fine.'));
    await start('Staged changes', 'Security');
    await phase(window, 'done');
    await tab(/Context/);
    await window.panel.locator('section[data-source=references]').getByRole('switch').click();
    await phase(window, 'ready');
    await window.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await window.panel.getByRole('button', { name: 'Copy prompt' }).click();
    const copied = await until(() => window.page.evaluate(() => navigator.clipboard.readText()));
    expect(copied).toContain('net * 20');
    expect(await window.prompts()).toHaveLength(1);

    await window.panel.getByRole('button', { name: 'Send', exact: true }).click();
    await window.panel.getByText('Still fine.').waitFor();
    expect((await window.prompts()).map((prompt) => prompt.includes('return net + vat(net)'))).toEqual([true, false]);
  });

  test("a model's markup stays text", async () => {
    const { window } = fixture;
    shop.write({ 'src/tax.ts': CHANGED });
    const markup = '<b id="made">bold</b> ![picture](https://example.invalid/p.png) [link](command:germane.showOutput)';
    await window.script(reply(markup, { ...FINDING, reason: markup }));
    await start('Uncommitted work', 'Full review');
    await phase(window, 'done');
    expect(await window.panel.locator('#made, img, a[href^="command:"]').count()).toBe(0);
    expect(await window.panel.locator('meta[http-equiv]').getAttribute('content')).toMatch(/^default-src 'none';/);
    await window.select(tax);
    const body = window.page.locator('.review-widget .comment-body');
    expect(await body.textContent()).toBe(markup);
    expect(await body.locator('a, img').count()).toBe(0);
  });

  test('a branch with no changes says so', async () => {
    const { window } = fixture;
    await start('This branch against its base');
    await window.picker.getByPlaceholder('base branch').fill('HEAD');
    await window.pick('as typed');
    await window.pick('Style');
    await phase(window, 'failed');
    expect(await window.panel.locator('header').textContent()).toMatch(/Changes since HEAD.*no changes/i);
  });
}
