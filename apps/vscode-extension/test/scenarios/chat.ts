import { until } from '../editor/window.js';
import { enginePids } from './restarts.js';
import { phase } from './shop.js';

export function chat(fixture) {
  const { shop, tax } = fixture;
  const answer = (text) => fixture.window.page.locator('.interactive-response', { hasText: text });
  const row = (text) => fixture.window.page.locator('.sidebar .monaco-list-row', { hasText: text });
  async function say(words, reply, files = []) {
    await fixture.window.script(reply);
    await fixture.window.inHost(
      ({ vscode }, [query, paths]) => {
        const attachFiles = paths.map((path) => vscode.Uri.file(path));
        void vscode.commands.executeCommand('workbench.action.chat.open', { query, attachFiles, mode: 'ask' });
      },
      [`@germane ${words}`, files],
    );
    await answer(reply).getByText('Inspect context').waitFor();
    return (await fixture.window.prompts()).at(-1);
  }

  test('a turn has the canvas, attachments, knowledge and a memory that outlasts the engine, and shows its references', async () => {
    const { window } = fixture;
    shop.write({ 'notes.txt': 'Deliveries go out on Tuesdays.\n' });
    const handbook = `${window.server.home}/handbook.md`;
    await window.inHost(
      ({ vscode }, path) =>
        vscode.workspace.fs.writeFile(
          vscode.Uri.file(path),
          Buffer.from('# Refunds\n\nA refund returns the tax within thirty days.\n'),
        ),
      handbook,
    );
    await window.run('workbench.view.extension.germane');
    await window.select(shop.path('photo.py'), 1, 2);
    await window.run('germane.pin');
    await window.inHost(
      ({ vscode }, path) => vscode.commands.executeCommand('germane.learn', vscode.Uri.file(path)),
      handbook,
    );
    await row('photo.py:1-2').waitFor();
    await row('1 passage').waitFor();
    await window.select(tax);

    const first = await say('does a refund return the tax?', 'Yes, in a month.', [shop.path('notes.txt')]);
    for (const part of ['def shrink_photo', 'on Tuesdays', 'within thirty days']) expect(first).toContain(part);
    await answer('in a month')
      .getByText(/Used \d+ references/)
      .click();
    await answer('in a month').getByText('photo.py').waitFor();

    await window.select(shop.write({ '.env': 'MODE=hidden-mode\n' }).path('.env'));
    process.kill(enginePids(window).at(-1), 'SIGKILL');
    const second = await say('and the total?', 'It adds the tax.');
    expect(second).toContain('Yes, in a month.');
    expect(second).not.toContain('hidden-mode');
  });

  test('the side view opens a logged request, and unpins', async () => {
    const { window } = fixture;
    await row('does a refund return the tax?').click();
    await phase(window, 'done');
    expect(await window.panel.locator('section[data-source=canvas]').textContent()).toContain('photo.py');
    await row('photo.py:1-2').hover();
    await row('photo.py:1-2').getByRole('button', { name: 'Remove' }).click();
    await until(async () => (await row('photo.py:1-2').count()) === 0);
  });
}
