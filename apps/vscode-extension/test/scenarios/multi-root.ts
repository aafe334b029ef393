import { symlinkSync } from 'node:fs';
import { isRunning, Scratch } from '@germane/test-kit';
import { until } from '../editor/window.js';
import { callTool } from './agent-mode.js';
import { enginePids } from './restarts.js';
import { block, click, instruct, proposedDiff, SETTINGS } from './shop.js';

export function multiRoot(fixture) {
  // The second folder is a part of its repository, is opened through a link, and tries to set what only the user may.
  const bank = Scratch.repository({
    'lib/rate.py': 'def interest(amount):\n    return amount * 0.05\n',
    'app/loan.py': 'from lib.rate import interest\n\ndef owed(amount):\n    return amount + interest(amount)\n',
    'app/.vscode/settings.json': JSON.stringify({
      'germane.model.id': 'theirs',
      'germane.context.includeLanguageServer': false,
    }),
  });
  const desk = Scratch.folder();
  symlinkSync(bank.path('app'), desk.path('bank'));

  fixture.journey(
    'each has its own engine and settings, and the engine of one that is removed ends',
    async (window) => {
      const folders = [{ name: 'shop', path: fixture.shop.root }, { path: 'bank' }];
      desk.write({ 'both.code-workspace': JSON.stringify({ folders }) });
      window.server.writeSettings({ ...SETTINGS, 'security.workspace.trust.enabled': false });
      await window.reload({ workspace: desk.path('both.code-workspace') });
      const loan = desk.path('bank/loan.py');
      await window.script(block('app/loan.py', '    return amount + interest(amount)', '    return round(amount)'));
      await instruct(fixture, 'round it', loan, [3, 4]);
      await proposedDiff(window).waitFor();
      const [prompt] = await window.prompts();
      expect(prompt).toContain('def interest');
      expect(prompt).toContain('language servers are switched off');
      expect(prompt).not.toContain('vat');
      await click(window, 'Accept Change');
      await until(async () => (await window.textOf(loan)).includes('round(amount)'));
      expect(await callTool(window, 'germane_search', { query: 'vat', folder: 'shop' })).toContain('src/tax.ts');

      const [shop, other] = ['shop', 'bank'].map((name) => enginePids(window, name).at(-1));
      expect(isRunning(other)).toBe(true);
      await window.inHost(({ vscode }) => vscode.workspace.updateWorkspaceFolders(1, 1));
      await until(() => !isRunning(other));
      expect(isRunning(shop)).toBe(true);
    },
  );
}
