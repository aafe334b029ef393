import { Scratch } from '@germane/test-kit';
import { failure, open } from './support.js';

async function explore(files, options, budget = 2000) {
  return (await open(Scratch.folder(files))).explore(options, async (fit) => fit(budget));
}

const places = ({ excerpts }) => excerpts.map(({ path, startLine, endLine }) => `${path}:${startLine}-${endLine}`);
const textOf = ({ excerpts }) => excerpts.map(({ snippet }) => snippet).join('\n');
const steps = (count, indent) => Array.from({ length: count }, (_, i) => `${indent}step(${i})`).join('\n');

const FLOW = `
  --- door.py
  from bell import ring
  def press(button):
      ring(button)
  --- bell.py
  from speaker import play
  def ring(button):
      play("ding dong")
  --- speaker.py
  def play(sound):
      print(sound)
  --- garden.py
  def water(plant):
      return plant
`;

test('a task brings the callers and the callees of a match, and nothing that is unrelated', async () => {
  const found = await explore(FLOW, { task: 'What happens at a visit?', find: ['ding dong'] });
  expect(found.excerpts.map(({ path }) => path).sort()).toEqual(['bell.py', 'door.py', 'speaker.py']);
  expect(found.excerpts[0].path).toBe('bell.py');
});

test('without a task, only the matches come', async () => {
  expect(places(await explore(FLOW, { find: ['ding dong'] }))).toEqual(['bell.py:2-3']);
});

test("where every guess is wrong, the task's words still find code", async () => {
  const found = await explore(FLOW, { task: 'How is a plant watered?', find: ['sprinkler'] });
  expect(places(found)).toContain('garden.py:1-2');
  expect(found.found).toEqual([{ text: 'sprinkler', total: 0, unshown: [] }]);
});

test('a rare name in another spelling links code that no call does', async () => {
  const files = {
    'form.ts': 'export function submit(form) {\n  return { giftWrap: form.wrapped };\n}\n',
    'store.py': 'def insert(row):\n    return row["gift_wrap"]\n',
    'other.py': 'def remove(row):\n    return row["id"]\n',
  };
  const found = await explore(files, { task: 'Add an option', find: ['submit'] });
  expect(found.excerpts.map(({ path }) => path)).toEqual(['form.ts', 'store.py']);
});

test('a part of a long function stands under its name and its conditions, and is marked as cut', async () => {
  const code = `def ship(order):\n${steps(80, '    ')}\n    if order.is_late:\n${steps(40, '        ')}\n        refund()\n${steps(40, '        ')}\n`;
  const { excerpts } = await explore({ 'ship.py': code }, { find: ['refund'] });
  expect(excerpts.map(({ snippet }) => snippet)).toEqual([
    'def ship(order):',
    '    if order.is_late:',
    expect.stringContaining('refund()'),
  ]);
  expect(excerpts.map(({ isCut }) => isCut)).toEqual([true, true, true]);
  expect(excerpts[2].landmarks).toEqual([123]);
});

test('a function that is sought by name comes whole', async () => {
  const found = await explore(
    { 'ship.py': `def ship():\n${steps(60, '    ')}\n` },
    { task: 'Why?', find: ['def ship'] },
  );
  expect(found.excerpts).toMatchObject([{ startLine: 1, endLine: 61, isCut: false }]);
});

test('what the caller has seen is left out, and counts as shown', async () => {
  const seen = [{ path: 'bell.py', startLine: 1, endLine: 3 }];
  const found = await explore(FLOW, { task: 'What happens at a visit?', find: ['ding dong'], seen });
  expect(textOf(found)).not.toContain('ding dong');
  expect(places(found)).toContain('speaker.py:1-2');
  expect(found.found[0].unshown).toEqual([]);
});

test('every match is either shown or named, whatever the budget', async () => {
  const files = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`f${n}.py`, `def f${n}():\n    return max_age\n`]));
  const { excerpts, found } = await explore(files, { find: ['MAX-AGE'] }, 40);
  expect(excerpts.length).toBeGreaterThan(0);
  expect(found[0].unshown.length).toBeGreaterThan(0);
  expect([...excerpts, ...found[0].unshown].map(({ path }) => path).sort()).toEqual(Object.keys(files));
});

test('a text without capitals matches in any case, and one with capitals does not', async () => {
  const { found } = await explore({ 'a.md': 'Pocket\npocket\n' }, { find: ['pocket', 'Pocket'] });
  expect(found.map(({ total }) => total)).toEqual([2, 1]);
});

test('spaces, empty brackets and each line of a text are sought as they stand', async () => {
  const { found } = await explore(
    { 'a.py': 'save = 1\nif save:\n    save()\n' },
    { find: [' save', 'save()', '= 1\nif'] },
  );
  expect(found.map(({ text, total }) => [text, total])).toEqual([
    [' save', 2],
    ['save()', 1],
    ['= 1', 1],
    ['if', 1],
  ]);
});

test('a secret to find is masked, and its mask is no pattern', async () => {
  const { found } = await explore(FLOW, { find: [`ghp_${'a1B2c3D4e5F6'.repeat(3)}`] });
  expect(found).toEqual([{ text: expect.stringContaining('[REDACTED:'), total: 0, unshown: [] }]);
});

test('a match beyond the end of a shortened line is not called shown', async () => {
  const { found } = await explore({ 'a.md': `near ${'word '.repeat(60)}far\n` }, { find: ['near', 'far'] });
  expect(found.map(({ unshown }) => unshown)).toEqual([[], [{ path: 'a.md', line: 1 }]]);
});

test('a match in a migration names the last one, by number', async () => {
  const files = {
    'db/8_users.sql': 'CREATE TABLE users (nick_name TEXT);\n',
    'db/9_posts.sql': 'CREATE TABLE posts (id INT);\n',
    'db/10_tags.sql': 'CREATE TABLE tags (id INT);\n',
  };
  expect((await explore(files, { find: ['nickName'] })).lastInSeries).toEqual(['db/10_tags.sql']);
});

test('an empty text is refused', () =>
  expect(explore(FLOW, { find: [''] })).rejects.toMatchObject(failure('usage', 'empty')));
