import { SOURCE_IDS } from '@germane/core';
import { Scratch, SHOP, TOKEN } from '@germane/test-kit';
import { jest } from '@jest/globals';
import { ContainerModule } from 'inversify';
import { ContextSource } from '../src/index.js';
import { ask, failure, open, section, textOf, whyEmpty } from './support.js';

function withTickets(collect, deadlineMs = undefined) {
  class Tickets extends ContextSource {
    id = 'tickets';
    tasks = ['ask'];
    deadlineMs = deadlineMs;
    collect = collect;
  }
  return { modules: [new ContainerModule(({ bind }) => void bind(ContextSource).toConstantValue(new Tickets()))] };
}

const question = 'how are prices summed?';
const askWithTickets = (collect, { deadlineMs = undefined, ...options } = {}) =>
  ask(SHOP, question, options, withTickets(collect, deadlineMs));

const statusOf = ({ sources }) => sources.find(({ id }) => id === 'tickets').status;
const untilAborted = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

test('a module adds a source, which gets a section and a line on the receipt', async () => {
  const pack = await askWithTickets(async ({ question }) => {
    const renderings = [{ detail: 'full', worth: 1, text: `Ticket 7 asks ${question}` }];
    return [{ source: 'tickets', priority: 'found', relevance: 0.5, reason: 'open', renderings }];
  });
  expect(section(pack, 'tickets')).toBe('Ticket 7 asks how are prices summed?');
  expect(pack.items).toContainEqual(expect.objectContaining({ source: 'tickets', status: 'included', reason: 'open' }));
});

test('an added source reads code through the reader, and its deprecated members still agree with it', async () => {
  const pack = await askWithTickets(async ({ code }) => {
    const [vat] = code.symbolsNamed('vat');
    const calls = code.usesOf(vat).filter(({ kind }) => kind === 'call');
    expect([code.view.symbolsNamed('vat'), code.names.usesOf(vat)]).toEqual([[vat], code.usesOf(vat)]);
    return { none: calls.map(({ file, line }) => code.lines(file.path)[line - 1].trim()).join() };
  });
  expect(textOf(pack)).toContain('tickets (return net + vat(net);)');
});

test('sources run once for many budgets, each pack equals that of its own request, and only one is logged', async () => {
  const collect = jest.fn(async () => []);
  const engine = await open(Scratch.folder(SHOP), withTickets(collect));
  const budgets = [2000, 230, 2000];
  const packs = await engine.gather({ task: 'ask', question }, async ({ fit, record }) => [
    await fit(budgets[0]),
    record(await fit(budgets[1])),
    await fit(budgets[2]),
  ]);
  expect([collect.mock.calls.length, (await engine.log.list()).map(({ id }) => id)]).toEqual([1, [packs[1].logId]]);
  expect(textOf(packs[1])).not.toBe(textOf(packs[0]));
  for (const [i, budget] of budgets.entries())
    expect(packs[i].prompt).toEqual((await engine.ask({ question, budget })).prompt);
});

const ticket = (more) => [{ source: 'tickets', priority: 'named', relevance: 1, reason: `has ${TOKEN}`, ...more }];
const listing = { path: 'ticket.txt', language: 'text', lines: Object.assign([], { 2: `use ${TOKEN}` }) };
const ranges = [{ startLine: 3, endLine: 3 }];

test.each([
  ['text', async () => ticket({ renderings: [{ detail: 'full', worth: 1, text: `use ${TOKEN}` }] }), 'use [REDACTED:'],
  [
    'lines',
    async () => ticket({ listing, note: TOKEN, renderings: [{ detail: 'full', worth: 1, ranges }] }),
    '3 use [REDACTED:',
  ],
  ['excuse', async () => ({ unavailable: `${TOKEN} has expired` }), 'tickets ([REDACTED:'],
  ['error', () => Promise.reject(new Error(`${TOKEN} was refused`)), 'it failed ([REDACTED:'],
])("a secret in a source's %s is masked", async (_, collect, shown) => {
  const pack = await askWithTickets(collect);
  expect(textOf(pack)).toContain(shown);
  expect(JSON.stringify(pack)).not.toContain(TOKEN);
});

test('a source that fails says so, and the others answer', async () => {
  const pack = await askWithTickets(() => Promise.reject(new Error('no tracker')));
  expect([statusOf(pack), whyEmpty(pack, 'tickets')]).toEqual(['unavailable', 'Unavailable (it failed (no tracker))']);
  expect(pack.warnings).toEqual([expect.stringContaining('no tracker')]);
  expect(textOf(pack)).toContain('this.prices.reduce');
});

test('a source that misses its deadline is aborted, and says so', async () => {
  let given: AbortSignal;
  const pack = await askWithTickets(
    (request) => {
      given = request.signal;
      return untilAborted(request);
    },
    { deadlineMs: 50 },
  );
  expect([statusOf(pack), given.aborted]).toEqual(['timed-out', true]);
  expect(pack.warnings).toEqual(['The tickets source ran out of time.']);
});

test('cancelling a request rejects it', async () => {
  const controller = new AbortController();
  const collect = (request) => Promise.all([untilAborted(request), controller.abort()]);
  await expect(askWithTickets(collect, { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
});

test('a source that is switched off does not run', async () => {
  const pack = await askWithTickets(() => Promise.reject(new Error('it ran')), { without: ['tickets'] });
  expect([statusOf(pack), whyEmpty(pack, 'tickets'), pack.warnings]).toEqual(['disabled', 'Switched off', []]);
});

test.each([
  [{ without: ['similiar'] }, 'similiar'],
  [{ budget: 0 }, 'budget'],
  [{ budget: 2.5 }, 'budget'],
  [{ policy: 'cheapest' }, 'cheapest'],
  [{ format: 'html' }, 'html'],
])('%j is refused', (options, words) =>
  expect(ask(SHOP, 'why?', options)).rejects.toMatchObject(failure('usage', words)),
);

test('the ids that hosts offer are those of the sources', async () => {
  const { remedy } = await ask(SHOP, 'why?', { without: ['?'] }).catch((error) => error);
  expect(remedy.replace('Choose from ', '').match(/\w+/g).sort()).toEqual(SOURCE_IDS.toSorted());
});
