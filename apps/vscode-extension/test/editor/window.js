import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { onPath } from './code-server.js';

const TIMEOUT_MS = Number(process.env.GERMANE_PATIENCE_MS ?? 120_000);
const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
];

/** Resolves to the first truthy result. The editor gives no other sign of most changes. */
export async function until(check, timeoutMs = TIMEOUT_MS) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      const result = await check();
      if (result) return result;
      throw new Error(`It never came true: ${check}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(50);
  }
}

/** A window of VS Code, in Chromium. Tests act on it with keys and clicks, and inspect the extension host with `inHost`. */
export class Window {
  /** `place` is `{ folder }` or `{ workspace }`. */
  static async open(server, place, { scale = 1, ...options } = {}) {
    rmSync(server.socket, { force: true });
    const [address, browser] = await Promise.all([
      server.start(options),
      chromium.launch({ executablePath: onPath('chromium'), args: OFFLINE }),
    ]);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: scale });
    const window = Object.assign(new Window(), { server, browser, page });
    try {
      page.setDefaultTimeout(TIMEOUT_MS);
      await page.goto(`${address}?${new URLSearchParams(place)}`);
      await window.ready();
      return window;
    } catch (error) {
      await window.close();
      throw error;
    }
  }

  async ready() {
    await this.status.waitFor();
    await until(() => this.inHost(async ({ vscode }) => (await vscode.lm.selectChatModels()).length));
  }

  /** With a `place`, as for `open`, the window comes back with that. */
  async reload(place = undefined) {
    const before = await this.inHost(() => process.pid);
    await (place
      ? this.page.goto(new URL(`?${new URLSearchParams(place)}`, this.page.url()).href)
      : this.page.reload());
    await until(async () => (await this.inHost(() => process.pid)) !== before);
    await this.ready();
  }

  get status() {
    return this.page.locator('[id="germane.germane.germane.status"]');
  }

  get panel() {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  get picker() {
    return this.page.locator('.quick-input-widget');
  }

  row(text) {
    return this.page.locator('.sidebar .monaco-list-row', { hasText: text });
  }

  notice(text) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  /** Runs a function in the extension host. It gets `{ vscode, model }` and the argument, and nothing else of its scope. */
  async inHost(work, argument) {
    const response = await new Promise((resolve, reject) =>
      request(
        { socketPath: this.server.socket, method: 'POST', agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) },
        resolve,
      )
        .on('error', reject)
        .end(JSON.stringify({ source: String(work), argument })),
    );
    const { value, error } = await json(response);
    if (error) throw new Error(error);
    return value;
  }

  /** Does not wait for the command, which may be waiting for the user. */
  start(command, ...args) {
    return this.inHost(({ vscode }, call) => void vscode.commands.executeCommand(...call), [command, ...args]);
  }

  run(command, ...args) {
    return this.inHost(
      async ({ vscode }, call) => void (await vscode.commands.executeCommand(...call)),
      [command, ...args],
    );
  }

  pick(label) {
    return this.picker.locator('.monaco-list-row', { hasText: label }).first().click();
  }

  /** Types into the input box whose title or prompt contains `about`. */
  async enter(about, text) {
    const input = this.picker.filter({ hasText: about }).locator('.quick-input-box input');
    await input.fill(text);
    await input.press('Enter');
  }

  /** Shows a file with whole lines selected, counted from 1. Without `last`, there is only a cursor. */
  async select(file, first = 1, last = undefined) {
    await this.inHost(
      async ({ vscode }, [path, from, to]) => {
        const selection = new vscode.Range(from - 1, 0, to ?? from - 1, 0);
        await vscode.window.showTextDocument(vscode.Uri.file(path), { selection, viewColumn: 1 });
      },
      [file, first, last],
    );
  }

  /** Puts text before a line, counted from 1, and leaves the file unsaved. */
  insert(file, text, line = 1) {
    return this.inHost(
      async ({ vscode }, [path, added, at]) => {
        const edit = new vscode.WorkspaceEdit();
        edit.insert(vscode.Uri.file(path), new vscode.Position(at - 1, 0), added);
        await vscode.workspace.applyEdit(edit);
      },
      [file, text, line],
    );
  }

  /** Resolves once the active editor's selection starts at `path:line`. */
  cursorIsAt(place) {
    const cursor = ({ vscode }) => {
      const { document, selection } = vscode.window.activeTextEditor ?? {};
      return document && `${vscode.workspace.asRelativePath(document.uri)}:${selection.start.line + 1}`;
    };
    return until(async () => (await this.inHost(cursor)) === place);
  }

  /** Resolves once the file has this text. A document keeps its old text until the editor's watcher reports. */
  hasText(file, text) {
    return until(async () => (await this.textOf(file)) === text);
  }

  statusSays(words) {
    return until(async () => (await this.status.getAttribute('aria-label')).includes(words));
  }

  textOf(file) {
    return this.inHost(async ({ vscode }, path) => (await vscode.workspace.openTextDocument(path)).getText(), file);
  }

  /** `target` is that of `ConfigurationTarget`: 1 for the user, 2 for the workspace. */
  set(key, value, target = 1) {
    return this.inHost(
      ({ vscode }, [name, to, where]) => vscode.workspace.getConfiguration().update(name, to ?? undefined, where),
      [key, value, target],
    );
  }

  script(...replies) {
    return this.inHost(({ model }, all) => void Object.assign(model, { replies: all, prompts: [] }), replies);
  }

  prompts() {
    return this.inHost(({ model }) => model.prompts);
  }

  /** Resolves to the model's prompt of this number, counted from 1, once it has come. */
  prompt(number) {
    return until(async () => (await this.prompts())[number - 1]);
  }

  /** All that Germane's output channel has held. */
  output() {
    const logs = join(this.server.home, 'data/logs');
    const files = readdirSync(logs, { recursive: true }).filter((path) => path.endsWith('Germane.log'));
    return files
      .sort()
      .map((path) => readFileSync(join(logs, path), 'utf8'))
      .join('');
  }

  async close() {
    await this.browser.close();
    await this.server.stop();
  }
}
