import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { canHave, Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { servedUser } from './served.js';
import { BIN } from './support.js';

const TAX =
  'export function vat(net: number): number {\n  const rate = 0.2;\n  const due = net * rate;\n  return due;\n}\n';
const BROKEN = TAX.replace('net: number', 'net: number, zone: string');
const shop = Scratch.repository({
  'src/tax.ts': TAX,
  'src/cart.ts': "import { vat } from './tax';\nexport const due = vat(40);\n",
  '.germane.json': '{ "context.maxToken": 5 }',
});
const api = Scratch.repository({ 'levy.py': 'def levy_vat(net):\n    return net\n' });
const PATCH = shop.write({ 'src/tax.ts': BROKEN }).git('diff');

// The wrapper notes each start of the real TypeScript server.
const starts = Scratch.folder({ log: '' }).path('log');
const tsc = new URL('../node_modules/typescript/bin/tsc', import.meta.url).pathname;
const server = ['/bin/sh', '-c', 'echo >> "$0"; exec "$@"', starts, process.execPath, tsc, '--lsp', '--stdio'];
const settings = { 'log.enabled': false, 'servers.typescript': server };
const me = servedUser(shop, { settings });
const { service, alone } = me;
await me.run('serve', '--detach');

const exec = promisify(execFile);
const hasTerminal = await canHave("util-linux's script", () => exec('script', ['-qec', 'true', '/dev/null']));
const withoutTimes = (result) => ({ ...result, stdout: result.stdout.replace(/"ms":\d+/g, '') });

/** Runs a command alone and with the service, expects the same of both, and returns that with the number of calls served. */
async function compared(args, { env = {}, folder = '', input = undefined } = {}) {
  const [expected, { result, calls }] = await Promise.all([
    me.but({ ...env, GERMANE_SERVICE: 'off' }, folder).pipe(input, ...args),
    service.counting(() => me.but(env, folder).pipe(input, ...args)),
  ]);
  expect(withoutTimes(result)).toEqual(withoutTimes(expected));
  return { ...result, calls, all: result.stdout + result.stderr };
}

test.each([
  [['search', 'vat', 'rate'], {}, 0, 'unknown setting'],
  [['--json', 'ask', 'what is vat?'], {}, 0, '"prompt"'],
  [['edit', 'cart.ts:2', 'round it', '--explain'], { folder: 'src' }, 0, 'no language server starts without --precise'],
  [['-C', '../src', 'outline', 'tax.ts'], { folder: 'src' }, 0, 'function vat'],
  [['edit', 'nowhere.ts:2', 'round it'], { folder: 'src' }, 1, 'nowhere.ts'],
  [['check', '--fail-on', 'breaks'], {}, 1, 'vat now needs 2 arguments'],
  [['check', 'nonsense', '--sarif'], {}, 1, 'check/incomplete'],
  [['review', '--diff', '-'], { input: PATCH }, 0, 'zone: string'],
  [['ask', 'why?', '--log', '-'], { input: Buffer.from('\ufeffError: café\r\n', 'utf16le') }, 0, 'Error: café'],
  [['ask', 'vat', '--budget', '900000'], { env: { GERMANE_MODEL: 'gpt-4o', OPENAI_API_KEY: 'mine' } }, 0, 'gpt-4o'],
  [['--with', api.root, 'search', 'levy_vat', '--brief'], {}, 0, 'levy.py'],
  [
    ['search', 'vat'],
    { env: { SHLVL: '7', TERM_SESSION_ID: 'w0', PATH: `/nowhere:${process.env.PATH}` } },
    0,
    'tax.ts',
  ],
])('%j is the same through the service, given %j', async (args, how, status, words) => {
  expect(await compared(args, how)).toMatchObject({ status, calls: 1, all: expect.stringContaining(words) });
});

test.each([
  ['bad settings', ['search', 'vat'], { env: { GERMANE_VECTOR_STORE: 'nonsense' } }, 'index.vectorStoreUrl'],
  ['no git', ['check'], { env: { PATH: '/nowhere' } }, 'Git is not installed'],
  ["a file of the process's own", ['ask', 'vat', '--attach', '/dev/stdin'], {}, '/dev/stdin'],
  ["a target of the process's own", ['edit', '/proc/self/cwd/src/tax.ts:2', 'round it'], {}, 'const rate'],
])('a caller with %s works alone', async (_, args, how, words) => {
  expect(await compared(args, how)).toMatchObject({ calls: 0, all: expect.stringContaining(words) });
});

(hasTerminal ? test : test.skip)("colours follow the caller's terminal", async () => {
  const command = `'${process.execPath}' '${BIN}' search vat`;
  const shown = async ({ env }) =>
    (await exec('script', ['-qec', command, '/dev/null'], { cwd: shop.root, env })).stdout;
  const expected = await shown(alone);
  expect(expected).toContain('\x1b[36m');
  expect(await service.counting(() => shown(me))).toEqual({ result: expected, calls: 1 });
});

test("a git hook's index is the one that is checked", async () => {
  const index = shop.path('.git/next-index');
  copyFileSync(shop.path('.git/index'), index);
  execFileSync('git', ['add', '-A'], { cwd: shop.root, env: { ...me.env, GIT_INDEX_FILE: index } });
  const hook = { GIT_DIR: '.git', GIT_AUTHOR_NAME: 'Test', GIT_PREFIX: '' };
  const temporary = await compared(['check', '--staged'], { env: { ...hook, GIT_INDEX_FILE: index } });
  expect(temporary.stdout).toContain('vat now needs 2 arguments');
  const usual = await service.counting(() =>
    me.but({ ...hook, GIT_INDEX_FILE: '.git/index' }).run('check', '--staged'),
  );
  expect(usual).toMatchObject({ calls: 1, result: { stderr: expect.stringContaining('no staged changes') } });
});

test('a hook in a linked work tree uses its service', async () => {
  const [main, linked] = [Scratch.repository({ 'tax.ts': TAX }), Scratch.folder()];
  main.git('worktree', 'add', '--detach', linked.root);
  const { run, but, service } = servedUser(linked);
  await run('serve', '--detach');
  linked.write({ 'tax.ts': BROKEN }).git('add', '-A');
  const GIT_INDEX_FILE = linked.git('rev-parse', '--git-path', 'index').trim();
  const checked = await service.counting(() => but({ GIT_INDEX_FILE }).run('check', '--staged'));
  expect(checked).toMatchObject({ calls: 1, result: { status: 0 } });
});

test('a file leaves the answers once the ignore file that git is configured with names it', async () => {
  const [notes, elsewhere] = [Scratch.repository({ 'tax.ts': TAX }), Scratch.folder({ ignore: '' })];
  notes.write({ 'private.md': 'parcel\n' }).git('config', 'core.excludesFile', elsewhere.path('ignore'));
  const { run, json, service } = servedUser(notes);
  await run('serve', '--detach');
  const search = () => service.counting(() => json('search', 'parcel', '--exact'));
  expect(await search()).toMatchObject({ calls: 1, result: { results: [{ path: 'private.md' }] } });
  elsewhere.write({ ignore: 'private.md\n' });
  expect(await search()).toMatchObject({ calls: 1, result: { results: [] } });
});

test('each call sees the files and the settings as they are now', async () => {
  const search = () => service.counting(() => me.json('search', 'parcel', '--exact'));
  shop.write({ 'new.ts': 'export const parcel = 1;\n', '.germane.json': '{}' });
  expect(await search()).toMatchObject({ calls: 1, result: { results: [{ path: 'new.ts' }], warnings: [] } });
  // This setting belongs to the shared engine, which is replaced.
  shop.remove('new.ts').write({ '.germane.json': '{ "index.vectorSearch": "exact" }' });
  expect(await search()).toMatchObject({ calls: 1, result: { results: [] } });
});

test('commands, MCP servers and hooks share one language server, and nothing that is private', async () => {
  const expected = await alone.run('symbol', 'callers', 'vat', 'vta');
  writeFileSync(starts, '');
  const [one, two] = await Promise.all([me.agent(['--text']), me.but({ TERM: 'dumb' }, 'src').agent(['--text'])]);
  const definition = async (agent) => (await agent('symbol', { query: 'definition', name: 'vat' })).content[0].text;
  const patch = '--- /dev/null\n+++ b/src/draft.ts\n@@ -0,0 +1,2 @@\n+import { vat } from "./tax";\n+vat(1, 2);\n';
  const { calls } = await service.counting(async () => {
    expect(await definition(one)).toContain('const rate');
    expect(await definition(one)).toContain('(sent earlier)');
    expect(await definition(two)).toContain('const rate');
    const [drafted, meanwhile] = await Promise.all([
      me.pipe(patch, 'check', '--diff', '-', '--precise'),
      me.run('symbol', 'callers', 'vat', 'vta'),
    ]);
    expect(drafted.stdout).toContain('src/draft.ts:2');
    expect([meanwhile, await me.run('symbol', 'callers', 'vat', 'vta')]).toEqual([expected, expected]);
    const { stdout } = await me.pipe(JSON.stringify({ session_id: 'one', cwd: shop.root }), 'hook', 'claude', 'end');
    expect(JSON.parse(stdout).reason).toContain('vat now needs 2 arguments');
  });
  expect({ calls, starts: readFileSync(starts, 'utf8') }).toEqual({ calls: 9, starts: '\n' });
});

test("an MCP server's structured replies are those that it gives alone, with language servers in every pack", async () => {
  const [own, served] = await Promise.all([alone.agent(), me.agent()]);
  for (const [name, input] of [
    ['symbol', { query: 'callers', name: 'vat' }],
    ['search', { limit: 0 }],
  ])
    expect(await service.counting(() => served(name, input))).toEqual({ result: await own(name, input), calls: 1 });
  const { content } = await served('context', { task: 'round it', target: 'src/cart.ts:2' });
  expect(content[0].text).not.toContain('without --precise');
});

test('writes and sends never go through the service', async () => {
  const endpoint = await ScriptedEndpoint.start(['A fifth.']);
  const { calls } = await service.counting(async () => {
    expect((await me.but(endpoint.env).run('ask', 'what is vat?', '--send')).stdout).toBe('A fifth.\n');
    await me.json('symbol', 'rename', 'due', '--in', 'src/cart.ts', '--to', 'owed', '--no-lsp', '--apply');
  });
  expect(calls).toBe(0);
  expect((await me.json('search', 'owed', '--exact')).results).toHaveLength(1);
});

test.each([[['ask', 'what is vat?']], [['hook', 'claude', 'start']]])(
  'the client of %j loads no engine',
  async (args) => {
    // Notes the code of each chunk, and each module that is not Node's own.
    const spy = Scratch.folder({
      'spy.cjs': `
      const fs = require('node:fs');
      const [read, loaded] = [fs.readFileSync, []];
      fs.readFileSync = (file, ...rest) => (String(file).endsWith('.cjs') && loaded.push(file), read(file, ...rest));
      process.on('exit', () => fs.writeFileSync(__dirname + '/loaded', JSON.stringify([...loaded, ...Object.keys(require.cache)])));`,
    });
    const heavyPartsOf = async (env) => {
      await me.but({ ...env, NODE_OPTIONS: `--require ${spy.path('spy.cjs')}` }).pipe('{}', ...args);
      const code = JSON.parse(readFileSync(spy.path('loaded'), 'utf8')).map((file) => readFileSync(file, 'utf8'));
      const marks = {
        engine: 'gatherOutline(',
        zod: '$ZodType',
        rxjs: 'UnsubscriptionError',
        inversify: 'unbindAllAsync',
      };
      return Object.keys(marks).filter((part) => code.some((text) => text.includes(marks[part])));
    };
    expect(await heavyPartsOf({ GERMANE_SERVICE: 'off' })).toEqual(['engine', 'zod', 'rxjs', 'inversify']);
    expect(await heavyPartsOf({})).toEqual([]);
  },
);

test("trust and PATH are the caller's, for each call", async () => {
  const bin = Scratch.folder({ 'rust-analyzer': '#!/bin/sh\nexit 3\n' });
  chmodSync(bin.path('rust-analyzer'), 0o755);
  shop.write({ 'main.rs': 'fn fee() {}\nfn main() { fee() }\n' });
  const path = { PATH: `${bin.root}:${process.env.PATH}` };
  const warning = async () => {
    const { result, calls } = await service.counting(() => me.but(path).run('symbol', 'callers', 'fee'));
    return calls === 1 && result.stderr;
  };
  expect(await warning()).toContain('germane trust');
  await me.run('trust');
  // A command alone knows nothing of earlier failures either.
  for (let i = 0; i < 4; i++) expect(await warning()).toContain('stopped with status 3');
});
