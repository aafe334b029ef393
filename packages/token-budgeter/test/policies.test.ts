import { POLICIES } from '@germane/core';
import { countMessages, fitToBudget, policyNamed } from '../src/index.js';
import { file, fit, listingOf, shown, statuses, tokenizer } from './support.js';

const subject = (length, more?) =>
  file('selection', 'subject', length, { priority: 'subject', cuttable: true, ...more });
const many = (source, count, length) =>
  Array.from({ length: count }, (_, i) => file(source, `${source}${i}`, length, { relevance: 0.9 - i / 100 }));
const countOf = ({ items }, source) =>
  items.filter((item) => item.source === source && item.status !== 'dropped').length;

describe.each(POLICIES)('every policy: %s', (policy) => {
  test('says how many tokens the fixed parts need, and that many are enough', () => {
    const fixed = [file('diagnostics', 'error', 10, { priority: 'fixed' })];
    const { tokens } = fit(fixed, 1000, policy);
    expect(fit(fixed, tokens, policy).tokens).toBe(tokens);
    expect(() => fit(fixed, tokens - 1, policy)).toThrow(
      expect.objectContaining({ code: 'budget-too-small', message: expect.stringContaining(`need ${tokens}`) }),
    );
  });

  test('leaves out a weak candidate where there is room', () => {
    const { items } = fit([file('similar', 'weak', 3, { relevance: 0.0001 })], 5000, policy);
    expect(items).toMatchObject([{ status: 'dropped', reason: 'weak; too weak to include' }]);
  });

  test('cuts a subject that is too long on a line, marks the cut and reports it', () => {
    const { layout, items, tokens } = fit([subject(200)], 500, policy);
    expect(layout.blocks).toMatchObject([{ range: { startLine: 1 }, cut: true }]);
    expect(layout.shortfalls).toEqual([{ source: 'selection', path: 'subject', shown: 'partly' }]);
    expect(items).toMatchObject([{ status: 'trimmed', reason: 'subject; cut to fit the budget' }]);
    expect(tokens).toBeGreaterThan(450);
  });

  test('ends where nothing fits and an empty prompt costs nothing', () => {
    const options = {
      budget: 1,
      policy: policyNamed(policy, 'ask'),
      tokenizer,
      measure: ({ blocks }) => 100 * blocks.length,
    };
    expect(fitToBudget([file('similar', 'a', 10)], options)).toMatchObject({
      tokens: 0,
      items: [{ status: 'dropped' }],
    });
  });

  test('falls back to a signature', () => {
    const renderings = [shown('full', 1, 1, 100), shown('signature', 0.5, 1, 1)];
    const { items } = fit([file('definitions', 'a', 100, { renderings })], 200, policy);
    expect(items).toMatchObject([{ status: 'trimmed', detail: 'signature', endLine: 1 }]);
  });

  test('merges overlapping ranges and charges for their lines once', () => {
    const listing = listingOf('a', 30);
    const parts = [subject(20, { listing }), file('references', 'a', 30, { renderings: [shown('full', 1, 5, 10)] })];
    const { layout, items } = fit(parts, 300, policy);
    expect(layout.blocks).toMatchObject([{ owner: { source: 'selection' }, range: { startLine: 1, endLine: 20 } }]);
    expect(items[1]).toMatchObject({ status: 'included', tokens: 0 });
  });

  test('keeps apart two versions of one path', () => {
    const old = file('attachments', 'a', 5, { listing: { ...listingOf('a', 5), detached: true } });
    expect(fit([file('similar', 'a', 5), old], 1000, policy).layout.blocks).toHaveLength(2);
  });
});

describe('value', () => {
  const ladder = [
    file('similar', 'found', 20, { relevance: 1 }),
    file('recent', 'recent', 20, { priority: 'recent', relevance: 0.3 }),
    file('attachments', 'named', 20, { priority: 'named', relevance: 0.2 }),
    subject(20, { relevance: 0.1 }),
  ];

  test.each([
    [300, ['subject']],
    [550, ['recent', 'subject']],
    [800, ['recent', 'named', 'subject']],
    [1100, ['found', 'recent', 'named', 'subject']],
  ])('%i tokens hold %j', (budget, paths) => {
    expect(fit(ladder, budget).layout.blocks.map(({ owner }) => owner.listing.path)).toEqual(paths);
  });

  test('takes the most relevance per token', () => {
    const found = [file('similar', 'long', 30, { relevance: 0.9 }), file('tests', 'a', 10), file('tests', 'b', 10)];
    expect(statuses(fit(found, 380))).toEqual({ long: 'dropped', a: 'included', b: 'included' });
  });

  test('with no number, the budget is what the user named and an allowance, up to a cap', () => {
    const all = [subject(100), ...many('similar', 20, 10)];
    const { tokens } = fit([subject(100)], 5000);
    expect(fit(all, { extra: 300, most: 5000 }).budget).toBe(tokens + 300);
    expect(fit(all, { extra: 300, most: 600 }).budget).toBe(600);
  });
});

describe('waterfall', () => {
  test.each([
    ['edit', ['selection', 'similar', 'definitions', 'metadata']],
    ['review', ['diff', 'similar', 'references', 'definitions']],
    ['ask', ['canvas', 'attachments', 'knowledge', 'recent', 'memories', 'similar']],
  ])('%s serves %j in turn, whatever their relevance', (task, order) => {
    const all = order.map((source, i) => file(source, source, 40, { relevance: 0.1 * (i + 1) })).reverse();
    for (const served of order.keys()) {
      const { layout } = fit(all, 100 + served * 460, 'waterfall', { task });
      expect(layout.blocks.map(({ owner }) => owner.source).reverse()).toEqual(order.slice(0, served));
    }
  });

  test('the order can be set', () => {
    const all = [file('similar', 'similar', 20), file('tests', 'tests', 20)];
    expect(statuses(fit(all, 300, 'waterfall', { order: ['tests'] }))).toEqual({
      similar: 'dropped',
      tests: 'included',
    });
  });

  test.each([
    ['trimmed', 500, 5, 'dropped'],
    ['dropped where too little would be left, and later ones get the room', 135, 1, 'included'],
  ])('a source that does not fit is %s', (outcome, budget, lines, metadata) => {
    const all = [subject(10), file('similar', 'similar', 100, { cuttable: true }), file('metadata', 'metadata', lines)];
    const similar = outcome.split(' ')[0];
    expect(statuses(fit(all, budget, 'waterfall'))).toEqual({ subject: 'included', similar, metadata });
  });
});

describe('shares', () => {
  test('a long selection cannot take the shares of the others', () => {
    const all = [
      subject(500),
      file('similar', 'similar', 40),
      file('definitions', 'definitions', 15),
      file('tests', 'tests', 20),
    ];
    expect(statuses(fit(all, 2000, 'shares'))).toEqual({
      subject: 'trimmed',
      similar: 'included',
      definitions: 'included',
      tests: 'included',
    });
  });

  test('unused share flows on', () => {
    expect(statuses(fit([subject(5), file('definitions', 'long', 120)], 2000, 'shares')).long).toBe('included');
  });

  test.each([
    [5000, 5, 3],
    [750, 2, 3],
    [560, 2, 2],
  ])('%i tokens keep %i references and %i similar results', (budget, references, similar) => {
    const result = fit([subject(5), ...many('references', 8, 10), ...many('similar', 3, 10)], budget, 'shares');
    expect([countOf(result, 'references'), countOf(result, 'similar')]).toEqual([references, similar]);
  });

  test.each([
    [1200, 9000, 'skeleton'],
    [1200, 20_000, 'full'],
    [600, 5000, 'excerpt'],
  ])('a selection of %i lines in %i tokens is shown as %s', (length, budget, detail) => {
    const renderings = [shown('full', 1, 1, length, { cuttable: true }), shown('skeleton', 0.3, 1, 10)];
    expect(fit([subject(length, { renderings })], budget, 'shares').items).toMatchObject([{ detail }]);
  });
});

describe('the tokenizer', () => {
  test('counts a special token as plain text', () => expect(tokenizer.count('<|endoftext|>')).toBeGreaterThan(1));

  test('counts the framing of each message and of the reply', () => {
    expect(countMessages(tokenizer, [{ role: 'user', content: 'hello world' }])).toBe(2 + 4 + 3);
  });
});
