import { callTool } from './agent-mode.js';
import { enginePids } from './restarts.js';

export function indexing({ shop, cart, journey }) {
  journey(
    'follows the files in the background, and can be cancelled, rebuilt, optimised and inspected',
    async (window) => {
      await window.statusSays('4 files are indexed');
      shop.write({ 'new.py': 'def fresh(): pass\n' });
      await window.statusSays('5 files are indexed');
      await window.run('germane.pauseIndex');
      await window.statusSays('paused');
      await window.start('germane.rebuildIndex');
      await window.notice('The index is rebuilt: 5 files').waitFor();
      await window.start('germane.optimizeIndex');
      await window.notice('The index is optimised').waitFor();
      await window.select(cart);
      await window.status.click();
      await window.pick('Inspect the index');
      await window.picker.getByText('5 files', { exact: true }).waitFor();
      expect(await window.picker.textContent()).toContain('Search by meaning is switched off');
    },
  );

  journey('a setting applies without a restart, and a wrong one is named', async (window) => {
    const search = () => callTool(window, 'germane_search', { query: 'vat' });
    const engines = enginePids(window);
    await window.set('germane.context.maxTokens', -1, 2);
    await expect(search()).rejects.toThrow('context.maxTokens is -1');
    await window.set('germane.context.maxTokens', undefined, 2);
    expect(await search()).toContain('export function vat');
    expect(enginePids(window)).toEqual(engines);
  });
}
