import { sumOf } from '@germane/core';

/** Lines as a unified diff writes them, from line `first` on both sides. */
export function hunk(first, ...written) {
  let [oldLine, newLine] = [first, first];
  const lines = written.map((text) => {
    const kind = { ' ': 'context', '+': 'added', '-': 'removed' }[text[0]];
    const line = { kind, text: text.slice(1), oldLine, newLine };
    if (kind !== 'added') oldLine += 1;
    if (kind !== 'removed') newLine += 1;
    return line;
  });
  return { lines };
}

export const fileDiff = (path, rest = {}) => ({ path, change: 'modified', hunks: [], masks: [], ...rest });

export const item = (source, path, startLine, endLine, tokens, reason, rest = {}) => ({
  ...{ source, path, startLine, endLine, tokens, reason },
  ...{ detail: 'full', status: 'included', ...rest },
});

const ITEMS = [
  item('diff', 'src/cart.ts', 10, 14, 300, 'modified'),
  item('references', 'src/order.ts', 4, 4, 20, 'calls total', { status: 'trimmed', detail: 'excerpt' }),
  item('references', 'src/order.ts', 30, 34, 80, 'calls total', { status: 'trimmed', detail: 'excerpt' }),
  ...Array.from({ length: 300 }, (_, n) =>
    item('references', `src/use${n}.ts`, 1, 2, 10, 'mentions total; no room left', { status: 'dropped' }),
  ),
];

export function pack({ items = ITEMS, without = [], prompt = {}, warnings = [] } = {}) {
  const collected = (id) => {
    const tokens = sumOf(items, (one) => (one.source === id && one.status !== 'dropped' ? one.tokens : 0));
    return { id, status: 'collected', tokens, ms: 4 };
  };
  const sources = [
    collected('diff'),
    { id: 'diagnostics', status: 'unavailable', reason: 'language servers are switched off', tokens: 0, ms: 1 },
    { id: 'history', status: 'timed-out', tokens: 0, ms: 900 },
    { id: 'attachments', status: 'empty', reason: 'nothing was attached', tokens: 0, ms: 0 },
    collected('references'),
  ];
  const messages = [
    { role: 'system', content: 'Review the change.' },
    { role: 'user', content: '## Diff\nsrc/cart.ts' },
  ];
  return {
    prompt: { messages, tokens: 500, budget: 2000, tokenizer: 'o200k_base', exact: true, ...prompt },
    items: items.filter(({ source }) => !without.includes(source)),
    sources: sources.map((one) =>
      without.includes(one.id) ? { id: one.id, status: 'disabled', tokens: 0, ms: 0 } : one,
    ),
    warnings,
  };
}

export const finding = (rest = {}) => ({
  file: 'src/cart.ts',
  line: 12,
  severity: 'high',
  title: 'Tax is added twice',
  reason: 'The caller adds `vat` too.',
  suggestedFix: 'return net;',
  anchored: true,
  ...rest,
});

export const review = (rest = {}) => ({
  id: 'first',
  task: 'review',
  title: 'Uncommitted changes',
  phase: { kind: 'done' },
  model: 'scripted',
  packs: [pack({ warnings: ['The index is behind. Run `germane index`.'] })],
  choices: {},
  answer: '# Summary\nSee [the guide](https://example.com/vat).\n\n```ts\nconst due = total("a", 1); // gross\n```\n',
  findings: [
    finding({ severity: 'low', title: 'Unclear name', line: 90 }),
    finding(),
    finding({ severity: 'medium', title: 'No test', file: 'src/gone.ts', anchored: false }),
  ],
  diff: [
    fileDiff('src/cart.ts', {
      hunks: [
        hunk(
          10,
          ' // With "tax".',
          ' function total(net: number) {',
          '-  return net * 1;',
          '+  return net * vat;',
          ' }',
        ),
      ],
    }),
    fileDiff('logo.png', { change: 'added', withheld: 'is binary' }),
    fileDiff('src/tax.ts', { change: 'renamed', oldPath: 'src/vat.ts' }),
    fileDiff('run.sh', { modes: { before: '100644', after: '100755' } }),
    fileDiff('.env', { withheld: 'may hold secrets' }),
  ],
  ...rest,
});
