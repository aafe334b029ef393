import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '@germane/engine';
import { canHave, modelFolder, Scratch, scratchFolder } from '@germane/test-kit';
import { until } from '../editor/window.js';
import { callTool } from './agent-mode.js';
import { enginePids } from './restarts.js';
import { phase } from './shop.js';

export function indexing(fixture) {
  const { shop, cart } = fixture;
  const statusSays = (words) =>
    until(async () => (await fixture.window.status.getAttribute('aria-label')).includes(words));
  const promptFor = () => callTool(fixture.window, 'germane_context', { task: 'explain', target: 'src/cart.ts:6-9' });

  test('follows the files in the background, and can be cancelled, rebuilt, optimised and inspected', async () => {
    const { window } = fixture;
    await statusSays('4 files are indexed');
    shop.write({ 'new.py': 'def fresh(): pass\n' });
    await statusSays('5 files are indexed');
    await window.run('germane.pauseIndex');
    await statusSays('paused');
    await window.start('germane.rebuildIndex');
    await window.notice('The index is rebuilt: 5 files').waitFor();
    await window.start('germane.optimizeIndex');
    await window.notice('The index is optimised').waitFor();
    await window.select(cart);
    await window.status.click();
    await window.pick('Inspect the index');
    await window.picker.getByText('5 files', { exact: true }).waitFor();
    expect(await window.picker.textContent()).toContain('Search by meaning is switched off');
  });

  test('a setting applies without a restart, and a wrong one is named', async () => {
    const { window } = fixture;
    const engines = enginePids(window);
    await window.set('germane.context.maxTokens', 1234, 2);
    await window.select(cart, 6, 9);
    await window.start('germane.inspectSelection');
    await phase(window, 'ready');
    await window.panel.getByText('1,234').first().waitFor();
    await window.set('germane.context.maxTokens', -1, 2);
    await expect(promptFor()).rejects.toThrow('context.maxTokens is -1');
    await window.set('germane.context.maxTokens', undefined, 2);
    expect(await promptFor()).toContain('export function vat');
    expect(enginePids(window)).toEqual(engines);
  });

  test('the installed extension searches by meaning, with nothing from the checkout', async () => {
    const { window } = fixture;
    if (!(await canHave('the embedding model', fetchModel))) return;
    cpSync(modelFolder, join(window.server.env.GERMANE_HOME, 'cache/models'), { recursive: true });
    const search = () => callTool(window, 'germane_search', { query: 'resize image thumbnail' });
    expect(await search()).toBe('Nothing matches.');

    await window.start('germane.chooseEmbedder');
    await window.pick('The default model');
    await until(async () => (await search()).startsWith('photo.py'));
    const loaded = readFileSync(`/proc/${enginePids(window).at(-1)}/maps`, 'utf8').match(/\S+\.node$/gm);
    expect(loaded).toContainEqual(expect.stringContaining('better-sqlite3'));
    expect(loaded.filter((path) => !path.startsWith(window.server.home))).toEqual([]);
  });
}

/** Into the folder where tests keep models. */
async function fetchModel() {
  const home = scratchFolder();
  for (const folder of [modelFolder, join(home, 'cache')]) mkdirSync(folder, { recursive: true });
  symlinkSync(modelFolder, join(home, 'cache/models'));
  const env = { GERMANE_HOME: home, HF_ENDPOINT: process.env.HF_ENDPOINT };
  const engine = await Engine.open({ directory: Scratch.folder({ 'a.py': 'def a(): pass\n' }).root, env });
  const { warnings } = await engine.index().finally(() => engine.dispose());
  if (warnings.length > 0) throw new Error(warnings[0]);
}
