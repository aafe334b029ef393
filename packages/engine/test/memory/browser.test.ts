import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { canHave, scratchFolder, serve, TOKEN } from '@germane/test-kit';
import { failure, filesShownBy, numbered, section, shownBy, statusOf, whyEmpty, workspace } from './support.js';

const FILES = {
  'index.html': `<script type="module" src="/src/main.js?t=1"></script>\n<script src="/assets/bundle.js"></script>\n`,
  'src/main.js': `import { loadOrders } from './orders.js';
console.error('%s failed for %c%s', 'sign-in', 'color: red', '${TOKEN.slice(0, 9)}' + '${TOKEN.slice(9)}');
console.log('all is well');
console.error({ code: 42, reason: 'bad state', get danger() { throw 1; } });
loadOrders(7).finally(() => setTimeout(() => fetch('/settled'), 100));
`,
  'src/orders.js': `export async function loadOrders(id) {
  const response = await fetch('/api/orders/' + id);
  return response.orders.length;
}
`,
  'src/price.ts': `${numbered(40, (i) => `// note ${i}`)}export function price(): never {\n  throw new RangeError('no price');\n}\n`,
};
/** Its one line comes from line 42 of price.ts. */
const BUILT = {
  '/assets/bundle.js': 'throw new RangeError("no price")\n//# sourceMappingURL=bundle.js.map',
  '/assets/bundle.js.map': JSON.stringify({ version: 3, sources: ['../src/price.ts'], names: [], mappings: 'AAyCE' }),
};

const hasChromium = await canHave('chromium', async () => execFileSync('chromium', ['--version'], { stdio: 'pipe' }));

(hasChromium ? test : test.skip)(
  "a page's earlier errors and failed requests bring the code that they point to",
  async () => {
    const { engine } = await workspace(FILES);
    const { server, port } = await serve(({ url }, response) => {
      const { pathname } = new URL(url, 'http://localhost');
      const body = BUILT[pathname] ?? FILES[pathname.slice(1) || 'index.html'];
      response.writeHead(body || pathname === '/settled' ? 200 : 500, {
        'content-type': pathname === '/' ? 'text/html' : 'text/javascript',
      });
      response.end(body);
      server.emit(pathname);
    });
    const profile = scratchFolder();
    const flags =
      '--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync';
    const page = `http://127.0.0.1:${port}/?session=d41d8cd98f00`;
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const args = [...flags.split(' '), ...asRoot, '--remote-debugging-port=0', `--user-data-dir=${profile}`, page];
    const browser = spawn('chromium', args, { stdio: 'ignore', detached: true });
    try {
      await once(server, '/settled', { signal: AbortSignal.timeout(90_000) });
      const debugPort = Number.parseInt(readFileSync(`${profile}/DevToolsActivePort`, 'utf8'), 10);
      const pack = await engine.ask({ question: 'why is it blank?', browser: debugPort, without: ['similar'] });
      const text = section(pack, 'Browser');
      expect(text).toContain(`Page: http://127.0.0.1:${port}/?session=[REDACTED:`);
      expect(text).toContain('console.error: { code: 42, reason: "bad state" }');
      expect(text).toContain('console.error: sign-in failed for [REDACTED:');
      expect(text).toContain(
        `Failed request: http://127.0.0.1:${port}/api/orders/7 (the server responded with a status of 500`,
      );
      expect(text).toMatch(/Uncaught \(in promise\) TypeError.*\n +at loadOrders \(src\/orders.js:3:/);
      expect(text).toMatch(/Uncaught RangeError: no price\n +at src\/price.ts:42:3/);
      expect(text.split('###')[0]).not.toMatch(/all is well|favicon/);
      expect(filesShownBy(pack, 'browser').sort()).toEqual(['src/main.js', 'src/orders.js', 'src/price.ts']);
      expect(shownBy(pack, 'browser')).toContain('src/price.ts:41-43');
      expect(pack.items).toContainEqual(
        expect.objectContaining({ reason: 'line 2 names the path of a failed request' }),
      );
    } finally {
      const closed = once(browser, 'close');
      process.kill(-browser.pid, 'SIGKILL');
      await closed;
    }
  },
);

test('a port without a browser makes the source unavailable, with a remedy', async () => {
  const { engine } = await workspace();
  const { server, port } = await serve((_, response) => response.end('<html>'));
  const other = await engine.ask({ question: 'vat', browser: port });
  await once(server.close(), 'close');
  const closed = await engine.ask({ question: 'vat', browser: port });
  expect(whyEmpty(other, 'Browser')).toBe(`Unavailable (what listens on port ${port} is not a browser's debugger)`);
  expect(whyEmpty(closed, 'Browser')).toBe(`Unavailable (nothing listens on port ${port})`);
  expect(closed.warnings).toEqual([expect.stringContaining(`--remote-debugging-port=${port}`)]);
});

test('the source is there only when asked for, by a real port', async () => {
  const { engine } = await workspace();
  expect(statusOf(await engine.ask({ question: 'vat' }), 'browser')).toBeUndefined();
  await expect(engine.ask({ question: 'vat', browser: 70_000 })).rejects.toMatchObject(failure('usage', 'not a port'));
});
