import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { serverEnvironment } from '@germane/test-kit';
import { until } from '../editor/window.js';
import { instruct, phase } from './shop.js';

export function servers(fixture, hasPyright) {
  const { shop, journey } = fixture;

  journey("a quick fix sends the editor's own diagnostics and hovers, which the context gains too", async (window) => {
    const file = shop
      .write({ 'src/wrong.ts': 'const names = ["a"];\nexport const n: number = names.join();\n' })
      .path('src/wrong.ts');
    await window.script('It is a string.');
    await window.select(file, 2);
    await until(() =>
      window.inHost(({ vscode }, path) => vscode.languages.getDiagnostics(vscode.Uri.file(path)).length, file),
    );
    await window.inHost(({ vscode }, path) => {
      globalThis.linter = vscode.languages.createDiagnosticCollection();
      globalThis.linter.set(vscode.Uri.file(path), [
        new vscode.Diagnostic(new vscode.Range(1, 25, 1, 30), 'Only a linter says this'),
      ]);
      vscode.window.activeTextEditor.selection = new vscode.Selection(1, 13, 1, 13);
    }, file);
    await window.page.locator('.squiggly-error').nth(1).waitFor();
    await window.page.keyboard.press('Control+.');
    await window.page.locator('.action-widget').getByText('Fix with Germane').click({ force: true });
    const prompt = await window.prompt(1);
    expect(prompt).toContain("src/wrong.ts:2:14: error 2322: Type 'string' is not assignable to type 'number'");
    expect(prompt).toContain('Only a linter says this');
    expect(prompt).toContain('Array<string>.join(separator?: string');
    await phase(window, 'done');

    // The context is painted while a server has yet to answer.
    await window.inHost(({ vscode }) => {
      const answered = new Promise((resolve) => Object.assign(globalThis, { answer: resolve }));
      globalThis.slow = vscode.languages.registerHoverProvider('typescript', { provideHover: () => answered });
    });
    await window.select(file, 2, 2);
    await window.start('germane.edit');
    await window.picker.locator('.quick-input-box input').fill('/fix');
    await window.picker.getByRole('button', { name: 'Show the context first' }).click();
    await window.panel.locator('[data-preliminary] section[data-source=selection]').waitFor();
    await window.inHost(() => void [globalThis.answer(), globalThis.slow.dispose(), globalThis.linter.dispose()]);
    await phase(window, 'ready');
    expect(await window.panel.locator('section[data-source=types]').textContent()).toContain('the hover of');
  });

  (hasPyright ? journey : test.skip)('where the editor has no Python server, pyright answers', async (window) => {
    const folders = serverEnvironment.PATH.split(delimiter);
    const script = realpathSync(folders.map((folder) => join(folder, 'pyright-langserver')).find(existsSync));
    await window.set('germane.servers.pyright', [process.execPath, script, '--stdio']);
    const file = shop
      .write({ 'album.py': 'from photo import shrink_photo\n\nshrink_photo("a", 1)\n' })
      .path('album.py');
    await window.script('It lacks a height.');
    await instruct(fixture, '/fix', file, [3, 3]);
    expect(await window.prompt(1)).toMatch(/album\.py:3:1: error .*Argument missing for parameter "height"/);
    await phase(window, 'done');
  });
}
