import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch } from '@germane/test-kit';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { agentChecks } from '../src/agents/agent-checks.js';
import { launcherFor } from '../src/agents/launcher.js';
import { CLIENT_IDS } from '../src/agents/names.js';
import { Remnants } from '../src/agents/remnants.js';
import { Setup } from '../src/agents/setup.js';

/** A project and a home folder. `tree` gives every folder and byte of both. */
function machineWith(projectFiles = {}, homeFiles = {}, env = {}) {
  const [project, home, data] = [Scratch.folder(projectFiles), Scratch.folder(homeFiles), Scratch.folder()];
  const machine = { root: project.root, home: home.root, env };
  const setup = (request = {}) =>
    new Setup(machine, new Remnants(data.root), { scope: 'project', launcher: ['germane'], ...request }).run();
  const tree = () =>
    [project, home]
      .flatMap(({ root }) => readdirSync(root, { recursive: true }).map((path) => join(root, path)))
      .sort()
      .map((path) => [path, statSync(path).isFile() && readFileSync(path, 'latin1')]);
  const read = (path) => readFileSync(project.path(path), 'utf8');
  return { project, home, data, machine, setup, tree, read };
}

const actionsOf = (outcomes) => outcomes.flatMap(({ steps }) => steps.map(({ kind, action }) => `${kind} ${action}`));

function programs(...names) {
  const bin = Scratch.folder(Object.fromEntries(names.map((name) => [name, ''])));
  for (const name of names) chmodSync(bin.path(name), 0o755);
  return bin;
}

describe.each(['project', 'user'])('for the %s', (scope) => {
  test.each(CLIENT_IDS)('%s: a dry run writes nothing, twice is once, and removing leaves nothing', (client) => {
    const { setup, tree, machine, data } = machineWith(
      { 'a.ts': '' },
      { '.profile': '' },
      { PATH: programs('germane').root },
    );
    const before = tree();
    const planned = setup({ client, scope, hook: true, dryRun: true });
    expect(tree()).toEqual(before);
    expect(setup({ client, scope, hook: true })).toEqual(planned);
    const once = tree();
    expect(agentChecks(machine)).toContainEqual({
      id: client,
      status: 'ok',
      detail: expect.stringContaining(client === 'opencode' ? '(server, skill)' : '(server, skill, hook)'),
    });
    setup({ client, scope, hook: true });
    setup({ client, scope });
    expect(tree()).toEqual(once);
    setup({ scope, remove: true });
    expect([tree(), readdirSync(data.root)]).toEqual([before, []]);
  });
});

test.each([
  [
    'comments',
    '// Ours\n{\n  "mcpServers": {\n    "db": { "args": [1,2] } // local\n    // "old": {},\n  } /* end */\n}\n',
  ],
  ['trailing commas and tabs', '{\n\t"mcpServers": {\n\t\t"db": {},\n\t},\n}'],
  ['CRLF and a BOM', '\uFEFF{\r\n    "theme": "é" // mine\r\n}\r\n'],
  ['one line', '{"mcpServers":{"db":{}},"theme":"dark"}'],
  ['hooks of its own', '{\n  "hooks": {\n    "AfterAgent": [{ "hooks": [{ "command": "germane check" }] }]\n  }\n}\n'],
  ['empty members', '{\n  "mcpServers": {},\n  "hooks": { "AfterAgent": [] }\n}\n'],
  ['a key twice', '{ "mcpServers": { "a": {} }, "mcpServers": { "b": {} } }'],
  ['only a comment inside', '{\n  // nothing, yet\n}\n'],
  ['only a comment', '// nothing yet'],
  ['only a schema', '{\n  "$schema": "./schema.json"\n}\n'],
  ['an empty object', '{}'],
  ['nothing', ''],
])('a JSON file with %s keeps it all, and is restored to the byte', (_, text) => {
  const path = '.gemini/settings.json';
  const { setup, read } = machineWith({ [path]: text });
  setup({ client: 'gemini' });
  setup({ client: 'gemini', hook: true });
  const errors = [];
  const settings = parseJson(read(path).replace('\uFEFF', ''), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  expect(settings.mcpServers.germane).toEqual({ command: 'germane', args: ['mcp', '--text'] });
  expect(settings.hooks.AfterAgent.at(-1).hooks[0].command).toBe('germane hook gemini end || true');
  for (const kept of text.match(/\/\/.*|"[^"]*"/g) ?? []) expect(read(path)).toContain(kept);
  expect(/(?<!\r)\n/.test(read(path)) && text.includes('\r')).toBe(false);
  setup({ client: 'gemini', remove: true });
  expect(read(path)).toBe(text);
});

test.each([
  '# Mine\nmodel = "x" # fast\n\n[mcp_servers.db]\ncommand = "db"\n',
  'limit = 9007199254740993\r\n',
  'model = "x"',
  '',
])('the TOML %j keeps its text, and is restored to the byte', (text) => {
  const { setup, read } = machineWith({ '.codex/config.toml': text });
  setup({ client: 'codex' });
  const written = read('.codex/config.toml');
  expect(written.startsWith(text)).toBe(true);
  expect(parseToml(written, { integersAsBigInt: 'asNeeded' }).mcp_servers.germane.args).toEqual(['mcp', '--text']);
  setup({ client: 'codex', remove: true });
  expect(read('.codex/config.toml')).toBe(text);
});

test('what the user added afterwards outlives the removal', () => {
  const { setup, read, project } = machineWith({ '.mcp.json': '{}\n' });
  for (const client of ['claude', 'codex']) setup({ client });
  project.write({
    '.mcp.json': read('.mcp.json').replace('\n    }', '\n    }, // next\n    "db": {}'),
    '.codex/config.toml': `${read('.codex/config.toml')}# Next\n[tui]\n`,
  });
  setup({ remove: true });
  expect(read('.mcp.json')).toBe('{\n  "mcpServers": {\n // next\n    "db": {}\n  }\n}\n');
  expect(read('.codex/config.toml')).toBe('# Next\n[tui]\n');
});

test('a file that setup made goes, though opencode has named its schema in it', () => {
  const { setup, read, project, tree } = machineWith({ 'a.ts': '' });
  const before = tree();
  setup({ client: 'opencode' });
  project.write({ 'opencode.json': read('opencode.json').replace('{', '{\n  "$schema": "./schema.json",') });
  setup({ remove: true });
  expect(tree()).toEqual(before);
});

test.each([
  ['claude', '.mcp.json', '{\n  "a": 1\n  "b": 2\n}', 'is not valid JSON: comma expected on line 3'],
  ['claude', '.mcp.json', '[]', 'does not hold a JSON object'],
  ['claude', '.mcp.json', '{ "mcpServers": [] }', 'has a "mcpServers" that is not an object'],
  ['claude', '.claude/settings.json', '{ "hooks": { "Stop": {} } }', 'has a "hooks.Stop" that is not an array'],
  ['codex', '.codex/config.toml', 'a = 1\nb = \n', 'is not valid TOML on line 2'],
  ['codex', '.codex/config.toml', 'mcp_servers = {}\n', 'defines mcp_servers in a form that no table can be added to'],
])('%s: %s as %j is an error, and nothing is written', (client, path, text, cause) => {
  const { setup, tree, project } = machineWith({ [path]: text });
  const before = tree();
  expect(setup({ client, hook: true })[0].error.message).toBe(`${project.path(path)} ${cause}.`);
  expect(tree()).toEqual(before);
});

test("clients are found by their folder or their program, and one's bad file does not stop the other", () => {
  const env = { PATH: programs('codex').root };
  const { setup } = machineWith({ '.codex/config.toml': '[' }, { '.gemini/id': '' }, env);
  const outcomes = setup();
  expect(outcomes).toMatchObject([{ id: 'codex', error: { code: 'file-unreadable' } }, { id: 'gemini' }]);
  expect(actionsOf(outcomes)).toEqual(['server added', 'skill added']);
  expect(() => machineWith().setup()).toThrow('No coding agent was found.');
});

test("the user's own server and skill are neither replaced nor removed", () => {
  const { setup, tree } = machineWith({
    '.mcp.json': '{ "mcpServers": { "germane": { "command": "germane", "args": ["--with", "../api", "mcp"] } } }',
    '.claude/skills/germane/SKILL.md': 'Mine',
  });
  const before = tree();
  for (const remove of [false, true])
    expect(actionsOf(setup({ client: 'claude', remove }))).toEqual(['server left', 'skill left']);
  expect(tree()).toEqual(before);
});

test('the shared skill stays until its last client goes', () => {
  const { setup } = machineWith();
  for (const client of ['codex', 'cursor']) setup({ client });
  expect(actionsOf(setup({ client: 'codex', remove: true }))).toEqual(['server removed']);
  expect(actionsOf(setup({ client: 'cursor', remove: true }))).toEqual(['server removed', 'skill removed']);
});

test('doctor notices that Germane has moved, and setup mends the server and the hook', () => {
  const { setup, machine, read } = machineWith({}, {}, { PATH: programs('germane').root });
  setup({ client: 'codex', hook: true, launcher: [process.execPath, `/it's "gone" [1]/germane.js`] });
  expect(agentChecks(machine)).toMatchObject([{ status: 'missing', remedy: 'Run `germane setup codex`.' }]);
  expect(actionsOf(setup({ client: 'codex' }))).toEqual(['server updated', 'skill unchanged', 'hook updated']);
  expect(read('.codex/config.toml') + read('.codex/hooks.json')).not.toContain('gone');
  expect(agentChecks(machine)).toMatchObject([{ status: 'ok' }]);
});

test('a germane that only npx put on the PATH is named by its path', () => {
  const bin = programs('node_modules/.bin/germane').path('node_modules/.bin');
  expect(launcherFor({ PATH: bin }, '/a/germane.js')).toEqual([process.execPath, '/a/germane.js']);
  expect(launcherFor({ PATH: programs('germane').root }, '/a/germane.js')).toEqual(['germane']);
});

test.each([
  ['claude', 'CLAUDE_CONFIG_DIR', ['.claude.json', 'skills']],
  ['codex', 'CODEX_HOME', ['config.toml']],
  ['gemini', 'GEMINI_CLI_HOME', ['.agents', '.gemini']],
  ['copilot', 'COPILOT_HOME', ['mcp-config.json']],
  ['opencode', 'XDG_CONFIG_HOME', ['opencode']],
])("%s's files follow %s, whose empty folder stays", (client, variable, names) => {
  const { root } = Scratch.folder();
  const { setup } = machineWith({}, {}, { [variable]: root });
  setup({ client, scope: 'user' });
  expect(readdirSync(root).sort()).toEqual(names);
  setup({ client, scope: 'user', remove: true });
  expect(readdirSync(root)).toEqual([]);
});

test("a user's link is followed and its mode kept, but a project's may not lead outside", () => {
  const { setup, home, project } = machineWith({}, { 'dotfiles/claude.json': '{}' });
  const target = home.path('dotfiles/claude.json');
  chmodSync(target, 0o640);
  symlinkSync(target, project.path('.mcp.json'));
  expect(setup({ client: 'claude' })[0].error.message).toContain('leads out of the project');
  expect(readFileSync(target, 'utf8')).toBe('{}');

  symlinkSync(target, home.path('.claude.json'));
  mkdirSync(home.path('.claude'));
  setup({ client: 'claude', scope: 'user' });
  expect(readFileSync(target, 'utf8')).toContain('germane');
  expect([lstatSync(home.path('.claude.json')).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o640]);
});
