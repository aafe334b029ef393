import { chmodSync, readFileSync } from 'node:fs';
import { until } from '../editor/window.js';
import { block, click, instruct, phase, proposedDiff, ROUNDED, ROUNDING, SHOP } from './shop.js';

export function inlineEdit(fixture) {
  const { shop, cart, tax } = fixture;
  const hasText = (file, text) => until(async () => (await fixture.window.textOf(file)) === text);
  const closed = () => proposedDiff(fixture.window).waitFor({ state: 'detached' });
  const prepend = (file, text) =>
    fixture.window.inHost(
      async ({ vscode }, [path, added]) => {
        const edit = new vscode.WorkspaceEdit();
        edit.insert(vscode.Uri.file(path), new vscode.Position(0, 0), added);
        await vscode.workspace.applyEdit(edit);
      },
      [file, text],
    );

  test('shows a diff, and one undo takes back all that was accepted', async () => {
    const { window } = fixture;
    await window.script(ROUNDING + block('src/cart.ts', 'export class Cart {', '/** Cents. */\nexport class Cart {'));
    await instruct(fixture, 'round the total');
    await proposedDiff(window).getByText('round').waitFor();
    expect(await window.textOf(cart)).toBe(SHOP['src/cart.ts']);
    expect(await window.prompts()).toEqual([expect.stringMatching(/export function vat[\s\S]*round the total/)]);

    await click(window, 'Accept Change');
    await closed();
    expect(await window.textOf(cart)).toBe(ROUNDED.replace('export class', '/** Cents. */\nexport class'));
    await window.page.keyboard.press('Control+Z');
    await hasText(cart, SHOP['src/cart.ts']);
  });

  test('a cursor means its symbol, several warn, and a rejected change leaves nothing', async () => {
    const { window } = fixture;
    await window.script(ROUNDING);
    await window.select(cart, 8);
    await window.run('editor.action.insertCursorAbove');
    await window.page.keyboard.press('Control+Alt+K');
    await window.notice('uses only the first').waitFor();
    await window.enter('src/cart.ts:8', '/do');
    await proposedDiff(window).waitFor();
    expect((await window.prompts())[0]).toMatch(/lines 6-9 are selected[\s\S]*Document this code/);
    await click(window, 'Reject Change');
    await closed();
    expect(await window.textOf(cart)).toBe(SHOP['src/cart.ts']);
  });

  test('sees unsaved text, and keeps what is typed while the diff waits', async () => {
    const { window } = fixture;
    await window.script(ROUNDING);
    await window.select(tax);
    await prepend(tax, '/** Not saved yet. */\nexport function vat(net: string): number;\n');
    await instruct(fixture, 'round it');
    await proposedDiff(window).waitFor();
    expect((await window.prompts())[0]).toContain('vat(net: string)');
    await prepend(cart, '// Typed meanwhile.\n');
    await proposedDiff(window).click();
    await window.page.keyboard.press('Control+Enter');
    await hasText(cart, `// Typed meanwhile.\n${ROUNDED}`);
    await closed();
  });

  test('changes a file with a BOM and CRLF, and creates another', async () => {
    const { window } = fixture;
    const stored = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const file = shop.write({ 'src/é [1].ts': stored('const a = "😀";\nconst b = 2;\n') }).path('src/é [1].ts');
    await window.script(
      block('src/é [1].ts', 'const a = "😀";', 'const a = "😀!";\nconst c = 3;') + block('test/new.ts', '', 'check();'),
    );
    await instruct(fixture, '/test', file, [1, 2]);
    await window.page.locator('.multiDiffEditor').waitFor();
    await click(window, 'Accept Change');
    await window.page.locator('.multiDiffEditor').waitFor({ state: 'detached' });
    await window.run('workbench.action.files.saveAll');
    expect(readFileSync(file, 'utf8')).toBe(stored('const a = "😀!";\nconst c = 3;\nconst b = 2;\n'));
    expect(readFileSync(shop.path('test/new.ts'), 'utf8')).toBe('check();\n');
  });

  test('a reply that matches nothing says so, and can be retried', async () => {
    const { window } = fixture;
    await window.script(block('src/cart.ts', 'no such line();', 'other();'), ROUNDING);
    await instruct(fixture, 'round it');
    await window.notice('src/cart.ts').getByRole('button', { name: 'Retry' }).click();
    await proposedDiff(window).getByText('round').waitFor();
    expect(await window.prompts()).toHaveLength(2);
  });

  test('a reply that leaves code out is refused, and can be shown anyway', async () => {
    const { window } = fixture;
    await window.script(block('src/cart.ts', 'export class Cart {', '// ... existing code\nexport class Cart {'));
    await instruct(fixture, 'round it');
    await window.notice('leaves code out').getByRole('button', { name: 'Show Anyway' }).click();
    await proposedDiff(window).getByText('existing').waitFor();
    await click(window, 'Reject Change');
    await closed();
  });

  test('a read-only file can be explained but not edited', async () => {
    const { window } = fixture;
    const file = shop.write({ 'src/locked.ts': 'export const rate = 0.2;\n' }).path('src/locked.ts');
    chmodSync(file, 0o444);
    await window.script('It is the **rate**.');
    await instruct(fixture, 'double it', file, [1, 1]);
    await window.notice('src/locked.ts is read-only').waitFor();
    await instruct(fixture, '/explain', file, [1, 1]);
    await phase(window, 'done');
    expect(await window.panel.locator('strong', { hasText: 'rate' }).count()).toBe(1);
    expect(await window.prompts()).toEqual([expect.stringContaining('export const rate')]);
  });

  test("a library's file can be explained", async () => {
    const { window } = fixture;
    shop.write({ '.gitignore': 'node_modules\n', 'node_modules/pad/index.js': 'exports.pad = (text) => text;\n' });
    await window.script('It pads.');
    await instruct(fixture, '/explain', shop.path('node_modules/pad/index.js'), [1, 1]);
    await phase(window, 'done');
    expect(await window.prompts()).toEqual([expect.stringContaining('exports.pad')]);
    shop.remove('node_modules');
  });

  test("a quick fix sends the editor's own diagnostics and hovers", async () => {
    const { window } = fixture;
    const file = shop
      .write({ 'src/wrong.ts': 'const names = ["a"];\nexport const n: number = names.join();\n' })
      .path('src/wrong.ts');
    await window.script(
      block('src/wrong.ts', 'export const n: number = names.join();', 'export const n = names.join();'),
    );
    await window.select(file, 2);
    await until(() =>
      window.inHost(({ vscode }, path) => vscode.languages.getDiagnostics(vscode.Uri.file(path)).length, file),
    );
    await window.inHost(({ vscode }, path) => {
      const linter = vscode.languages.createDiagnosticCollection();
      linter.set(vscode.Uri.file(path), [
        new vscode.Diagnostic(new vscode.Range(1, 25, 1, 30), 'Only a linter says this'),
      ]);
      vscode.window.activeTextEditor.selection = new vscode.Selection(1, 13, 1, 13);
    }, file);
    await window.page.locator('.squiggly-error').nth(1).waitFor();
    await window.page.keyboard.press('Control+.');
    await window.page.locator('.action-widget').getByText('Fix with Germane').click({ force: true });
    await proposedDiff(window).waitFor();
    const [prompt] = await window.prompts();
    expect(prompt).toContain("src/wrong.ts:2:14: error 2322: Type 'string' is not assignable to type 'number'");
    expect(prompt).toContain('Only a linter says this');
    expect(prompt).toContain('Array<string>.join(separator?: string');
  });
}
