import { sumOf } from '@germane/core';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hunkHighlighter } from '../src/diff/colours.js';
import { lineOf, pairsOf } from '../src/diff/rows.js';
import { parseBudget } from '../src/inspector/choices.js';
import { sharesOf } from '../src/inspector/receipt.js';
import { tabsOf, tabToShow } from '../src/tab-choice.js';
import { highlight } from '../src/text/highlight.js';
import { visible } from '../src/text/visible.js';
import { fileDiff, finding, hunk, pack, review } from './requests.js';

test.each([
  ['8000', 8000],
  [' 12,000 ', 12_000],
  ['1 000 000', 1_000_000],
  ['8.5K', 8500],
  ...['0', '-5', '1,5', '8.5', '1e3', 'k', '9'.repeat(20)].map((text) => [text, undefined]),
])('the budget %j is %j', (text, tokens) => expect(parseBudget(text)).toBe(tokens));

test('sources that are estimated above the count still fit the bar', () => {
  const shares = sharesOf(pack({ prompt: { tokens: 200, budget: 400 } }));
  expect(shares.map(({ id, fraction }) => [id, fraction])).toEqual([
    ['diff', 0.375],
    ['references', 0.125],
    ['unused', 0.5],
  ]);
  expect(sumOf(sharesOf(pack()), ({ fraction }) => fraction)).toBeCloseTo(1);
});

test('removed lines face the lines that replace them', () => {
  const pairs = pairsOf(hunk(1, '+a', ' b', '-c', '-d', '+e', ' f', '-g', '+h', '+i'));
  expect(pairs.map(({ before, after }) => `${before?.text ?? '_'}${after?.text ?? '_'}`).join(' ')).toBe(
    '_a bb ce d_ ff gh _i',
  );
});

test('a finding means the new line, or the old one of a deleted file', () => {
  const at = (line, rest) => lineOf(finding({ line }), fileDiff('src/cart.ts', rest))?.text;
  expect(at(1, { hunks: [hunk(1, '-old', '+new')] })).toBe('new');
  expect(at(2, { change: 'deleted', hunks: [hunk(1, '-one', '-two')] })).toBe('two');
  expect(at(7, { hunks: [hunk(1, '+new')] })).toBeUndefined();
});

test('colouring never changes a line', () => {
  const pieces = fc.constantFrom('const', ' ', '\t', '"', '`', '/*', '*/', '${', '}', '<a>', '&lt;', '😀', '\r', 'x');
  const line = fc.tuple(fc.constantFrom(' ', '+', '-'), fc.string({ unit: pieces })).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(line), fc.constantFrom('ts', 'py', 'html', 'constructor'), (written, language) => {
      const { lines } = hunk(1, ...written);
      const colour = hunkHighlighter({ lines }, language);
      for (const one of lines) expect(colour(one).reduce((all, { text }) => all + text, '')).toBe(one.text);
    }),
    { seed: 5 },
  );
});

test('a comment is coloured over its lines, and a minified line is left plain', () => {
  const minified = 'let a=1;'.repeat(200);
  expect(highlight(['/* a', 'b */', minified], 'js').slice(1)).toEqual([
    [{ text: 'b */', scope: 'hljs-comment' }],
    [{ text: minified }],
  ]);
});

test('invisible characters are spelled out, and ordinary writing is not', () => {
  expect(visible('a\u2066b\0\rc\u{E0041}')).toBe('a‹U+2066›b‹U+0000›‹U+000D›c‹U+E0041›');
  const ordinary = '👩‍💻 می\u200Cخواهم שלום\tx\r\ny\n';
  expect(visible(ordinary)).toBe(ordinary);
});

test('an edit has an answer tab only with an answer, and a review with no model opens on its context', () => {
  const names = (rest) => tabsOf(review(rest)).map(({ name }) => name);
  expect(names({ task: 'edit', answer: '' })).toEqual(['Context']);
  expect(names({ task: 'ask' })).toEqual(['Answer', 'Context']);
  expect(names({ loggedAt: '2026-03-04T12:00:00Z', diff: undefined })).toEqual(['Analysis', 'Context']);
  expect(tabToShow(review({ phase: { kind: 'no-model' }, answer: '', findings: undefined }))).toBe('context');
  expect(tabToShow(review({ task: 'edit' }), 'diff')).toBe('context');
});
