import { writeFileSync } from 'node:fs';
import { until } from '../editor/window.js';
import { phase } from './shop.js';

export function chat(fixture) {
  const { shop, tax, journey } = fixture;
  const answer = (text) => fixture.window.page.locator('.interactive-response', { hasText: text });
  const answered = async (words) => {
    await answer(words).getByText('Inspect context').waitFor();
    return (await fixture.window.prompts()).at(-1);
  };
  const say = (words, files = []) =>
    fixture.window.inHost(
      ({ vscode }, [query, paths]) => {
        const attachFiles = paths.map((path) => vscode.Uri.file(path));
        void vscode.commands.executeCommand('workbench.action.chat.open', { query, attachFiles, mode: 'ask' });
      },
      [`@germane ${words}`, files],
    );

  journey(
    'a turn has the canvas, attachments, knowledge and earlier turns, but no answer that was retried',
    async (window) => {
      const handbook = `${window.server.home}/handbook.md`;
      writeFileSync(handbook, '# Refunds\n\nA refund returns the tax within thirty days.\n');
      shop.write({ 'notes.txt': 'Deliveries go out on Tuesdays.\n' });
      await window.run('workbench.view.extension.germane');
      await window.select(shop.path('photo.py'), 1, 2);
      await window.run('germane.pin');
      await window.inHost(
        ({ vscode }, path) => vscode.commands.executeCommand('germane.learn', vscode.Uri.file(path)),
        handbook,
      );
      await window.row('1 passage').waitFor();
      await window.insert(shop.path('photo.py'), '# Photos.\n');
      await window.row('photo.py:2-3').waitFor();
      await window.select(tax);

      await window.script('A refund never returns tax.', 'Yes, in a month: see src/tax.ts:3.', 'It adds the tax.');
      await say('does a refund return the tax?', [shop.path('notes.txt'), shop.path('src')]);
      const first = await answered('never returns');
      for (const part of ['def shrink_photo', 'on Tuesdays', 'within thirty days']) expect(first).toContain(part);
      // A no-break space would make the warning break inside its words.
      expect(await answer('never returns').locator('blockquote').first().textContent()).toContain(
        'src was left out: only',
      );
      await answer('never returns').getByRole('button', { name: 'Retry' }).click();
      expect(await answered('in a month')).not.toContain('never returns');

      await window.insert(tax, '// Typed since.\n');
      await answer('in a month').getByText('src/tax.ts:3').click();
      await window.cursorIsAt('src/tax.ts:4');
      await answer('in a month')
        .getByText(/Used \d+ references/)
        .click();
      await answer('in a month').getByText('photo.py').waitFor();

      await window.select(shop.write({ '.env': 'MODE=hidden-mode\n' }).path('.env'));
      await say('and does a refund return the total?');
      const second = await answered('It adds the tax.');
      expect(second).toContain('Yes, in a month');
      expect(second).not.toMatch(/hidden-mode|never returns/);
    },
  );

  journey('the side view opens a request, unpins, and refreshes a document whose file has changed', async (window) => {
    writeFileSync(`${window.server.home}/handbook.md`, '# Returns\n\nA refund takes a week.\n');
    await window.run('workbench.view.extension.germane');
    await window.row('and does a refund').click();
    await phase(window, 'done');
    expect(await window.panel.locator('section[data-source=canvas]').textContent()).toContain('photo.py');
    for (const [row, name] of [
      ['photo.py:1-2', 'Remove'],
      ['file has changed', 'Refresh from File'],
      [/^Returns/, 'Remove'],
    ]) {
      await window.row(row).hover();
      await window.row(row).getByRole('button', { name }).click();
      await until(async () => (await window.row(row).count()) === 0);
    }
  });
}
