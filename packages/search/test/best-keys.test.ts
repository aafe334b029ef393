import fc from 'fast-check';
import { bestKeys } from '../src/best-keys.js';

test('the best keys are the first of all the admitted ones, sorted', () => {
  const totals = fc.array(fc.nat(6), { maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(totals, fc.nat(30), (totalOf, limit) => {
      const keys = [...totalOf.keys()];
      const admits = (key) => key % 3 > 0;
      const order = (a, b) => b - a;
      const sorted = keys.filter(admits).sort((a, b) => totalOf[b] - totalOf[a] || order(a, b));
      expect(bestKeys(keys, (key) => totalOf[key], limit, order, admits)).toEqual(sorted.slice(0, limit));
    }),
    { seed: 8 },
  );
});
