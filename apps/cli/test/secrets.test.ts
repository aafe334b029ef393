import { symlinkSync } from 'node:fs';
import { credentials, noise, occurrencesUnder, Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { tinyModel } from './library.js';
import { promptOf, user } from './support.js';

const PLACES = [
  'source',
  'past',
  'edit',
  'message',
  'attachment',
  'log',
  'question',
  'patch',
  'withheld',
  'config',
  'document',
  'turn',
  'reply',
];
const planted = Object.fromEntries(PLACES.map((place, i) => [place, credentials(i + 1)]));
const linesOf = (place, margin = '') => planted[place].map(({ line }) => `${margin}${line}\n`).join('');
const [YAML, TYPED, KEY] = [noise(12, 91, 'bcdfghjkmn'), noise(12, 92, 'bcdfghjkmn'), noise(64, 93)];
const CORES = [
  ...Object.values(planted).flatMap((all) => all.map(({ core }) => core)),
  YAML,
  TYPED,
  KEY,
  noise(20, 94),
];
const leaksIn = (output) => CORES.filter((core) => JSON.stringify(output).toLowerCase().includes(core.toLowerCase()));

const marker = (edge) => `-----${edge} ${['PRIVATE', 'KEY'].join(' ')}-----`;
const vault = (place) => `export function vault(): string {\n  return \`\n${linesOf(place, '    ')}\`;\n}\n`;
const WITHHELD = ['.env', '.env.production', 'config/secrets.json', 'tls.key', 'certs/site.pem'];
const withheld = (tail) =>
  Object.fromEntries(WITHHELD.map((name) => [name, `${noise(20, 94)}\n${linesOf('withheld')}${tail}`]));

const scratch = Scratch.repository({ 'vault.ts': vault('past'), ...withheld('') });
const files = {
  'vault.ts': vault('source'),
  'app.yml': `vault:\n  password: ${YAML}\n${linesOf('config', '  - ')}  tls: |\n    ${[marker('BEGIN'), KEY, marker('END')].join('\n    ')}\n`,
  'typed.ts': `const password = '${TYPED}';\nexport const wrong: 1 = password;\nexport interface Login {\n  password: string;\n}\n`,
  'AGENTS.md': linesOf('source'),
};
scratch.commit({ ...files, ...withheld('1') }, `Fill the vault ${planted.message[0].line}\n\n${linesOf('message')}`);
scratch.write({ 'second.ts': vault('edit').replace('vault', 'second'), ...withheld('2') });

const PATCH = `--- /dev/null\n+++ b/new.ts\n@@ -0,0 +1,${planted.patch.length} @@\n${linesOf('patch', '+')}`;
const outside = Scratch.folder({ 'notes.txt': linesOf('attachment'), 'run.log': linesOf('log'), 'a.diff': PATCH });
const QUESTION = `why does the vault refuse these?\n${linesOf('question')}`;
const TOKEN = planted.question[0].value;
const someone = user(scratch, { env: { GERMANE_EMBEDDER: tinyModel() } });

test.each([
  ['an edit', ['edit', 'vault.ts', QUESTION, '--log', outside.path('run.log')]],
  ['an edit of a setting', ['edit', 'app.yml', 'tidy it']],
  ["a compiler's message", ['edit', 'typed.ts:2', 'mend it', '--intent', 'fix']],
  ['a question', ['ask', QUESTION, '--attach', outside.path('notes.txt')]],
  ['a review of new work', ['review']],
  ['a review of a commit', ['review', 'HEAD']],
  ['a review of a patch', ['review', '--diff', outside.path('a.diff')]],
])('%s is masked, and says so', async (_, args) => {
  const output = await someone.run(...args, '--budget', '40k', '--explain', '--verbose');
  expect(output).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('[REDACTED:'),
    stderr: expect.stringContaining('masked'),
  });
  expect(leaksIn(output)).toEqual([]);
});

test.each([
  [['search', QUESTION]],
  [['symbol', 'definition', 'vault']],
  [['symbol', 'definition', 'password', '--in', 'typed.ts', '--line', '1']],
  [['symbol', 'rename', 'password', '--in', 'typed.ts', '--line', '1', '--to', 'phrase']],
  [['symbol', 'definition', TOKEN]],
  [['edit', TOKEN, 'x']],
  [['review', TOKEN]],
  [[`--token=${TOKEN}`]],
])('a result or an error is masked (%#)', async (args) => {
  const output = await someone.run(...args, '--verbose', '--json');
  expect(output.stdout).toContain('[REDACTED:');
  expect(leaksIn(output)).toEqual([]);
});

test('a type is not a password', async () => {
  expect(promptOf(await someone.json('edit', 'typed.ts', 'explain'))).toContain('password: string;');
});

test('a secret file is withheld however it is named, and says so', async () => {
  symlinkSync(scratch.path('.env'), outside.path('harmless.txt'));
  const ways = [
    ...WITHHELD.map((name) => ['edit', name, 'x']),
    ['outline', '.env'],
    ...['.env', outside.path('harmless.txt')].flatMap((name) => [
      ['ask', 'x', '--attach', name],
      ['ask', 'x', '--log', name],
    ]),
  ];
  for (const args of ways)
    expect([args, await someone.run(...args)]).toEqual([
      args,
      { status: 1, stdout: '', stderr: expect.stringContaining('may hold secrets') },
    ]);
});

test('no reply to an agent holds one', async () => {
  const call = await someone.agent();
  const budget = 40_000;
  const replies = [
    await call('context', { task: QUESTION, target: 'vault.ts', log: linesOf('log'), attach: ['app.yml'], budget }),
    await call('context', { task: 'mend it', target: 'typed.ts', intent: 'fix', budget }),
    await call('review', { revision: 'HEAD', budget }),
    await call('review', { diff: PATCH, budget }),
    await call('search', { query: 'vault', budget }),
    await call('symbol', { query: 'definition', name: 'vault', budget }),
    await call('symbol', { query: 'definition', name: TOKEN }),
  ];
  for (const { content } of replies) expect(content[0].text).toContain('[REDACTED:');
  expect(leaksIn([replies, await call('outline', { budget })])).toEqual([]);
});

test('pins, documents and turns are masked when they are listed and when they are recalled', async () => {
  outside.write({ 'vault.md': `# Why the vault refuses\n\n${linesOf('document')}` });
  const outputs = [
    await someone.json('canvas', 'add', 'app.yml'),
    await someone.json('knowledge', 'add', outside.path('vault.md')),
    await someone.json(
      'memory',
      'add',
      '--conversation',
      'vault',
      '--role',
      'user',
      '--attach',
      outside.path('notes.txt'),
      `The vault refuses:\n${linesOf('turn')}`,
    ),
    await someone.json('memory', 'list'),
  ];
  const pack = await someone.json('ask', 'why does the vault refuse?', '--conversation', 'vault', '--budget', '40k');
  expect(pack.items.map(({ source }) => source)).toEqual(expect.arrayContaining(['canvas', 'knowledge', 'recent']));
  expect(leaksIn([outputs, pack, await someone.json('log'), await someone.json('log', String(pack.logId))])).toEqual(
    [],
  );
  for (const command of ['canvas', 'knowledge'])
    expect((await someone.run(command, 'add', '.env')).stderr).toContain('may hold secrets');
});

test('no request to a model holds one', async () => {
  const endpoint = await ScriptedEndpoint.start([`Try these:\n${linesOf('reply')}`]);
  const sender = user(scratch, { env: { ...someone.env, ...endpoint.env, OPENAI_API_KEY: noise(20, 94) } });
  await sender.run('ask', QUESTION, '--send', '--conversation', 'vault', '--log', outside.path('run.log'));
  await sender.run('edit', 'vault.ts', QUESTION, '--send');
  await sender.run('review', 'HEAD', '--send');
  await sender.pipe(`and ${TOKEN}?\n`, 'chat', '--conversation', 'vault');
  expect(endpoint.prompts.length).toBeGreaterThanOrEqual(4);
  for (const prompt of endpoint.prompts) expect(prompt).toContain('[REDACTED:');
  expect(leaksIn(endpoint.requests.map(({ body }) => body))).toEqual([]);
});

test('the diff of an edit, and the refusal of one, hold none', async () => {
  const reply = (search) => `app.yml\n<<<<<<< SEARCH\n${search}\n=======\nsafe:\n>>>>>>> REPLACE\n`;
  const diff = await someone.pipe(reply('vault:'), 'apply', '-', '--dry-run');
  const refusal = await someone.pipe(reply('vault:\n  password: guessed\n  nothing: like it'), 'apply', '-');
  expect([diff.stdout, refusal.status]).toEqual([expect.stringContaining('password: [REDACTED:password]'), 1]);
  expect(leaksIn([diff, refusal])).toEqual([]);
});

test('after all that, nothing stored holds one', async () => {
  await someone.json('index');
  expect(occurrencesUnder(someone.home, ['[REDACTED:github-token]'])).not.toEqual([]);
  expect(occurrencesUnder(someone.home, CORES)).toEqual([]);
});

test('the home folder is no workspace, and its repository of dotfiles does not take in the projects under it', async () => {
  const home = Scratch.repository({ 'diary.md': 'How I deploy.\n', 'shop/deploy.md': 'How to deploy.\n' });
  const { run } = user(home, { env: { HOME: home.root } });
  const refusal = { status: 2, stdout: '', stderr: expect.stringMatching(/home folder.* Name a project/) };
  for (const args of [['ask', 'deploy'], ['mcp']]) expect(await run(...args)).toEqual(refusal);
  expect(await user(home, { env: { HOME: home.path('shop') } }).run('ask', 'deploy')).toEqual(refusal);
  expect((await run('-C', 'shop', 'search', 'deploy', '--json')).stdout.match(/\w+\.md/g)).toEqual(['deploy.md']);
});
