import { findPaths } from '../src/queries/call-paths.js';
import { ALL, withIndex } from './support.js';

const APP = `
    --- app.ts
    interface Store { save(): void }
    class Disk implements Store {
      save() { flush(); }
    }
    function flush() {}
    function handle(store: Store) {
      store.save();
    }
    function main(store: Store) {
      detour(store);
      handle(store);
    }
    function detour(store: Store) { handle(store); }
    function either() {
      left();
      right();
    }
    function left() { flush(); }
    function right() { flush(); }
    function ping() { pong(); }
    function pong() { ping(); }
    class Pump { prime() { flush(); } }
    function untyped(pump) { pump.prime(); }`;

const paths = (from, to) => withIndex(APP, (where) => findPaths({ name: from }, to, ALL, where));
const hops = async (from, to) =>
  (await paths(from, to)).results.map(({ chain, line, symbol, calls, dispatch, confidence }) =>
    [chain, `${symbol}:${line}`, calls, dispatch ?? confidence].join(' '),
  );

test('the shortest chain passes through dispatch, with the line of each call', async () =>
  expect(await hops('main', 'flush')).toEqual([
    '1 main:11 handle likely',
    '1 handle:7 Disk.save Store.save',
    '1 Disk.save:3 flush likely',
  ]));

test('chains of equal length are all given', async () =>
  expect(await hops('either', 'flush')).toEqual([
    '1 either:15 left likely',
    '1 left:18 flush likely',
    '2 either:16 right likely',
    '2 right:19 flush likely',
  ]));

test('a call on a receiver of unknown type is marked as a guess', async () =>
  expect(await hops('untyped', 'flush')).toEqual([
    '1 untyped:23 Pump.prime name-only',
    '1 Pump.prime:22 flush likely',
  ]));

test('a field that holds a function can implement a method', async () => {
  const fixture = `${APP}\n    class Cloud implements Store { save = flush; }`;
  const { results } = await withIndex(fixture, (where) => findPaths({ name: 'handle' }, 'Cloud.save', ALL, where));
  expect(results).toMatchObject([{ line: 7, calls: 'Cloud.save', dispatch: 'Store.save' }]);
});

test('recursion is a chain', async () =>
  expect(await hops('ping', 'ping')).toEqual(['1 ping:20 pong likely', '1 pong:21 ping likely']));

test('finding no chain says what was searched, and claims nothing', async () =>
  expect(await paths('ping', 'flush')).toMatchObject({
    results: [],
    complete: false,
    resolved: { confidence: 'medium' },
    warnings: [expect.stringContaining('covered all 2 definitions')],
  }));

test('an unknown goal is an error', () =>
  expect(paths('main', 'flsuh')).rejects.toMatchObject({ remedy: expect.stringContaining('flush') }));
