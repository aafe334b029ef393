import { fileURLToPath } from 'node:url';
import { SHOP as BARE_SHOP, parseFixture, Scratch } from '@germane/test-kit';
import { Window } from '../editor/window.js';

const PICTURES = fileURLToPath(new URL('../../../../.cache/editor-tests/', import.meta.url));

export const SHOP = parseFixture(`${BARE_SHOP.trimEnd()}
  --- tsconfig.json
  { "compilerOptions": { "strict": true } }
  --- photo.py
  def shrink_photo(picture, width, height):
      return picture.scale(width, height)
`);

export const block = (path, before, after) =>
  `${path}\n<<<<<<< SEARCH\n${before && `${before}\n`}=======\n${after}\n>>>>>>> REPLACE\n`;

export const ROUNDING = block('src/cart.ts', '    return net + vat(net);', '    return Math.round(net + vat(net));');
export const ROUNDED = SHOP['src/cart.ts'].replace('net + vat(net)', 'Math.round(net + vat(net))');

/** A window on a small repository, for the tests of one `describe`. Each test finds both as they were at first. */
export function inShop(server, { placeOf = ({ root }) => ({ folder: root }), settings, ...options } = {}) {
  const shop = Scratch.repository(SHOP);
  const fixture = { shop, cart: shop.path('src/cart.ts'), tax: shop.path('src/tax.ts'), window: undefined };
  beforeAll(async () => {
    const keywordsAlone = { 'germane.index.embedder': 'none', ...settings };
    fixture.window = await Window.open(server, placeOf(shop), { settings: keywordsAlone, ...options });
  });
  afterEach(async () => {
    const name = expect
      .getState()
      .currentTestName.replace(/^in VS Code /, '')
      .replace(/\W+/g, '-');
    await fixture.window.page.screenshot({ path: `${PICTURES}${name.slice(0, 100)}.png` });
    await fixture.window.inHost(tidy);
    shop.git('reset', '-q', '--hard');
    shop.git('clean', '-qfd');
  });
  afterAll(() => fixture.window?.close());
  return fixture;
}

async function tidy({ vscode }) {
  const { executeCommand } = vscode.commands;
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  for (const command of ['closeQuickOpen', 'closeAllEditors', 'closePanel', 'closeAuxiliaryBar'])
    await executeCommand(`workbench.action.${command}`);
  await executeCommand('notifications.clearAll');
}

/** Selects the method `total`, presses the key and types the instruction. */
export async function instruct({ window, cart }, instruction, file = cart, lines = [6, 9]) {
  await window.select(file, ...lines);
  await window.page.keyboard.press('Control+Alt+K');
  await window.enter('Germane: ', instruction);
}

export const proposedDiff = ({ page }) =>
  page.locator('.monaco-diff-editor .editor.modified .view-lines:not(.line-delete)');

export const click = ({ page }, name) => page.locator('.editor-actions').getByRole('button', { name }).click();

export const phase = ({ panel }, kind) => panel.locator(`[data-phase=${kind}]`).waitFor();
