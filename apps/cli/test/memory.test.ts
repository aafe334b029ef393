import { Scratch } from '@germane/test-kit';
import { SHOP, user } from './support.js';

test('a pin, a document and a turn reach a prompt, are logged, and can be removed', async () => {
  const shop = Scratch.repository(SHOP).write({ 'policy.md': '# Refunds\nWithin thirty days.\n' });
  const { run, json } = user(shop);
  const out = async (...args) => (await run(...args)).stdout;
  expect(await out('canvas', 'add', 'tax.ts:1-2')).toBe('Pinned tax.ts:1-2 (pin 1).\n');
  expect(await out('knowledge', 'add', 'policy.md')).toBe('Added policy.md (document 1, 1 passage).\n');
  const turn = ['memory', 'add', '--conversation', 'a', '--role', 'assistant', 'Ask \u001b[2Jaway.'];
  expect(await json(...turn)).toMatchObject({ id: 1, role: 'assistant' });

  const { prompt, sources, logId } = await json('ask', 'refunds?', '--conversation', 'a');
  const collected = sources.filter(({ status }) => status === 'collected').map(({ id }) => id);
  expect(collected).toEqual(expect.arrayContaining(['canvas', 'knowledge', 'recent']));
  expect((await json('log', String(logId))).pack.prompt).toEqual(prompt);

  const shown = await Promise.all(
    [['canvas', 'list'], ['knowledge', 'list'], ['memory', 'list'], ['log'], ['log', '1']].map((args) => out(...args)),
  );
  expect(shown.map((text) => text.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/, 'NOW'))).toEqual([
    '1  tax.ts:1-2\n',
    '1  NOW  1 passage  policy.md  Refunds\n',
    '1  NOW  a  assistant  Ask ␛[2Jaway.\n',
    `1  NOW  ask  ${prompt.tokens} tokens  refunds?\n`,
    expect.stringMatching(/--- user ---[\s\S]*Ask ␛\[2Jaway[\s\S]*Receipt: /),
  ]);

  for (const args of [
    ['canvas', 'remove', '--all'],
    ['knowledge', 'remove', 'policy.md'],
    ['memory', 'remove', '1'],
  ])
    expect((await json(...args)).removed).toHaveLength(1);
  expect(await json('log')).toEqual({ entries: [], warnings: [] });
});

test.each([
  ['memory add hello', 'usage', 2],
  ['memory remove', 'usage', 2],
  ['canvas remove', 'usage', 2],
  ['log --remove', 'usage', 2],
  ['log 3 --clear', 'usage', 2],
  ['log 3', 'not-found', 1],
  ['knowledge remove 3', 'not-found', 1],
])('`%s` fails with %s', async (line, code, status) => {
  const result = await user(Scratch.folder(SHOP)).run(...line.split(' '), '--json');
  expect([JSON.parse(result.stdout).error.code, result.status]).toEqual([code, status]);
});
