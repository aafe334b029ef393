import { once } from 'node:events';
import { Scratch } from '@germane/test-kit';
import { SHOP, user } from './support.js';

const scratch = Scratch.repository(SHOP).write(SHOP.replace('0.2', '0.25'));
const { run, json, pipe, start } = user(scratch);

test('stdout has the prompt alone, and --explain adds the receipt to stderr', async () => {
  const args = ['edit', 'cart.ts:2', 'round', 'it'];
  const { prompt } = await json(...args);
  const { stdout, stderr, status } = await run(...args, '--explain');
  expect([status, stdout]).toEqual([0, `${prompt.messages.map(({ content }) => content).join('\n\n')}\n`]);
  expect(stdout).toMatch(/## Instruction\nround it\n$/);
  expect(stderr).toContain(`Receipt: ${prompt.tokens} of ${prompt.budget} tokens`);
  expect(stderr).toMatch(/^definitions: .*\n {2}[+~] +\d+ {2}tax\.ts:1.*called on line 2/m);
});

test('a pack as JSON has the prompt, the items and every source', async () => {
  const pack = await json('review', '--budget', '2k', '--without', 'history,tests', '--format', 'xml');
  expect(pack).toMatchObject({ prompt: { budget: 2000, tokenizer: 'o200k_base', exact: true }, warnings: [] });
  expect(pack.prompt.messages).toMatchObject([
    { role: 'system' },
    { role: 'user', content: expect.stringMatching(/^<section/) },
  ]);
  expect(pack.items[0]).toMatchObject({ source: 'diff', path: 'tax.ts', startLine: 1, endLine: 3, status: 'included' });
  expect(pack.sources.filter(({ status }) => status === 'disabled').map(({ id }) => id)).toEqual(['tests', 'history']);
});

test.each([
  ['review --diff -', scratch.git('diff'), '+2   return net * 0.25;'],
  ['ask why --log -', 'Error at tax.ts:2', 'see line 2)'],
])('`%s` reads stdin', async (line, input, shown) => {
  expect((await pipe(input, ...line.split(' '))).stdout).toContain(shown);
});

test('-- ends the options', async () => {
  expect((await run('ask', '--', '--json')).stdout).toMatch(/## Question\n```\n--json\n```\n$/);
});

test('search prints places and lines, and control characters cannot reach the terminal', async () => {
  const { root } = Scratch.folder({ 'a.py': 'def ring():  # \u001b[2J\n    pass\n' });
  const { stdout } = await run('-C', root, 'search', 'ring');
  expect(stdout).toBe('a.py:1-2  ring  1.00\n    1  def ring():  # ␛[2J\n    2      pass\n');
});

test('a search that finds nothing is no failure', async () => {
  expect(await run('search', 'zebra')).toEqual({ status: 0, stdout: '', stderr: 'Nothing matches.\n' });
});

test('outline prints signatures', async () => {
  expect((await run('outline', 'tax.ts')).stdout).toBe('tax.ts\n1 export function vat(net: number): number {\n');
});

test('doctor tries each part', async () => {
  const { checks } = await json('doctor');
  const statuses = Object.fromEntries(checks.map(({ id, status }) => [id, status]));
  expect(statuses).toMatchObject({ git: 'ok', parsers: 'ok', index: 'ok', model: 'ok' });
});

test.each([
  ['a.py', /^ok .*indexed as Python/],
  ['out/b.py', /^missing .*not indexed.*\.gitignore/],
])('doctor says why %s is or is not indexed', async (path, words) => {
  const folder = Scratch.repository({ '.gitignore': 'out/\n', 'a.py': 'a = 1\n', 'out/b.py': 'b = 1\n' });
  expect((await user(folder).run('doctor', path)).stdout).toMatch(words);
});

test('every command has help with examples', async () => {
  const { stdout, status } = await run('--help');
  const commands = stdout.split('Commands:')[1].match(/(?<=^ {2})(?!help|germane)\w+/gm);
  expect([status, commands]).toEqual([0, expect.arrayContaining(['edit', 'review', 'ask', 'search', 'index'])]);
  for (const command of commands) {
    expect((await run(command, '--help')).stdout).toMatch(new RegExp(`Examples:\n.*germane ${command}`));
  }
});

test('a reader that leaves early is no failure', async () => {
  const child = start('ask', 'vat');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

describe('the bundle finds what it loads on demand', () => {
  test.each([
    ['a.ts', 'import "zod";', 'zod 4.1.0', { 'package.json': '{ "dependencies": { "zod": "4.1.0" }, /* ours */ }' }],
    ['a.ts', 'a();', 'indented with 3 spaces', { '.editorconfig': '[*]\nindent_style = space\nindent_size = 3\n' }],
    ['a.py', 'import attrs', 'attrs >=23', { 'pyproject.toml': '[project]\ndependencies = ["attrs>=23"]\n' }],
    [
      'a.ts',
      'import "zod";',
      'zod 4.2.0',
      {
        'package.json': '{ "dependencies": { "zod": "catalog:" } }',
        'pnpm-workspace.yaml': 'catalog:\n  zod: 4.2.0\n',
      },
    ],
    [
      'A.java',
      'import org.jsoup.Jsoup;',
      '1.17.2',
      {
        'pom.xml':
          '<project><dependencies><dependency><groupId>org.jsoup</groupId><artifactId>jsoup</artifactId><version>1.17.2</version></dependency></dependencies></project>',
      },
    ],
    ['a.py', `url = "${['postgres://shop', 'x7Kq92mZp@db.internal:5432/shop'].join(':')}"`, '[REDACTED:', {}],
  ])('for %s holding %s, to say "%s"', async (path, content, words, files) => {
    const result = await user(Scratch.folder({ ...files, [path]: content })).run('edit', path, 'why');
    expect(result).toEqual({ status: 0, stderr: '', stdout: expect.stringContaining(words) });
  });

  test('for a file that is not in UTF-8', async () => {
    const files = { 'a.py': Buffer.from('# coding: cp1252\n# café crème\n', 'latin1') };
    expect(await user(Scratch.folder(files)).run('edit', 'a.py', 'why')).toEqual({
      status: 0,
      stderr: expect.stringContaining('Windows-1252'),
      stdout: expect.stringContaining('café crème'),
    });
  });
});
