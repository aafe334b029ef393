import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { canHave } from '@germane/test-kit';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { type Browser, chromium } from 'playwright-core';

const POLICY = "default-src 'none'; style-src 'self'; script-src 'nonce-test'";
const FILES = {
  '/panel.js': ['text/javascript', '../dist/panel.js'],
  '/panel.css': ['text/css', '../dist/panel.css'],
  '/themes.css': ['text/css', 'fixtures/themes.css'],
};
const HTML = `<!doctype html><html lang="en" data-theme="dark-2026"><meta charset="utf-8"><title>Germane</title>
<link rel="stylesheet" href="themes.css"><link rel="stylesheet" href="panel.css">
<div id="root"></div><script nonce="test" src="panel.js"></script>`;

let browser: Browser;
const hasChromium = await canHave('Chromium', async () => {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  if (!executablePath) throw new Error('chromium is not on PATH');
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1'];
  browser = await chromium.launch({ executablePath, args });
});
export const browserTest = hasChromium ? test : test.skip;

const server = createServer(({ url }, response) => {
  const [type, file] = FILES[url] ?? ['text/html'];
  response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY });
  response.end(file ? readFileSync(new URL(file, import.meta.url)) : HTML);
});
const faults = [];

/** Every test also fails on a page error, a breach of the content policy, or a request for any other file. */
afterEach(async () => {
  await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
  expect(faults.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

/** The built page in Chromium, with the test as its host. */
export async function openPanel(request, { tab, width = 1000, ...options } = {}) {
  if (!server.listening) await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const own = ['/', ...Object.keys(FILES)].map((path) => origin + path);
  const page = await browser.newPage({ viewport: { width, height: 800 }, ...options });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on('request', (asked) => own.includes(asked.url()) || faults.push(`requested ${asked.url()}`));
  await page.addInitScript(standInForTheEditor);
  await page.goto(origin);

  const panel = {
    page,
    /** Resolves once the page has heard the message. */
    tell: (message) => page.evaluate((data) => void dispatchEvent(new MessageEvent('message', { data })), message),
    update: (changes) => panel.tell({ kind: 'update', id: request.id, changes }),
    /** What the page has posted since the last call. */
    posted: () => page.evaluate(() => window.posted.splice(0)),
    role: (role, name) => page.getByRole(role, { name }),
    texts: async (selector) =>
      (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim()),
  };
  expect(await panel.posted()).toEqual([{ kind: 'ready' }]);
  await panel.tell({ kind: 'show', request, tab });
  await page.locator('main').waitFor();
  return panel;
}

function standInForTheEditor() {
  window.posted = [];
  window.acquireVsCodeApi = () => ({
    postMessage: (message) => window.posted.push(JSON.parse(JSON.stringify(message))),
    getState: () => JSON.parse(sessionStorage.getItem('state')) ?? undefined,
    setState: (state) => sessionStorage.setItem('state', JSON.stringify(state)),
  });
}
