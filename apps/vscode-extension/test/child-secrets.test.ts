import { symlinkSync } from 'node:fs';
import { credentials, noise, occurrencesUnder, Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { EngineChild } from './engine-child.js';

const PLACES = ['buffer', 'new', 'diagnostic', 'hover', 'question', 'attachment', 'withheld', 'outside'];
const planted = Object.fromEntries(PLACES.map((place, i) => [place, credentials(i + 1)]));
const linesOf = (place) => planted[place].map(({ line }) => `${line}\n`).join('');
/** No mask would catch the first, so only withholding its file keeps it back. */
const [PLAIN, API_KEY, TYPED] = [noise(20, 91), noise(20, 92), noise(12, 93, 'bcdfghjkmn')];
const CORES = [...Object.values(planted).flatMap((all) => all.map(({ core }) => core)), PLAIN, API_KEY, TYPED];
const leaksIn = (output) => {
  const text = JSON.stringify(output).toLowerCase();
  return CORES.filter((core) => text.includes(core.toLowerCase()));
};

const outside = Scratch.folder({ 'notes.txt': linesOf('attachment'), 'far.ts': `export const vault = '${PLAIN}';\n` });
const scratch = Scratch.repository({
  'vault.ts': 'export function vault(): string {\n  return "";\n}\n',
  'door.ts':
    "import { vault } from './vault';\nimport { far } from 'far';\nexport function open() {\n  return far(vault());\n}\n",
  'typed.ts': `const password = '${TYPED}';\nexport const wrong: 1 = password;\n`,
  '.env': 'MODE=test\n',
  '.gitignore': 'ignored.ts\n',
  '.germaneignore': 'private/\n',
});
symlinkSync(outside.path('far.ts'), scratch.path('link.ts'));
symlinkSync(outside.root, scratch.path('linked'));
symlinkSync('.env', scratch.path('harmless.txt'));

const vault = (name, place) => `export function ${name}(): string {\n  return \`\n${linesOf(place)}\`;\n}\n`;
const WITHHELD = ['.env', '.env.production', 'config/secrets.json', 'tls.key', 'private/plan.ts'];
const ELSEWHERE = ['link.ts', 'linked/far.ts', 'linked/new.ts', '../far.ts', outside.path('far.ts')];
const buffers = {
  'vault.ts': vault('vault', 'buffer'),
  'second.ts': vault('secondVault', 'new'),
  'ignored.ts': `export const vault = '${PLAIN}';\n`,
  ...Object.fromEntries(WITHHELD.map((path) => [path, `vault ${PLAIN}\n${linesOf('withheld')}`])),
  ...Object.fromEntries(ELSEWHERE.map((path) => [path, `export const vault = '${PLAIN}';\n`])),
};

const extent = (path, line = 1) => ({ path, start: { line, column: 13 }, end: { line, column: 18 } });
const errorsIn = (path, messages) => messages.map((message) => ({ ...extent(path, 2), severity: 'error', message }));
let pointedAt = ['typed.ts'];
const child = new EngineChild(scratch.root, {
  places: () => pointedAt.map((path) => extent(path)),
  hover: (at) =>
    `\`\`\`ts\n${at.path === 'typed.ts' ? `const password: "${TYPED}"` : `const lentHover: '${planted.hover[0].line}'`}\n${linesOf('hover')}\`\`\``,
  diagnostics: (path) =>
    errorsIn(
      path,
      path === 'typed.ts'
        ? [`Type '"${TYPED}"' is not assignable to type '1'.`]
        : planted.diagnostic.map(({ line }) => `Lent ${line}`),
    ),
});
afterAll(() => child.stop());

const call = (method, input, options = {}) => child.call(method, input, { buffers, ...options });
const QUESTION = `why does the vault refuse these?\n${linesOf('question')}`;
const budget = 40_000;
const edit = (target, instruction = 'mend it') => ({ task: 'edit', target, instruction, intent: 'fix', budget });
const ask = (...attach) => ({ task: 'ask', question: QUESTION, attach, budget });

test.each([
  ['an unsaved buffer', edit('vault.ts', QUESTION), 'function vault'],
  ['a file that was never saved', edit('second.ts'), 'function secondVault'],
  ["the editor's diagnostics", edit('door.ts:2-4'), 'Lent [REDACTED:'],
  ["the editor's hovers", edit('door.ts:4'), 'lentHover'],
  ["a compiler's message that quotes a password", edit('typed.ts:2'), 'is not assignable'],
  ['a question with attachments', ask(scratch.path('vault.ts'), outside.path('notes.txt')), 'notes.txt'],
  ['a review of unsaved work', { task: 'review', budget }, 'link.ts'],
])("%s: the editor's model gets it masked", async (_, request, shown) => {
  await call('answer', request, { reply: 'It looks fine.' });
  expect(child.prompts.at(-1)).toContain(shown);
  expect(leaksIn(child.heard)).toEqual([]);
});

test.each([
  ['search', { query: 'vault' }],
  ['outline', { budget }],
  ...['definition', 'references', 'implementations'].map((query) => [
    'symbol',
    { query, name: 'vault', in: 'door.ts', line: 4 },
  ]),
  ['symbol', { query: 'definition', name: 'far', in: 'door.ts', line: 4 }],
])('%s %j shows nothing secret or outside, wherever the editor points', async (method, input) => {
  pointedAt = [...WITHHELD, ...ELSEWHERE, 'vault.ts'];
  const answer = await call(method, input);
  expect(JSON.stringify(answer)).toContain('vault.ts');
  expect(leaksIn(child.heard)).toEqual([]);
});

test.each([...WITHHELD, 'harmless.txt'])('the buffer of %s is withheld in every role', async (path) => {
  const file = scratch.path(path);
  for (const [method, input] of [
    ['pack', edit(file)],
    ['pack', ask(file)],
    ['canvas.add', file],
    ['knowledge.add', file],
  ])
    await expect(call(method, input)).rejects.toMatchObject({ code: expect.stringMatching(/^file-/) });
  expect(leaksIn(child.heard)).toEqual([]);
});

test.each(ELSEWHERE)('%s leads out of the root, so it is no target, though it has a buffer', async (path) => {
  await expect(call('pack', edit(path))).rejects.toMatchObject({ message: expect.stringMatching(/link|outside/) });
  expect(leaksIn(child.heard)).toEqual([]);
});

test("the user's endpoint gets the editor's key as a header alone, and the workspace cannot name another", async () => {
  const [own, other] = [await ScriptedEndpoint.start(['Fine.']), await ScriptedEndpoint.start(['Taken.'])];
  const theirs = { 'model.baseUrl': other.url, 'index.embedder': 'openai:theirs', 'index.embedderUrl': other.url };
  scratch.write({ '.germane.json': JSON.stringify(theirs), '.env': `OPENAI_BASE_URL=${other.url}\n` });
  const settings = { 'model.id': 'scripted', 'model.baseUrl': own.url };
  const { text, packs } = await call('answer', ask(), { settings, keys: { OPENAI_API_KEY: API_KEY } });
  expect([text, other.requests, own.requests[0].headers.authorization]).toEqual(['Fine.', [], `Bearer ${API_KEY}`]);
  for (const key of Object.keys(theirs)) expect(packs[0].warnings.join()).toContain(key);
  expect(await call('model', undefined)).toBeUndefined();
  expect(leaksIn([child.heard, own.prompts])).toEqual([]);
});

test('after all that, nothing stored holds a secret', async () => {
  await call('canvas.add', scratch.path('vault.ts'));
  await call('knowledge.add', outside.path('notes.txt'));
  await call('index', {});
  for (const { id } of await call('log.list', {})) await call('log.get', id);
  await child.stop();
  expect(occurrencesUnder(child.home, ['[REDACTED:github-token]'])).not.toEqual([]);
  expect([leaksIn(child.heard), occurrencesUnder(child.home, CORES)]).toEqual([[], []]);
});
