import { mkdirSync, symlinkSync } from 'node:fs';
import { Scratch, TOKEN } from '@germane/test-kit';
import { open, section, shownBy, textOf } from './support.js';

const SITE = '.venv/lib/python3.12/site-packages';
const PYTHON = `
  --- .gitignore
  .venv
  --- requirements.txt
  paths>=1
  --- app.py
  from paths import safe_join, Jail
  jail = Jail()
  def serve(name):
      jail.enter()
      return safe_join('/srv', name)
  --- .venv/pyvenv.cfg
  home = /usr/bin
  --- ${SITE}/paths-1.4.0.dist-info/METADATA
  Name: paths
  --- ${SITE}/paths/__init__.py
  from .security import safe_join as safe_join
  from .jail import *
  --- ${SITE}/paths/jail.py
  from .room import Room
  class Jail(Room):
      pass
  --- ${SITE}/paths/room.py
  class Room:
      def enter(self):
          return 1
  --- ${SITE}/paths/security.py
  def safe_join(directory, *parts):
      """Joins parts to a directory.

      1
      2
      3
      4
      5
      Returns None if the result would escape it.
      """
      return check(directory, "${TOKEN}")
  def clean_name(name):
      return name
`;

const definitions = async (engine, name, hints = {}) =>
  (await engine.symbol({ query: 'definition', name, lsp: false, ...hints })).results.map(
    ({ path, line, confidence }) => `${path.split('/').slice(-2).join('/')}:${line} ${confidence}`,
  );

describe('a virtual environment', () => {
  test("answers a question with the library's source, whole and masked, and then the workspace's use", async () => {
    const pack = await (await open(Scratch.repository(PYTHON))).ask({ question: "how do I use paths's safe_join?" });
    expect(section(pack, 'Definitions')).toMatch(
      /installed paths 1\.4\.0.*would escape it.*\[REDACTED:.*own use of safe_join/s,
    );
    expect(textOf(pack)).not.toContain(TOKEN);
  });

  test('gives the definitions of names that are passed on, inherited, or not in use', async () => {
    const engine = await open(Scratch.repository(PYTHON));
    expect(await definitions(engine, 'safe_join')).toEqual(['paths/security.py:1 likely']);
    expect(await definitions(engine, 'enter', { in: 'app.py' })).toEqual(['paths/room.py:2 likely']);
    expect(await definitions(engine, 'paths.security.clean_name')).toEqual(['paths/security.py:12 likely']);
    expect(await definitions(engine, 'paths.clean_name')).toEqual(['paths/security.py:12 name-only']);
    await expect(definitions(engine, 'paths.absent')).rejects.toMatchObject({ code: 'symbol-not-found' });
  });

  test('gives an edit the definitions that its selection calls', async () => {
    const pack = await (await open(Scratch.repository(PYTHON))).edit({ target: 'app.py:5-5', instruction: 'log it' });
    expect(shownBy(pack, 'definitions')).toContain(`${SITE}/paths/security.py:1-11`);
  });

  test('that .germaneignore lists stays out', async () => {
    const engine = await open(Scratch.repository(PYTHON).write({ '.germaneignore': '.venv/\n' }));
    expect(textOf(await engine.ask({ question: 'what does safe_join do?' }))).not.toContain('escape');
  });

  test('may be the active one, outside the workspace', async () => {
    const env = { VIRTUAL_ENV: Scratch.folder(PYTHON).path('.venv') };
    const engine = await open(Scratch.repository({ 'a.py': 'import paths\npaths.safe_join("a")\n' }), { env });
    expect(await definitions(engine, 'safe_join')).toEqual(['paths/security.py:1 likely']);
  });
});

describe('node_modules', () => {
  const USE = { '.gitignore': 'node_modules\n', 'web/app.ts': "import { wait } from 'timers-x';\nwait(1);\n" };
  const manifest = (fields) => JSON.stringify({ name: 'timers-x', version: '2.0.0', ...fields });

  test('gives the declaration and the code of the nearest copy', async () => {
    const scratch = Scratch.repository({
      ...USE,
      'node_modules/timers-x/package.json': manifest({ version: '1.0.0' }),
      'node_modules/timers-x/index.js': 'export function wait() {}\n',
      'web/node_modules/timers-x/package.json': manifest({
        exports: { types: './out/main.d.ts', default: './out/main.js' },
      }),
      'web/node_modules/timers-x/out/main.d.ts': "export { sleep as wait } from './sleep.js';\n",
      'web/node_modules/timers-x/out/sleep.d.ts': '/** Waits. */\nexport declare function sleep(ms: number): void;\n',
      'web/node_modules/timers-x/out/main.js': 'function s(ms) {}\nexport { s as wait };\n',
    });
    expect(await definitions(await open(scratch), 'wait')).toEqual(['out/sleep.d.ts:2 likely', 'out/main.js:1 likely']);
  });

  test('takes the types of a package that has none from @types', async () => {
    const scratch = Scratch.repository({
      ...USE,
      'node_modules/@types/timers-x/package.json': manifest({ name: '@types/timers-x', types: 'index.d.ts' }),
      'node_modules/@types/timers-x/index.d.ts': 'export function wait(ms: number): void;\n',
    });
    expect(await definitions(await open(scratch), 'wait')).toEqual(['timers-x/index.d.ts:1 likely']);
  });

  test('is not followed through a link to what is no library', async () => {
    const elsewhere = Scratch.folder({ 'package.json': manifest(), 'index.js': 'export function wait() {}\n' });
    const scratch = Scratch.repository(USE);
    mkdirSync(scratch.path('node_modules'));
    symlinkSync(elsewhere.root, scratch.path('node_modules/timers-x'), 'junction');
    expect(await definitions(await open(scratch), 'wait')).toEqual([]);
  });
});

test("Go's module cache gives the version that go.mod requires, and a method by its receiver's type", async () => {
  const cache = Scratch.folder({
    'example.com/!acme/web@v1.0.0/mux/get.go': 'package mux\nfunc (r *Router) Get() {}\n',
    'example.com/!acme/web@v1.2.0/mux/router.go':
      'package mux\ntype Router struct{}\nfunc New() *Router { return nil }\n',
    'example.com/!acme/web@v1.2.0/mux/verbs.go': 'package mux\nfunc (c *Client) Get() {}\nfunc (r *Router) Get() {}\n',
  });
  const scratch = Scratch.repository({
    'go.mod': 'module shop\nrequire example.com/Acme/web v1.2.0\n',
    'main.go': 'package main\nimport "example.com/Acme/web/mux"\nfunc main() {\n\tr := mux.New()\n\tr.Get()\n}\n',
  });
  const engine = await open(scratch, { env: { GOMODCACHE: cache.root } });
  expect(await definitions(engine, 'Get', { in: 'main.go' })).toEqual(['mux/verbs.go:3 likely']);
});

test("Cargo's registry gives the version that Cargo.lock holds", async () => {
  const home = Scratch.folder({
    'registry/src/index/tiny-json-0.3.9/src/lib.rs': 'pub fn parse() {}\n',
    'registry/src/index/tiny-json-0.4.2/src/lib.rs': 'mod read;\npub use crate::read::parse;\n',
    'registry/src/index/tiny-json-0.4.2/src/read.rs': '/// Parses.\npub fn parse() {}\n',
  });
  const locked = (version) => `[[package]]\nname = "tiny-json"\nversion = "${version}"\n`;
  const scratch = Scratch.repository({
    'Cargo.toml': '[package]\nname = "shop"\n[dependencies]\ntiny-json = "0.4"\n',
    'Cargo.lock': locked('0.3.9') + locked('0.4.2'),
    'src/main.rs': 'fn main() { tiny_json::parse(); }\n',
  });
  const engine = await open(scratch, { env: { CARGO_HOME: home.root } });
  expect(await definitions(engine, 'parse')).toEqual(['src/read.rs:2 likely']);
});
