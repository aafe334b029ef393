import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../editor/window.js';
import { CHANGED, FINDING, reply, startReview } from './review.js';
import { block, click, instruct, openTab, phase, proposedDiff, ROUNDED, ROUNDING, thread } from './shop.js';

/** The ids of the engines that have served a folder, as the output channel names them. */
export const enginePids = (window, folder = '') =>
  [...window.output().matchAll(RegExp(`Process (\\d+) serves ${folder}`, 'g'))].map(([, id]) => Number(id));

export function restarts(fixture) {
  const { shop, cart, tax, journey } = fixture;

  journey('a request that loses its engine is made again, unasked unless it had reached the model', async (window) => {
    /** Resolves once another has taken its place. */
    const replaceEngine = async (end) => {
      const id = enginePids(window).at(-1);
      await end(id);
      await until(() => enginePids(window).at(-1) !== id);
    };
    const kill = (id) => process.kill(id, 'SIGKILL');
    await window.script({ text: 'src/cart', hangs: true }, ROUNDING);
    await window.insert(cart, '// Unsaved.', 11);
    process.kill(enginePids(window).at(-1), 'SIGSTOP');
    await instruct(fixture, 'round it');
    await window.notice('is working on').waitFor();
    await replaceEngine(kill);
    await window.prompt(1);

    await replaceEngine(kill);
    await window.notice('engine stopped').getByRole('button', { name: 'Retry' }).click();
    await proposedDiff(window).waitFor();
    expect(await window.prompts()).toHaveLength(2);

    await replaceEngine(() => window.run('germane.restart'));
    await click(window, 'Accept Change');
    await window.hasText(cart, `${ROUNDED}// Unsaved.`);
  });

  journey('a reload keeps the review, its findings and a waiting diff, and the log shows findings', async (window) => {
    const sessions = join(window.server.home, 'data/User/globalStorage/germane.germane/sessions');
    const saved = () => readdirSync(sessions).map((name) => readFileSync(join(sessions, name), 'utf8'));
    const comment = block('src/cart.ts', 'export class Cart {', '/** Cents. */\nexport class Cart {');
    shop.write({ 'src/tax.ts': CHANGED });
    await window.hasText(tax, CHANGED);
    await window.script(
      reply('An older review.', { ...FINDING, title: 'An older finding' }),
      reply('The last review.', FINDING),
      `A note.\n\n${ROUNDING}${comment}${block('test/new.py', '', 'check()')}`,
    );
    await window.select(cart);
    await startReview(window, 'Uncommitted work', 'Bugs');
    await window.panel.getByRole('button', { name: 'Send again' }).click();
    await window.panel.getByText(FINDING.title).waitFor();
    await instruct(fixture, 'round it');
    await thread(window, 'Change 1 of 3').getByRole('button', { name: 'Reject Hunk' }).click();
    await until(() => saved().some((text) => text.includes('Math.round') && !text.includes('"added":"/** Cents')));
    expect(saved().join()).not.toContain('this.prices.reduce');

    shop.write({ 'src/tax.ts': `// While it was closed.\n${CHANGED}` });
    await window.reload();
    await thread(window, 'A note.').waitFor();
    await window.page.locator('.statusbar').getByText('Accept').click();
    await window.hasText(shop.path('test/new.py'), 'check()\n');
    await window.hasText(cart, ROUNDED);
    await window.page.getByRole('tab', { name: 'Proposed by Germane' }).waitFor({ state: 'detached' });
    await window.page.locator('.tab[data-resource-name^="webview-germane.panel"]').click();
    await window.panel.getByText('The last review.').waitFor();
    await phase(window, 'done');
    await window.run('workbench.view.extension.germane');
    const reviews = window.row('uncommitted changes against');
    await reviews.first().click();
    await window.panel.locator('section[data-source=diff]').waitFor();
    await openTab(window, /Analysis/);
    await window.panel.getByRole('link', { name: 'tax.ts:4' }).click();
    await thread(window, FINDING.title).waitFor();

    await reviews.nth(1).click();
    await window.panel.getByText('From the log').waitFor();
    await openTab(window, /Analysis/);
    await window.panel.locator('.finding', { hasText: 'An older finding' }).waitFor();
    expect(await window.panel.locator('.answer').textContent()).not.toContain('"findings"');
  });
}
