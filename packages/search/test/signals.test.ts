import fc from 'fast-check';
import { parseQuery } from '../src/chunks/query.js';
import { namesByRole } from '../src/lines/change.js';
import { coChange } from '../src/lines/co-change.js';
import { Scores } from '../src/scores.js';

test.each([
  ['Cart.total()', 'symbol'],
  ['where is the total rounded?', 'sentence'],
  ['Totals are wrong\n\nAdd two items.\nThe total is one cent short.', 'report'],
  ['TypeError: bad\n    at total (src/cart.ts:4:2)', 'trace'],
])('%j is ranked as a %s', (text, shape) => expect(parseQuery(text).shape).toBe(shape));

test("a report's first line outweighs its body, and stop words count only where there is nothing else", () => {
  const { terms } = parseQuery('The tax is wrong\nAdd it to the cart.\nPay.');
  expect(terms.get('tax')).toBeGreaterThan(terms.get('cart'));
  expect([terms.has('the'), parseQuery('which').terms.has('which')]).toEqual([false, true]);
});

test("a name's role follows from the side of the hunk that it is on, and from whether that is a test", () => {
  const hunk = { isCode: true, removed: ['pay(net)'], added: ['// taxed', 'pay(gross)'], context: ['log()'] };
  const roles = (path) => namesByRole({ ...hunk, span: { path }, redefined: [], introduced: [], enclosing: [] });
  const both = { gone: ['net'], described: ['taxed'] };
  expect(roles('cart.ts')).toMatchObject({ ...both, fresh: ['gross'], kept: ['pay'], nearby: ['log'], tested: [] });
  expect(roles('cart.test.ts')).toMatchObject({ ...both, fresh: [], tested: ['pay', 'gross'] });
});

test('files change together more for a recent commit than an old one, and not at all for a very large one', () => {
  const large = ['cart', ...Array.from({ length: 30 }, (_, i) => `file${i}`)];
  const together = coChange([['cart', 'recent'], large, ['other', 'unrelated'], ['cart', 'old']], new Set(['cart']));
  expect([...together.keys()]).toEqual(['recent', 'old']);
  expect(together.of('recent')).toBeGreaterThan(together.of('old'));
});

test('the top scores are the first of all the admitted ones, sorted by score and then by id', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(6), { maxLength: 400, size: 'max' }), fc.nat(30), (totals, limit) => {
      const [scores, admits] = [new Scores(totals.length), (id) => id % 3 > 0];
      for (const id of [...totals.keys()].reverse()) scores.add(id, totals[id]);
      const sorted = [...totals.keys()].filter(admits).sort((a, b) => totals[b] - totals[a] || a - b);
      expect(scores.top(limit, admits)).toEqual(sorted.slice(0, limit));
    }),
  ));
