import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../editor/window.js';
import { callTool } from './agent-mode.js';
import { enginePids } from './restarts.js';
import { phase } from './shop.js';

export async function reachHub() {
  const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
  const address = `${hub}/Xenova/all-MiniLM-L6-v2/resolve/main/config.json`;
  const { ok, status } = await fetch(address, { signal: AbortSignal.timeout(60_000) });
  if (!ok) throw new Error(`it answered ${status}`);
}

export function firstRun({ cart, journey }, hasHub) {
  journey('the walkthrough, the side view and the status menu lead to the four actions', async (window) => {
    const actions = /Edit the selection.*Show context for the selection.*Review changes.*Ask a question/s;
    await window.status.click();
    await window.picker.getByText('Get started').waitFor();
    expect(await window.picker.textContent()).toMatch(actions);
    await window.pick('Get started');
    await window.page.getByText('See what a model would be given').waitFor();
    await window.panel.getByText('The context, and why').waitFor();

    await window.run('workbench.action.closeAllEditors');
    await window.select(cart, 6, 9);
    await window.run('workbench.view.extension.germane');
    await window.row('Show context for the selection').click();
    await phase(window, 'ready');
    expect((await window.row('').allTextContents()).join()).toMatch(actions);
  });

  (hasHub ? journey : test.skip)(
    'the embedding model is downloaded, and runs with nothing from the checkout',
    async (window) => {
      const search = () => callTool(window, 'germane_search', { query: 'resize image thumbnail' });
      expect(existsSync(join(window.server.env.GERMANE_HOME, 'cache/models/Xenova'))).toBe(false);
      expect(await search()).toBe('Nothing matches.');

      await window.start('germane.chooseEmbedder');
      await window.pick('The default model');
      await until(async () => (await search()).startsWith('photo.py'));
      expect(existsSync(join(window.server.env.GERMANE_HOME, 'cache/models/Xenova'))).toBe(true);
      const loaded = readFileSync(`/proc/${enginePids(window).at(-1)}/maps`, 'utf8').match(/\S+\.node$/gm);
      expect(loaded).toContainEqual(expect.stringContaining('better-sqlite3'));
      expect(loaded.filter((path) => !path.startsWith(window.server.home))).toEqual([]);
      await window.set('germane.index.embedder', 'none');
    },
  );
}
