import { readFileSync, writeFileSync } from 'node:fs';
import { UserDatabase } from '@germane/memory';
import { Scratch, SHOP } from '@germane/test-kit';
import { failure, statusOf, textOf, workspace } from './support.js';

const titles = async (engine) => (await engine.log.list()).map(({ title }) => title);

test('each request is logged with its exact pack, and gains its answer', async () => {
  const { engine, scratch } = await workspace();
  const { logId, ...pack } = await engine.edit({ target: 'src/tax.ts#vat', instruction: 'round\nit' });
  await engine.log.answered(logId, { model: 'small', answer: 'Done.' });
  scratch.write({ 'new.ts': 'export {};\n' });
  await engine.review();
  await engine.ask({ question: 'unlogged', record: false });
  expect(await titles(engine)).toEqual(['uncommitted changes against HEAD', 'src/tax.ts:2-4 round it']);
  const entry = await engine.log.get(logId);
  expect(entry).toMatchObject({ task: 'edit', tokens: pack.prompt.tokens, model: 'small', answer: 'Done.' });
  expect([entry.pack, entry.tokensBySource.selection > 0]).toEqual([pack, true]);
});

test('of several tries, only the one that is kept is logged, and only once', async () => {
  const { engine } = await workspace();
  await engine.ask({ question: 'first', record: false });
  const pack = await engine.ask({ question: 'second', record: false });
  expect(engine.log.keep(pack).logId).toBe(1);
  expect(engine.log.keep(pack).logId).toBeUndefined();
  expect(await titles(engine)).toEqual(['second']);
});

test('the log keeps only the newest, and nothing where it is off', async () => {
  const { engine } = await workspace(SHOP, { settings: { 'log.maxEntries': 2 } });
  for (const question of ['one', 'two', 'three']) await engine.ask({ question });
  expect(await titles(engine)).toEqual(['three', 'two']);
  await expect(engine.log.get(1)).rejects.toMatchObject(failure('not-found', 'no request 1'));
  const off = await workspace(SHOP, { settings: { 'log.enabled': false } });
  expect([(await off.engine.ask({ question: 'one' })).logId, off.database()]).toEqual([undefined, undefined]);
});

describe('removal leaves no copy', () => {
  test('of an entry, or of the whole log', async () => {
    const { engine, filesHolding } = await workspace();
    const { logId } = await engine.ask({ question: 'Where is Zanzibar?' });
    await engine.ask({ question: 'Where is Timbuktu?' });
    await engine.log.remove(logId);
    expect([filesHolding('Zanzibar').length, filesHolding('Timbuktu').length]).toEqual([0, 1]);
    expect([await engine.log.clear(), filesHolding('Timbuktu')]).toEqual([1, []]);
  });

  test.each([{ id: 1 }, { conversation: 'a' }])(
    'of %j in the requests that asked, followed or recalled it',
    async (which) => {
      const { engine, filesHolding } = await workspace();
      const question = 'Is the codename Zanzibar?';
      await engine.ask({ question, conversation: 'a' });
      await engine.memory.addExchange({ conversation: 'a', question, answer: 'Yes.' });
      for (const later of [{ question: 'sure?', conversation: 'a' }, { question: 'codename' }])
        expect(textOf(await engine.ask(later))).toContain('Zanzibar');
      await engine.ask({ question: 'unrelated' });
      await engine.memory.remove(which);
      expect([filesHolding('anzibar'), await titles(engine)]).toEqual([[], ['unrelated']]);
      await expect(engine.memory.remove(which)).rejects.toMatchObject(failure('not-found', 'There is no'));
    },
  );

  test('of a document, in any of its versions', async () => {
    const { engine, filesHolding } = await workspace();
    const documents = new Scratch();
    for (const name of ['Zanzibar', 'Timbuktu']) {
      await engine.knowledge.add(documents.write({ 'plan.md': `The codename is ${name}.` }).path('plan.md'));
      expect(textOf(await engine.ask({ question: 'codename' }))).toContain(name);
    }
    await engine.knowledge.remove(1);
    expect([...filesHolding('anzibar'), ...filesHolding('imbuktu')]).toEqual([]);
  });
});

test("another writer's lock costs a request its log entry, and nothing else", async () => {
  const { engine, database } = await workspace();
  await engine.memory.add({ conversation: 'a', role: 'user', text: 'Hello' });
  const other = new UserDatabase(database());
  other.read(() => undefined);
  other.opened.connection.database.exec('BEGIN EXCLUSIVE');
  const pack = await engine.ask({ question: 'vat', conversation: 'a' });
  other.close();
  expect(statusOf(pack, 'recent')).toBe('collected');
  expect(pack.logId).toBeUndefined();
  expect(pack.warnings).toEqual([expect.stringContaining('not logged')]);
});

test.each([
  ['newer', 'newer-data', (bytes) => bytes.fill(9, 63, 64)],
  ['damaged', 'storage-failed', (bytes) => bytes.fill(7, 0, 200)],
])('with a %s database a request still answers, warns once and changes nothing', async (words, code, spoil) => {
  const { engine, reopen, database } = await workspace();
  await engine.canvas.add('src/tax.ts');
  await engine.dispose();
  const bytes = spoil(readFileSync(database()));
  writeFileSync(database(), bytes);
  const later = await reopen();
  const pack = await later.ask({ question: 'vat', conversation: 'a' });
  expect(['canvas', 'knowledge', 'recent', 'memories'].map((id) => statusOf(pack, id))).toEqual(
    Array(4).fill('unavailable'),
  );
  expect(pack.warnings).toEqual([expect.stringContaining(words)]);
  expect(textOf(pack)).toContain('net * 0.2');
  await expect(later.canvas.add('src/cart.ts')).rejects.toMatchObject(failure(code, words));
  await later.dispose();
  expect(readFileSync(database()).equals(bytes)).toBe(true);
});
