import { basename } from 'node:path';
import { until } from '../editor/window.js';
import { enginePids } from './restarts.js';
import { inShop, instruct, phase, proposedDiff, ROUNDING } from './shop.js';

export function untrusted(server) {
  const fixture = inShop(server, { asksForTrust: true });
  // It would fail every request, if it were read.
  fixture.shop.commit({ '.vscode/settings.json': '{ "germane.context.maxTokens": 1 }' });

  test('nothing starts, and nothing is sent, until the user says so', async () => {
    const { window, shop } = fixture;
    const dialog = window.page.locator('.monaco-dialog-box', { hasText: 'Send code from this workspace' });
    await until(async () => (await window.status.getAttribute('aria-label')).includes('paused'));
    expect(enginePids(window, basename(shop.root))).toEqual([]);

    await window.script(ROUNDING);
    await instruct(fixture, '/fix');
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await phase(window, 'ready');
    expect(await window.prompts()).toEqual([]);

    await window.panel.getByRole('button', { name: 'Send', exact: true }).click();
    await dialog.getByRole('button', { name: 'Send' }).click();
    await proposedDiff(window).waitFor();
    expect((await window.prompts())[0]).toContain('export function vat');
  });

  test("an earlier window's request opens from the log, and trust starts the index", async () => {
    const { window } = fixture;
    await window.reload();
    await window.run('workbench.view.extension.germane');
    await window.page.locator('.sidebar .monaco-list-row', { hasText: 'Fix the problems' }).first().click();
    await window.panel.getByText('From the log').waitFor();
    await window.set('germane.context.maxTokens', undefined, 2);
    await window.start('workbench.trust.manage');
    await window.page
      .getByRole('button', { name: /^Trust\b/ })
      .first()
      .click();
    await until(async () => (await window.status.getAttribute('aria-label')).includes('files are indexed'));
  });
}
