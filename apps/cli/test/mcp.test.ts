import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { eventually, golden, isRunning, Scratch } from '@germane/test-kit';
import { loadTokenizer } from '@germane/token-budgeter';
import { SHOP, stuckServer, user } from './support.js';

const callers = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `many/use${i}.ts`,
      `import { vat } from '../tax';\nexport function price${i}(net: number): string {\n  return "€" + vat(net + ${i});\n}\n`,
    ]),
  );

const shop = Scratch.repository(SHOP);
const crowded = Scratch.repository(SHOP).write(callers(60));
const [small, large] = [await user(shop).agent(), await user(crowded).agent()];

test('offers read-only tools, each with a budget and an output schema', () => {
  expect(small.tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['context', 'review', 'search', 'symbol', 'outline']),
  );
  for (const { annotations, inputSchema, outputSchema, description } of small.tools) {
    expect(annotations).toMatchObject({ readOnlyHint: true, openWorldHint: false });
    expect(inputSchema.properties).toHaveProperty('budget');
    expect(outputSchema.properties).toHaveProperty('warnings');
    expect(description.length).toBeLessThan(200);
  }
});

test.each([
  ['callers', { query: 'callers', name: 'vat' }],
  ['rename', { query: 'rename', name: 'vat', to: 'levy' }],
])('the reply for %s is as recorded, and no file changes', async (name, input) => {
  const { content, structuredContent } = await small('symbol', input);
  const actual = `${content[0].text}\n\n${JSON.stringify(structuredContent, undefined, 2)}\n`;
  expect(actual).toBe(golden(new URL(`golden/mcp-${name}.txt`, import.meta.url), actual));
  expect(shop.git('status', '--porcelain')).toBe('');
});

test('a guessed encoding is named by each tool that shows the file', async () => {
  const scratch = Scratch.repository({ 'a.py': 'x = 1\n' });
  const agent = await user(
    scratch.write({ 'a.py': Buffer.from('def greet():\n    return "caf\xe9"\n', 'latin1') }),
  ).agent();
  for (const [name, input] of [
    ['context', { task: 'reword it', target: 'a.py:2' }],
    ['review', {}],
    ['search', { query: 'greet' }],
    ['symbol', { query: 'definition', name: 'greet' }],
  ])
    expect([name, (await agent(name, input)).content[0].text]).toEqual([
      name,
      expect.stringContaining('Warning: The encoding of a.py'),
    ]);
});

test('context has the code, and no system prompt', async () => {
  const { content, structuredContent } = await small('context', {
    task: 'round it',
    target: 'cart.ts:2',
    precise: true,
  });
  expect(content[0].text).toMatch(/^## /);
  expect(content[0].text).toContain('export function vat(net: number)');
  expect(structuredContent).toMatchObject({ context: content[0].text, sources: { diagnostics: 'empty' } });
});

test('the sections that show nothing share one line, which keeps their causes apart', async () => {
  const { content } = await small('context', { task: 'what is vat?', without: ['knowledge'] });
  const [, line] = /\n## Not shown\n(.*)\n\n## Question\n/.exec(content[0].text);
  expect(line).toBe(
    'None found: Project instructions, Canvas, Older memories, Attachments, Recent turns. Switched off: Knowledge.',
  );
  expect(content[0].text).not.toContain('## Canvas');
});

test.each([
  ['context', { task: 'where is the price of the net computed with vat?' }, 700],
  ['context', { task: 'round it', target: 'tax.ts#vat' }, 700],
  ['review', {}, 3000],
  ['search', { query: 'price vat', limit: 50 }, 300],
  ['symbol', { query: 'callers', name: 'vat' }, 400],
  ['symbol', { query: 'rename', name: 'vat', to: 'levy' }, 400],
  ['outline', {}, 200],
])('both forms of a reply to %s %j keep to the budget', async (name, input, budget) => {
  const { count } = await loadTokenizer();
  const { content, structuredContent, isError } = await large(name, { ...input, budget });
  expect({ isError, text: content[0].text }).toEqual({ isError: undefined, text: expect.stringMatching(/vat|price/) });
  expect(Math.max(count(content[0].text), count(JSON.stringify(structuredContent)))).toBeLessThanOrEqual(budget);
});

test('a reply that is cut gives the total, and the way to the rest', async () => {
  const { content, structuredContent } = await large('symbol', { query: 'callers', name: 'vat', budget: 400 });
  expect(structuredContent).toMatchObject({ total: 61, complete: false });
  expect(content[0].text).toContain(`offset ${structuredContent.results.length} gives the next`);
});

test.each([
  ['symbol', { query: 'definition', name: 'vta' }, 'Did you mean vat?'],
  ['symbol', { query: 'rename', name: 'vat', to: 'levy', apply: true }, 'apply'],
  ['symbol', { query: 'definition', name: 'vat', budget: 5 }, 'Raise the budget.'],
  ['review', { staged: true, base: 'main' }, 'more than once'],
  ['context', { task: 'why?', attach: ['../elsewhere.txt'] }, 'outside the workspace'],
])('%s %j is an error that the model can act on', async (name, input, words) => {
  expect(await small(name, input)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining(words) }],
  });
});

test('the next call sees a change, and reports its progress', async () => {
  const scratch = Scratch.repository(SHOP);
  const call = await user(scratch).agent();
  const ask = (options) => call('symbol', { query: 'callers', name: 'vat', lsp: false }, options);
  expect((await ask()).structuredContent.total).toBe(1);
  // All at once, or the server's watcher could index them as they are written, and leave the call nothing to report.
  renameSync(Scratch.folder(callers(300)).path('many'), scratch.path('many'));
  const reports = [];
  expect((await ask({ onprogress: (report) => reports.push(report) })).structuredContent.total).toBe(301);
  expect(reports[0]).toEqual({ progress: 1, message: expect.stringMatching(/^Reading files: \d+ of \d+$/) });
});

test('a call can be cancelled, and others are answered meanwhile', async () => {
  const { settings, ids } = stuckServer('hangs');
  const call = await user(shop, { settings }).agent();
  const cancellation = new AbortController();
  const stuck = call('symbol', { query: 'callers', name: 'vat' }, { signal: cancellation.signal });
  await ids();
  expect((await call('outline', {})).content[0].text).toContain('vat');
  cancellation.abort();
  await expect(stuck).rejects.toThrow(/abort/i);
  expect((await call('search', { query: 'vat' })).structuredContent.results).not.toEqual([]);
});

test('when the client closes stdin in the middle of a call, the whole tree ends, having printed only protocol', async () => {
  const { settings, ids } = stuckServer('hangs');
  const child = user(shop, { settings }).start('mcp', '--verbose');
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '0' } },
  });
  send({ method: 'notifications/initialized' });
  send({ id: 2, method: 'tools/call', params: { name: 'symbol', arguments: { query: 'callers', name: 'vat' } } });
  const tree = await ids();
  child.stdin.end();
  expect(await once(child, 'close')).toEqual([0, null]);
  await eventually(() => !tree.some(isRunning));
  expect(
    output
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).id),
  ).toEqual([1]);
});
