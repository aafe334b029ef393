import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch, SHOP, scratchFolder } from '@germane/test-kit';
import { model2vec, pairs } from '../../embeddings/test/model2vec.js';
import { open, textOf } from './support.js';

const CALLER = "import { vat } from './tax';\n\nexport function invoice(net: number) {\n  return net + vat(net);\n}\n";
const settings = { 'context.includeLanguageServer': false };

async function answersOf(engine) {
  const orMessage = (request) => request.then(textOf, ({ message }) => message);
  // Side by side, so that they share a view.
  return Promise.all([
    engine.search({ query: 'the tax on a net price' }),
    engine.symbol({ query: 'references', name: 'vat', lsp: false }).catch(({ message }) => message),
    orMessage(engine.ask({ question: 'who calls vat?' })),
    orMessage(engine.edit({ target: 'src/tax.ts:2-3', instruction: 'round the tax' })),
    orMessage(engine.review()),
    orMessage(engine.review({ change: { kind: 'revisions', range: 'HEAD' } })),
  ]);
}

/** A resident engine that has answered already, and a check that it answers as a new one does. */
async function warmShop() {
  const scratch = Scratch.repository(SHOP);
  const buffers = new Map();
  const options = { settings, editor: { buffers: () => buffers } };
  const env = { GERMANE_HOME: scratchFolder() };
  const engine = await open(scratch, { ...options, env, resident: true });
  const answersAfresh = async () => {
    const answers = await answersOf(engine);
    expect(answers).toEqual(await answersOf(await open(scratch, options)));
    return answers;
  };
  await answersOf(engine);
  return { scratch, buffers, env, engine, before: await answersOf(engine), answersAfresh };
}

test.each([
  ['a new caller', ({ scratch }) => scratch.write({ 'src/invoice.ts': CALLER })],
  ['an edit', ({ scratch }) => scratch.write({ 'src/cart.ts': CALLER })],
  ['a rename', ({ scratch }) => renameSync(scratch.path('src/cart.ts'), scratch.path('src/basket.ts'))],
  ['a deletion', ({ scratch }) => scratch.remove('src/cart.ts')],
  ['an ignore rule', ({ scratch }) => scratch.write({ '.germaneignore': 'cart.ts\n' })],
  ['a commit that changes no file', ({ scratch }) => scratch.git('commit', '--amend', '-qm', 'Open the shop')],
  ['an unsaved edit', ({ buffers }) => buffers.set('src/cart.ts', CALLER)],
])('a warm engine answers as a fresh one does after %s', async (_, change) => {
  const shop = await warmShop();
  change(shop);
  expect(await shop.answersAfresh()).not.toEqual(shop.before);
});

test('and after a switch to another branch and back', async () => {
  const { scratch, before, answersAfresh } = await warmShop();
  scratch.git('checkout', '-qb', 'invoices');
  scratch.commit({ 'src/cart.ts': CALLER, 'src/tax.ts': '// Reduced.\nexport const vat = (net) =>\n  net / 20;\n' });
  expect(await answersAfresh()).not.toEqual(before);
  scratch.git('checkout', '-q', '-');
  expect(await answersAfresh()).toEqual(before);
});

test('another engine that writes other files to the same index changes no answer', async () => {
  const { scratch, env, engine, before } = await warmShop();
  const editor = { buffers: () => new Map([['src/cart.ts', CALLER]]) };
  await (await open(scratch, { env, editor })).index();
  expect(await engine.search({ query: 'sum of prices' })).toEqual(
    await (await open(scratch)).search({ query: 'sum of prices' }),
  );
  expect(await answersOf(engine)).toEqual(before);
});

test('a warm engine builds its index again when the cache is deleted', async () => {
  const { env, engine } = await warmShop();
  rmSync(join(env.GERMANE_HOME, 'cache', 'workspaces'), { recursive: true });
  expect(await engine.index()).toMatchObject({ updated: 2 });
});

test('a warm engine takes up the vectors that another has embedded meanwhile', async () => {
  const model = Scratch.folder(model2vec(['tax', 'price'], { embeddings: ['F32', pairs(0, 0, 1, 0, 0, 1)] })).root;
  const scratch = Scratch.repository(SHOP);
  const env = { GERMANE_HOME: scratchFolder(), GERMANE_EMBEDDER: model };
  const engine = await open(scratch, { env, settings, resident: true });
  expect((await engine.stats()).vectors).toMatchObject({ wanted: 2, embedded: 0 });
  await (await open(scratch, { env })).index();
  expect((await engine.stats()).vectors).toMatchObject({ wanted: 2, embedded: 2 });
});
