import { readFileSync } from 'node:fs';
import { block, click, instruct, proposedDiff, ROUNDED, ROUNDING, SHOP, thread } from './shop.js';

const COMMENT = block('src/cart.ts', 'export class Cart {', '/** Cents. */\nexport class Cart {');

export function proposals(fixture) {
  const { shop, cart, tax, journey } = fixture;
  const closed = (window) => proposedDiff(window).waitFor({ state: 'detached' });

  journey('sees unsaved text, keeps what is typed while the diff waits, and is one step to undo', async (window) => {
    await window.script(ROUNDING + COMMENT);
    await window.select(tax);
    await window.insert(tax, '/** Not saved yet. */\nexport function vat(net: string): number;\n');
    await instruct(fixture, 'round the total');
    await proposedDiff(window).getByText('round').waitFor();
    expect(await window.textOf(cart)).toBe(SHOP['src/cart.ts']);
    expect(await window.prompts()).toEqual([expect.stringMatching(/vat\(net: string\)[\s\S]*round the total/)]);

    await window.insert(cart, '// Typed meanwhile.\n');
    await proposedDiff(window).getByText('import').click();
    await window.page.keyboard.press('Control+Enter');
    await closed(window);
    const accepted = ROUNDED.replace('export class', '/** Cents. */\nexport class');
    expect(await window.textOf(cart)).toBe(`// Typed meanwhile.\n${accepted}`);
    await window.page.keyboard.press('Control+Z');
    await window.hasText(cart, `// Typed meanwhile.\n${SHOP['src/cart.ts']}`);
  });

  journey("shows the model's note, takes a hunk at a time, and is refined", async (window) => {
    const flooring = ROUNDING.replace('Math.round', 'Math.floor');
    const elided = block('src/cart.ts', 'export class Cart {', '// ... existing code\nexport class Cart {');
    await window.script(`It rounds **once**.\n\n${ROUNDING}${COMMENT}`, flooring + elided);
    await instruct(fixture, 'round it');
    await thread(window, 'Change 1 of 2').locator('strong', { hasText: 'once' }).waitFor();
    expect(await window.page.locator('.comments-panel').count()).toBe(0);
    await thread(window, 'Change 1 of 2').getByRole('button', { name: 'Reject Hunk' }).click();
    await proposedDiff(window).getByText('Cents').waitFor({ state: 'detached' });

    await click(window, 'Refine Change');
    await window.enter('What should be different', 'round down instead');
    expect(await window.prompt(2)).toMatch(
      /round down instead[\s\S]*- round it[\s\S]*Math\.round[\s\S]*src\/cart\.ts:3/,
    );
    await window.notice('leaves code out').getByRole('button', { name: 'Show Anyway' }).click();
    await proposedDiff(window).getByText('floor').waitFor();
    await thread(window, 'Change 2 of 2').getByRole('button', { name: 'Accept Hunk' }).click();
    await window.hasText(cart, ROUNDED.replace('Math.round', 'Math.floor'));
    await thread(window, 'Change 1 of 2').waitFor({ state: 'detached' });
    await proposedDiff(window).getByText('existing').click();
    await window.page.keyboard.press('Control+Shift+Backspace');
    await closed(window);
    expect(await window.textOf(cart)).not.toContain('existing');
  });

  journey('takes several files one by one or by the keys, and keeps a BOM and CRLF', async (window) => {
    const stored = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const file = shop.write({ 'src/é [1].py': stored('a = "😀"\nb = 2\n') }).path('src/é [1].py');
    const others = block('src/é [1].py', 'a = "😀"', 'a = "😀!"\nc = 3') + block('test/new.py', '', 'check()');
    const diffs = window.page.locator('.multiDiffEditor');
    await window.script(others, ROUNDING + COMMENT + others);
    await instruct(fixture, '/test', file, [1, 2]);
    await thread(window, 'Change 1 of 2').waitFor();
    await window.page.keyboard.press('Control+Backspace');
    await diffs.waitFor({ state: 'detached' });

    await instruct(fixture, '/test', file, [1, 2]);
    await thread(window, 'Change 1 of 4').getByRole('button', { name: 'Reject File' }).click();
    await thread(window, 'Change 1 of 2').waitFor();
    await window.page.keyboard.press('Control+Enter');
    await diffs.waitFor({ state: 'detached' });
    await window.run('workbench.action.files.saveAll');
    expect(readFileSync(file, 'utf8')).toBe(stored('a = "😀!"\nc = 3\nb = 2\n'));
    expect(readFileSync(shop.path('test/new.py'), 'utf8')).toBe('check()\n');
    expect(await window.textOf(cart)).toBe(SHOP['src/cart.ts']);
  });
}
