import { pathToFileURL } from 'node:url';
import { golden, Scratch } from '@germane/test-kit';
import { loadTokenizer } from '@germane/token-budgeter';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { user } from './support.js';

const TILL = `
  --- tax.ts
  export function vat(net: number): number {
    const rate = 0.2;
    const exact = net * rate;
    return Math.round(exact);
  }
  --- cart.ts
  import { vat } from './tax';
  export class Cart {
    total(net: number): number {
      return net + vat(net);
    }
  }
  export class Invoice {
    total(): number {
      return new Cart().total(40);
    }
  }
  export const due = new Invoice().total();
`;
const settings = { 'context.includeLanguageServer': false };

async function connect(scratch, args = ['--text'], client = undefined) {
  const call = await user(scratch, { settings }).agent(args, client);
  const text = async (name, input) => {
    const { content, ...rest } = await call(name, input);
    expect(rest).toEqual({});
    return content[0].text;
  };
  return Object.assign(text, { call });
}

const till = Scratch.repository(TILL);
const text = await connect(till);

test.each([
  ['callers', 'symbol', { query: 'callers', names: ['vat', 'total', 'vta'] }],
  ['definitions', 'symbol', { query: 'definition', names: ['vat', 'Cart.total'] }],
  ['path', 'symbol', { query: 'path', name: 'Invoice.total', to: 'vat' }],
  ['search', 'search', { query: 'round exact rate' }],
])('the text for %s is as recorded', async (name, tool, input) => {
  const actual = `${await text(tool, { ...input, again: true })}\n`;
  expect(actual).toBe(golden(new URL(`golden/mcp-text-${name}.txt`, import.meta.url), actual));
});

test('the list of tools is short, loads at once, and keeps to the schemas that every client accepts', async () => {
  const { count } = await loadTokenizer();
  const structured = await user(till).agent();
  const listed = text.call.tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(count(JSON.stringify(listed))).toBeLessThan(1000);
  expect(JSON.stringify([text.call.tools, structured.tools])).not.toMatch(/\$schema|\$ref|anyOf|propertyNames/);
  for (const tool of text.call.tools) {
    expect(tool._meta).toEqual({ 'anthropic/alwaysLoad': true });
    expect(tool.outputSchema).toBeUndefined();
  }
});

test('lines are sent once, by whichever tool, until they change or are asked for again', async () => {
  const scratch = Scratch.repository(TILL);
  const own = await connect(scratch);
  const vat = (more = {}) => own('symbol', { query: 'definition', name: 'vat', ...more });
  expect(await vat()).toContain('const rate');
  expect(await vat()).toMatch(/^1-5 \(sent earlier\)$.*again: true/ms);
  const context = await own('context', { task: 'what does vat do?' });
  expect(context).toContain('1-5 (sent earlier)');
  expect(context).not.toMatch(/const rate|what does vat do/);
  expect(await vat({ again: true })).toContain('const rate');
  scratch.write(TILL.replace('0.2', '0.19'));
  expect(await vat()).toContain('const rate = 0.19');
});

test('a large diff comes in pages of under 8,000 characters, which together hold all of it', async () => {
  const lines = Array.from({ length: 700 }, (_, i) => `export const price${i} = ${i} * 100;`);
  const own = await connect(Scratch.repository(TILL).write({ 'prices.ts': `${lines.join('\n')}\n` }));
  const pages = [await own('review', {})];
  while (pages.at(-1).includes(`page: ${pages.length + 1}`))
    pages.push(await own('review', { page: pages.length + 1 }));
  expect(pages.length).toBeGreaterThan(2);
  for (const page of pages) expect(page.length).toBeLessThan(8000);
  expect(pages.join('\n').match(/export const price\d+ .*/g)).toEqual(lines);
  expect(pages[1]).toMatch(/^#* ?prices\.ts/);
  expect(await own.call('review', { page: 99 })).toMatchObject({ isError: true });
});

test('check says what a change broke', async () => {
  const own = await connect(
    Scratch.repository(TILL).write(TILL.replace('vat(net: number)', 'vat(net: number, land: string)')),
  );
  expect(await own('check', {})).toMatch(/^Breaks:\ncart\.ts:4: vat now needs 2 arguments/);
});

test('a budget is the size of a page', async () => {
  const { count } = await loadTokenizer();
  const page = await text('symbol', { query: 'references', names: ['vat', 'total'], code: true, budget: 90 });
  expect(count(page)).toBeLessThanOrEqual(90);
  expect(page).toContain('page: 2');
});

test('a structured reply has an answer for each of several names', async () => {
  const { structuredContent } = await (await user(till, { settings }).agent())('symbol', {
    query: 'callers',
    names: ['vat', 'vta'],
  });
  expect(structuredContent).toMatchObject({
    total: 1,
    complete: false,
    answers: [{ name: 'vat', results: [{ path: 'cart.ts', line: 4 }] }, { error: expect.stringContaining('vat?') }],
  });
});

test('a structured reply says what the uses that it leaves out mean', async () => {
  const call = await user(till, { settings }).agent();
  const { structuredContent } = await call('symbol', { query: 'callers', name: 'Cart.total' });
  expect(structuredContent.namesakes).toEqual([{ symbol: 'Invoice.total', path: 'cart.ts', uses: 1 }]);
});

test('context keeps to one page where tokens are long', async () => {
  const body = (i) =>
    `def reconcile_${i}(statement):\n${'                return statement.reconciliation.information\n'.repeat(12)}`;
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`ledger${i}.py`, body(i)]));
  const reply = await (await connect(Scratch.repository(files)))('context', { task: 'statement reconciliation' });
  expect(reply).toContain('def reconcile_');
  expect(reply).not.toContain('Page 1 of');
});

test("the server follows the client's roots, unless a folder was named", async () => {
  const [elsewhere, other] = [Scratch.folder(), Scratch.repository({ 'ship.py': 'def ship():\n    pass\n' })];
  let root = till.root;
  const rooted = () => {
    const client = new Client({ name: 'test', version: '0' }, { capabilities: { roots: { listChanged: true } } });
    client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(root).href }] }));
    return client;
  };
  const client = rooted();
  const following = await connect(elsewhere, ['--text'], client);
  expect(await following('outline', {})).toContain('function vat');
  root = other.root;
  await client.sendRootsListChanged();
  expect(await following('outline', {})).toContain('def ship');
  const named = await connect(elsewhere, ['--text', '-C', till.root], rooted());
  expect(await named('outline', {})).toContain('function vat');
});

test('--brief gives one line for each hit, under its file', async () => {
  const { run } = user(till, { settings });
  const { stdout } = await run('symbol', 'callers', 'vat', 'Cart.total', '--brief');
  expect(stdout).toContain('cart.ts\n4 [Cart.total] return net + vat(net);\n');
  expect(stdout).toContain('cart.ts\n9 [Invoice.total] return new Cart().total(40);\n');
  expect((await run('search', 'round', '--brief')).stdout).toBe('tax.ts\n4 [vat 1-5] return Math.round(exact);\n');
});

test('an exact search gives every line with its definition, and only the line numbers of a repetitive test', async () => {
  const own = await connect(Scratch.repository(TILL).write({ 'tax.test.ts': 'vat(1);\n'.repeat(4) }));
  expect(await own('search', { query: 'vat(\nrate;', exact: true })).toBe(
    [
      'cart.ts',
      '4 [Cart.total] return net + vat(net);',
      'tax.ts',
      '1 [vat] export function vat(net: number): number {',
      '3 [vat] const exact = net * rate;',
      'tax.test.ts',
      'lines 1,2,3,4',
    ].join('\n'),
  );
  expect(await own('search', { query: 'vat(', exact: true, limit: 1 })).toContain('Only 1 of the 6 lines');
});

test('a chain of calls may pass through a callback, and says so', async () => {
  const own = await connect(
    Scratch.repository({ 'a.py': 'def work():\n    pass\n\ndef start(pool):\n    pool.submit(work)\n' }),
  );
  expect(await own('symbol', { query: 'path', name: 'start', to: 'work' })).toContain(
    'a.py:5 [start → work] pool.submit(work)  (possible, as a callback)',
  );
});
