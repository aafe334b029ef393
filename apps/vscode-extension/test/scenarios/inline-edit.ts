import { chmodSync } from 'node:fs';
import { block, click, instruct, openTab, phase, press, proposedDiff, ROUNDING, SHOP, typedText } from './shop.js';

export function inlineEdit(fixture) {
  const { shop, cart, journey } = fixture;

  journey('a cursor means its symbol, and typed text comes back after Escape and Reject', async (window) => {
    await window.script(ROUNDING);
    await window.select(cart, 8);
    await window.run('editor.action.insertCursorAbove');
    await window.page.keyboard.press('Control+Alt+K');
    await window.notice('uses only the first').waitFor();
    await window.picker.locator('.quick-input-box input').fill('/do');
    await window.picker.getByText('/explain').waitFor({ state: 'hidden' });
    await window.page.keyboard.press('Escape');
    await window.picker.waitFor({ state: 'hidden' });
    await window.start('germane.edit');
    await window.picker.getByText('src/cart.ts:8').waitFor();
    expect(await typedText(window)).toBe('/do');
    await window.page.keyboard.press('Enter');
    await proposedDiff(window).waitFor();
    expect(await window.prompt(1)).toMatch(/lines 6-9 are selected[\s\S]*Document this code/);

    await click(window, 'Reject Change');
    await proposedDiff(window).waitFor({ state: 'detached' });
    // The extension host learns of the active editor later than the page shows it.
    await window.cursorIsAt('src/cart.ts:8');
    await window.start('germane.edit');
    await window.picker.waitFor();
    expect([await typedText(window), await window.textOf(cart)]).toEqual(['/doc', SHOP['src/cart.ts']]);
  });

  journey("Retry, the panel's switches and Send follow the selected code, until it is gone", async (window) => {
    const mismatch = block('src/cart.ts', 'no such line();', 'other();');
    await window.script({ error: 'Monthly quota exceeded' }, mismatch, 'Nothing calls `cart.ts:16`. Are you sure?');
    await instruct(fixture, 'delete this function');
    const retry = window.notice('The quota for Scripted is used up').getByRole('button', { name: 'Retry' });
    await retry.waitFor();
    await window.insert(cart, '// Above.\n'.repeat(8));
    await retry.click();
    expect(await window.prompt(2)).toContain('lines 14-17 are selected');

    await window.notice('no such line').getByRole('button', { name: 'Show Details' }).click();
    await openTab(window, /Context/);
    await window.insert(cart, '// More.\n');
    await window.panel.locator('section[data-source=definitions]').getByRole('switch').click();
    await window.panel.getByText('src/cart.ts:15-18').waitFor();
    await phase(window, 'ready');
    await press(window, 'Send');
    expect(await window.prompt(3)).toContain('lines 15-18 are selected');

    // A reply with no edits is an answer, whose citations follow their lines too.
    await phase(window, 'done');
    await window.insert(cart, '// Still more.\n');
    await window.panel.getByRole('link', { name: 'cart.ts:16', exact: true }).click();
    await window.cursorIsAt('src/cart.ts:17');

    await window.select(cart, 16, 19);
    await window.run('deleteLeft');
    await press(window, 'Send again');
    await window.panel.getByText('is no longer there').waitFor();
    expect(await window.panel.getByText('Are you sure?').count()).toBe(1);
    expect(await window.prompts()).toHaveLength(3);
  });

  journey("a read-only file and a library's can be explained, and the first cannot be edited", async (window) => {
    shop.write({ '.gitignore': 'node_modules\n', 'node_modules/pad/index.js': 'exports.pad = (text) => text;\n' });
    const file = shop.write({ 'locked.py': 'rate = 0.2\n' }).path('locked.py');
    chmodSync(file, 0o444);
    await window.script('It is the **rate**.', 'It pads.');
    await instruct(fixture, 'double it', file, [1, 1]);
    await window.notice('locked.py is read-only').waitFor();
    await instruct(fixture, '/explain', file, [1, 1]);
    await window.panel.locator('strong', { hasText: 'rate' }).waitFor();
    await instruct(fixture, '/explain', shop.path('node_modules/pad/index.js'), [1, 1]);
    await window.panel.getByText('It pads.').waitFor();
    expect(await window.prompts()).toEqual(['rate = 0.2', 'exports.pad'].map((part) => expect.stringContaining(part)));
    shop.remove('node_modules');
  });
}
