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

/** Chromium draws without a GPU here, so each thing that blinks or redraws is time. */
export const SETTINGS = {
  'germane.index.embedder': 'none',
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.stickyScroll.enabled': false,
  'breadcrumbs.enabled': false,
  'git.decorations.enabled': false,
  'typescript.tsserver.useSyntaxServer': 'never',
};

/** One window on a small repository, which is not trusted at first. Each test finds both as they were. */
export function inShop(server) {
  const shop = Scratch.repository(SHOP);
  const fixture = { shop, cart: shop.path('src/cart.ts'), tax: shop.path('src/tax.ts'), window: undefined };
  beforeAll(async () => {
    await server.install();
    // It would fail every request, if it were read.
    shop.write({ '.vscode/settings.json': '{ "germane.context.maxTokens": 1 }' });
    fixture.window = await Window.open(server, { folder: shop.root }, { settings: SETTINGS, asksForTrust: true });
  });
  afterAll(() => fixture.window?.close());

  /** A test. If it fails, a picture of the window goes in .cache/editor-tests. */
  fixture.journey = (name, steps) =>
    test(name, async () => {
      const { window } = fixture;
      try {
        await steps(window);
      } catch (error) {
        await window.page.screenshot({ path: `${PICTURES}${name.replace(/\W+/g, '-').slice(0, 100)}.png` });
        throw error;
      } finally {
        await window.inHost(tidy);
        shop.git('reset', '-q', '--hard');
        shop.git('clean', '-qfd');
        for (const [path, text] of Object.entries(SHOP)) await reread(window, shop.path(path), text);
      }
    });
  return fixture;
}

/** The next test must not start with the text that a document had before its file was reset. */
async function reread(window, file, text) {
  const isOpen = ({ vscode }, path) => vscode.workspace.textDocuments.some(({ fileName }) => fileName === path);
  if (await window.inHost(isOpen, file)) await window.hasText(file, text);
}

async function tidy({ vscode }) {
  const { executeCommand } = vscode.commands;
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  const parts = ['QuickOpen', 'AllEditors', 'Panel', 'AuxiliaryBar', 'Sidebar'];
  const commands = [...parts.map((part) => `workbench.action.close${part}`), 'notifications.clearAll'];
  await Promise.all([...commands, 'germane.clearFindings'].map((command) => executeCommand(command)));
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

export const phase = ({ panel }, kind) => panel.locator(`[data-phase=${kind}]:not([data-preliminary])`).waitFor();

export const press = ({ panel }, name) => panel.getByRole('button', { name, exact: true }).click();

export const openTab = ({ panel }, name) => panel.getByRole('tab', { name }).click();

/** A comment, or the bar under a hunk. */
export const thread = ({ page }, text) => page.locator('.review-widget', { hasText: text }).filter({ visible: true });

export const typedText = ({ picker }) => picker.locator('.quick-input-box input').inputValue();
