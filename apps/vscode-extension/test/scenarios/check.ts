import { until } from '../editor/window.js';
import { block, proposedDiff, SHOP } from './shop.js';

export function check(fixture) {
  const { shop, journey } = fixture;
  const problems = (window) =>
    window.inHost(({ vscode }) =>
      vscode.languages
        .getDiagnostics()
        .flatMap(([uri, all]) =>
          all
            .filter(({ source }) => source === 'Germane')
            .map(({ range }) => `${vscode.workspace.asRelativePath(uri)}:${range.start.line + 1}`),
        ),
    );
  const areAt = (window, ...places) => until(async () => `${await problems(window)}` === `${places}`);

  journey('a save shows what it breaks in Problems, with its cause and a fix', async (window) => {
    const [photo, album] = [shop.path('photo.py'), shop.path('album.py')];
    const calls = 'from photo import shrink_photo\n\n\ndef cover(picture):\n    return shrink_photo(picture, 8, 6)\n';
    shop.commit({ 'album.py': calls });
    try {
      await window.select(photo, 1, 1);
      await window.page.keyboard.insertText('def shrink_photo(picture, width, height, quality):\n');
      await window.run('workbench.action.files.save');
      await areAt(window, 'album.py:5');
      await window.run('germane.check.focus');
      await window.row('album.py:5').waitFor();

      await window.insert(album, '# Albums.\n');
      await areAt(window, 'album.py:6');
      await window.run('workbench.actions.view.problems');
      const marker = (text) => window.page.locator('.markers-panel .monaco-list-row', { hasText: text });
      await marker('The change that causes it').click();
      await window.cursorIsAt('photo.py:1');

      await window.script(block('album.py', '    return shrink_photo(picture, 8, 6)', '    return picture'));
      await window.row('album.py:6').click();
      await window.cursorIsAt('album.py:6');
      await window.page.locator('.squiggly-error').waitFor();
      await window.run('workbench.action.focusActiveEditorGroup');
      await window.page.keyboard.press('Control+.');
      await window.page.locator('.action-widget').getByText('Fix with Germane').click({ force: true });
      await proposedDiff(window).waitFor();
      expect(await window.prompts()).toEqual([expect.stringMatching(/Fix this problem: shrink_photo.*\nphoto\.py:1/)]);

      await window.set('germane.editor.checkOnSave', false, 2);
      await areAt(window);
      await window.set('germane.editor.checkOnSave', undefined, 2);
    } finally {
      shop.git('reset', '-q', '--hard', 'HEAD~');
    }
  });

  journey('a place that is only worth a look stays in the side view, until git undoes the change', async (window) => {
    shop.write({ 'src/tax.ts': SHOP['src/tax.ts'].replace('): number', '): string') });
    await window.run('germane.check');
    await window.row('cart.ts:8').waitFor();
    expect([await window.row('Nothing was found to break').count(), await problems(window)]).toEqual([1, []]);
    shop.git('reset', '-q', '--hard');
    await window.run('git.refresh');
    await window.row('There are no uncommitted changes').waitFor();
  });
}
