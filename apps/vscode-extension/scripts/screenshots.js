// Takes the pictures of docs/vscode.md in real VS Code, with a scripted model. It needs what `.ci/install-editor` installs.
// Usage: node apps/vscode-extension/scripts/screenshots.js CLONE_OF_HONO
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CodeServer } from '../test/editor/code-server.js';
import { until, Window } from '../test/editor/window.js';

const IMAGES = fileURLToPath(new URL('../../../docs/images/', import.meta.url));
const SETTINGS = {
  'germane.index.embedder': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'editor.minimap.enabled': false,
  'editor.lightbulb.enabled': 'off',
  'editor.cursorBlinking': 'solid',
  'git.blame.statusBarItem.enabled': false,
  // With no packages installed, TypeScript would mark every import.
  'typescript.validate.enable': false,
};

if (!process.argv[2]) throw new Error('Give a clone of honojs/hono.');
const folder = resolve(process.argv[2]);
const file = join(folder, 'src/utils/url.ts');
const original = readFileSync(file, 'utf8');
const lineOf = (text) => original.slice(0, original.indexOf(text)).split('\n').length;
const block = (before, after) => `src/utils/url.ts\n<<<<<<< SEARCH\n${before}\n=======\n${after}\n>>>>>>> REPLACE\n`;

const SIGNATURE = 'export const splitPath = (path: string): string[] => {';
const BODY = "  if (paths[0] === '') {\n    paths.shift()\n  }\n  return paths";
const ROUTING = '  const paths = splitPath(path)';

const server = new CodeServer(mkdtempSync(join(tmpdir(), 'germane-screenshots-')));
let window;
try {
  await server.install();
  window = await Window.open(server, { folder }, { settings: SETTINGS });
  await window.statusSays('files are indexed');
  await window.run('workbench.action.closeSidebar');
  for (const scene of [edit, review, check]) {
    await scene();
    await window.run('workbench.action.closeAllEditors');
    await window.run('germane.clearFindings');
  }
} finally {
  writeFileSync(file, original);
  await window?.close();
  rmSync(server.home, { recursive: true, force: true });
}

async function edit() {
  await window.script(
    'Only `splitRoutingPath` drops a trailing slash, since the trie router needs it in request paths.\n\n' +
      block(BODY, "  return paths[0] === '' ? paths.slice(1) : paths") +
      block(ROUTING, "  const paths = splitPath(path.replace(/(?<=.)\\/$/, ''))"),
  );
  await window.select(file, lineOf(SIGNATURE), lineOf(BODY) + 4);
  await window.run('germane.edit', 'simplify, and let routes end in /');
  await window.run('germane.inspectLast');
  await window.panel.locator('section[data-source=selection]').waitFor();
  await window.page.getByText('Change 2 of 2').waitFor();
  await window.run('workbench.action.focusFirstEditorGroup');
  await shoot('edit-dark');
}

async function review() {
  await change(original.replace(BODY, '  return paths.filter(Boolean)'));
  const finding = {
    file: 'src/utils/url.ts',
    line: lineOf(BODY),
    severity: 'high',
    title: '/books and /books/ become the same route',
    reason:
      'The **last empty segment** is how the trie router tells a trailing slash, and `filter(Boolean)` removes it.',
    suggestedFix: "return paths[0] === '' ? paths.slice(1) : paths;",
  };
  const prose = `\`splitPath\` now drops every empty segment, not only the first (url.ts:${finding.line}).`;
  await window.script(`${prose}\n\n\`\`\`json\n${JSON.stringify({ findings: [finding] })}\n\`\`\``);
  await window.select(file);
  await window.start('germane.review');
  for (const choice of ['Uncommitted work', 'Bugs']) await window.pick(choice);
  await window.page.locator('.review-widget', { hasText: finding.title }).waitFor();
  await window.panel.getByRole('button', { name: 'Fix' }).waitFor();
  await shoot('review-dark');

  await setTheme('Default Light Modern', 'vscode-light');
  await window.panel.getByRole('tab', { name: 'Context' }).click();
  await shoot('context-light');
  await setTheme(SETTINGS['workbench.colorTheme'], 'vscode-dark');
}

async function check() {
  await change(original.replace(SIGNATURE, SIGNATURE.replace('path: string', 'path: string, strict: boolean')));
  await window.select(file, lineOf(SIGNATURE));
  await window.run('germane.check');
  await window.run('workbench.actions.view.problems');
  await window.page.getByText('The change that causes it').first().waitFor();
  await shoot('check-dark');
}

async function change(text) {
  writeFileSync(file, text);
  await window.hasText(file, text);
}

async function setTheme(name, className) {
  await window.set('workbench.colorTheme', name);
  await window.panel.locator(`body.${className}`).waitFor();
}

/** Colours and layout arrive in steps, so it waits for two pictures in a row that are the same. */
async function shoot(name) {
  await window.run('notifications.clearAll');
  await window.page.mouse.move(700, 890);
  let last = Buffer.alloc(0);
  await until(async () => {
    const before = last;
    last = await window.page.screenshot();
    return last.equals(before);
  });
  writeFileSync(join(IMAGES, `vscode-${name}.png`), last);
}
