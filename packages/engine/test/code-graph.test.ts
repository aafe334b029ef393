import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CodeIndex } from '@germane/code-index';
import { parseSource } from '@germane/syntax';
import { Scratch, scratchFolder } from '@germane/test-kit';
import { open, openEngine } from './support.js';

const factoryOf = (type) => `import { ${type} } from './shop';\nexport const make = () => new ${type}();\n`;
const FILES = {
  'shop.ts': 'export class Cart { save() {} }\nexport class Bill { save() {} }\n',
  'factory.ts': factoryOf('Cart'),
  'main.ts': "import { make } from './factory';\nmake().save();\n",
};

const callersOf = (engine, name) => engine.symbol({ query: 'callers', name, lsp: false });
const placesIn = ({ results }) => results.map(({ path, line, confidence }) => `${path}:${line} ${confidence}`);

test("a change of one file's return type moves a call in another, as in a fresh index", async () => {
  const scratch = Scratch.repository(FILES);
  const engine = await open(scratch, { resident: true });
  expect(placesIn(await callersOf(engine, 'Cart.save'))).toEqual(['main.ts:2 likely']);

  scratch.write({ 'factory.ts': factoryOf('Bill') });
  expect(placesIn(await callersOf(engine, 'Cart.save'))).toEqual([]);
  expect(placesIn(await callersOf(engine, 'Bill.save'))).toEqual(['main.ts:2 likely']);
  expect(await callersOf(engine, 'Bill.save')).toEqual(await callersOf(await open(scratch), 'Bill.save'));
});

test('a warm engine follows an import anew when a manifest changes, and when a package comes', async () => {
  const shop = 'export function pay() {}\n';
  const scratch = Scratch.repository({
    'a/package.json': '{ "name": "shop" }',
    'a/index.ts': shop,
    'main.ts': "import { pay } from 'shop';\npay();\n",
  });
  const engine = await open(scratch, { resident: true });
  const callersIn = async (path) => {
    const { results } = await engine.symbol({ query: 'callers', name: 'pay', in: path, lsp: false });
    return results.filter(({ confidence }) => confidence === 'likely').map((caller) => caller.path);
  };
  expect(await callersIn('a/index.ts')).toEqual(['main.ts']);

  scratch.write({ 'a/package.json': '{ "name": "old-shop" }' });
  expect(await callersIn('a/index.ts')).toEqual([]);
  scratch.write({ 'b/package.json': '{ "name": "shop" }', 'b/index.ts': shop });
  expect(await callersIn('b/index.ts')).toEqual(['main.ts']);
});

test('an index from before the graph is rebuilt without a word', async () => {
  const scratch = Scratch.repository(FILES);
  const env = { GERMANE_HOME: scratchFolder() };
  const first = await openEngine(scratch, { env });
  const expected = await callersOf(first, 'Cart.save');
  await first.dispose();

  const stored = readdirSync(env.GERMANE_HOME, { recursive: true }).find((path) => path.endsWith('index.db'));
  const old = new CodeIndex(join(env.GERMANE_HOME, stored), 'syntax 4');
  for (const [path, text] of Object.entries(FILES)) {
    const syntax = { ...(await parseSource(text, 'typescript')), facts: undefined };
    const hash = scratch.git('hash-object', path).trim();
    old.writer.put([{ path, hash, language: 'typescript', kind: 'code', text, masks: [], syntax }]);
  }
  old.close();

  const engine = await open(scratch, { env });
  expect(await engine.index()).toMatchObject({ updated: 3, warnings: [] });
  expect(await callersOf(engine, 'Cart.save')).toEqual(expected);
});
