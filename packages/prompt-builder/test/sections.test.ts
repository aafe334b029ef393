import { FORMATS, INTENTS, REVIEW_MODES } from '@germane/core';
import { golden } from '@germane/test-kit';
import { ASK, code, EDIT, headingsOf, prompt, REVIEW, text } from './support.js';

const hunk = (first, line) =>
  code('diff', 'cart.ts', [line], {
    first,
    priority: 'subject',
    note: 'modified',
    listing: { marks: new Map([[first, 'added']]), removed: new Map([[first, ['  old();']]]) },
  });

const WHOLE = {
  edit: [
    EDIT,
    [
      code('selection', 'cart.ts', ['function total(net) {', '  return net < 0 ? 0 : vat(net);', '}'], {
        first: 3,
        priority: 'subject',
        note: 'line 4 is selected',
        listing: { marks: new Map([[4, 'selected']]) },
      }),
      { ...code('definitions', 'tax.ts', ['    vat(net) {', '      return net * 0.2;'], { first: 9 }), cut: true },
      text('history', '2024-01-02 abc1234 Add tax'),
    ],
  ],
  review: [
    { ...REVIEW, change: 'commit abc1234', message: 'Add a rate\n\nIt differs by country.' },
    [
      hunk(2, '  vat(net, rate);'),
      hunk(20, '  round(due);'),
      code('definitions', 'tax.ts', ['function vat(net, rate) {'], {
        beside: { path: 'cart.ts', startLine: 2, endLine: 2 },
      }),
      code('references', 'bill.ts', ['vat(net);'], { first: 7, risk: true }),
    ],
  ],
  ask: [ASK, [code('similar', 'tax.ts', ['const vat = 0.2;']), text('log', 'Error: no rate\n  at tax.ts:1')]],
};

describe.each(FORMATS)('in %s', (format) => {
  test.each(Object.keys(WHOLE))('the whole prompt of %s', (task) => {
    const { system, user } = prompt(...WHOLE[task], { format });
    const actual = `${system}\n\n${user}\n`;
    expect(actual).toBe(golden(new URL(`golden/${task}.${format}.txt`, import.meta.url), actual));
  });
});

test('the empty sections share one line, on which each says why', () => {
  const sources = [
    { id: 'tests', status: 'empty' },
    { id: 'canvas', status: 'empty', reason: 'nothing is pinned' },
    { id: 'similar', status: 'collected' },
    { id: 'history', status: 'timed-out' },
    { id: 'knowledge', status: 'disabled' },
    { id: 'log', status: 'unavailable', reason: 'no disk' },
  ];
  expect(prompt(EDIT, [], { sources }).user.split('\n').slice(0, 3)).toEqual([
    '## Not shown',
    'None found: Canvas (nothing is pinned), Tests. Switched off: Knowledge. Unknown, as the search ran out of time: History. Left out as weak or for lack of room: Similar code. Unavailable: Log (no disk).',
    '',
  ]);
});

test('a source whose lines another shows says where they are', () => {
  const block = code('selection', 'a.ts', ['a']);
  const sources = ['selection', 'tests'].map((id) => ({ id, status: 'collected' }));
  const { user } = prompt(EDIT, [{ ...block, members: [block.owner, { source: 'tests' }] }], { sources });
  expect(user).toContain('Shown with other code: Tests.');
});

test('a review does not claim that nothing broke when references were not searched', () => {
  const { user } = prompt(REVIEW, [], { sources: [{ id: 'references', status: 'timed-out' }] });
  expect(user).toContain('ran out of time: What this change may have broken, References.');
});

test('stable sections come first and the request last, and the legend explains only those that hold something', () => {
  const blocks = ['selection', 'tickets', 'instructions'].map((id) => text(id, 'words'));
  const sources = [...blocks.map(({ owner }) => owner.source), 'similar'].map((id) => ({ id, status: 'collected' }));
  const { system, user } = prompt(EDIT, blocks, { sources });
  const titles = ['Project instructions', 'tickets', 'Selection', 'Not shown', 'Instruction'];
  expect(headingsOf(user)).toEqual(titles.map((title) => `## ${title}`));
  expect(system.match(/(?<=^- )[^:]+/gm)).toEqual(['Project instructions', 'Selection']);
});

test('a reason stands beside the path if all excerpts share it, and else in the gap above each', () => {
  const use = (first, note) => code('references', 'a.ts', ['vat();'], { first, note });
  expect(prompt(EDIT, [use(1, 'calls vat'), use(9, 'calls vat')]).user).toContain(
    '### a.ts (calls vat)\n```typescript\n1 vat();\n…\n9 vat();\n```',
  );
  expect(prompt(EDIT, [use(1, 'calls vat'), use(9, 'sets\nrate')]).user).toContain(
    '### a.ts\n```typescript\n… calls vat:\n1 vat();\n… sets\\nrate:\n9 vat();\n```',
  );
});

test('entries with the same reason make one list, after the excerpts', () => {
  const entry = (path, note) => ({ ...code('references', path, ['  vat();'], { first: 4, note }), listed: true });
  const blocks = [entry('a.ts', 'calls vat'), code('references', 'b.ts', ['b']), entry('c.ts', 'calls vat')];
  expect(prompt(EDIT, blocks).user).toContain('1 b\n```\n### calls vat\n```\na.ts\n4 vat();\nc.ts\n4 vat();\n```');
});

test('files that did not fit are named', () => {
  const shortfalls = [
    { source: 'diff', path: 'cart.ts', shown: 'partly' },
    ...Array.from({ length: 14 }, (_, i) => ({ source: 'diff', path: `f${i}.ts`, shown: 'not at all' })),
  ];
  const { user } = prompt(REVIEW, [hunk(2, 'a')], { shortfalls });
  expect(user).toMatch(/in part, for lack of room: cart\.ts\.\nOmitted, for lack of room: f0\.ts, .* and 2 more\./);
});

test('each intent and each mode asks for something else', () => {
  const goals = [
    ...INTENTS.map((intent) => ({ ...EDIT, intent })),
    ...REVIEW_MODES.map((mode) => ({ ...REVIEW, mode })),
  ];
  expect(new Set(goals.map((goal) => prompt(goal, []).system)).size).toBe(goals.length);
});

test('only an explanation is not asked for as edits', () => {
  const asksForEdits = (intent) => prompt({ ...EDIT, intent }, []).system.includes('<<<<<<< SEARCH');
  expect(INTENTS.filter((intent) => !asksForEdits(intent))).toEqual(['explain']);
});
