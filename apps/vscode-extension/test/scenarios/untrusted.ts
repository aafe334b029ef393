import { enginePids } from './restarts.js';
import { instruct, phase, press, proposedDiff, ROUNDING } from './shop.js';

export function untrusted(fixture) {
  fixture.journey('nothing starts, and nothing is sent, until the user says so', async (window) => {
    const dialog = window.page.locator('.monaco-dialog-box', { hasText: 'Send code from this workspace' });
    await window.statusSays('paused');
    expect(enginePids(window)).toEqual([]);

    await window.script(ROUNDING);
    await instruct(fixture, '/fix');
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await phase(window, 'ready');
    expect(await window.prompts()).toEqual([]);

    await press(window, 'Send');
    await dialog.getByRole('button', { name: 'Send' }).click();
    await proposedDiff(window).waitFor();
    expect((await window.prompts())[0]).toContain('export function vat');
  });
}

/** Trust starts the index. */
export async function trust({ window, shop }) {
  await window.set('germane.context.maxTokens', undefined, 2);
  shop.remove('.vscode');
  await window.start('workbench.trust.manage');
  await window.page
    .getByRole('button', { name: /^Trust\b/ })
    .first()
    .click();
  await window.statusSays('files are indexed');
  await window.run('workbench.action.closeAllEditors');
}
