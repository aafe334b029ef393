import { readFileSync, writeFileSync } from 'node:fs';
import { refusal, Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { loadTokenizer } from '@germane/token-budgeter';
import { SHOP, user } from './support.js';

const ASK = ['ask', 'what is vat?', '--send'];
const REVIEW = ['review', '--send', '--lookups', '1', '--fail-on', 'high'];
const CALLERS = ['symbol', '{"query":"callers","name":"vat"}'];
const findings = (...list) => `\`\`\`json\n${JSON.stringify({ findings: list })}\n\`\`\``;
const calling = (...calls) => ({ chunks: [], calls });
const resultsIn = ({ body }) => body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);

async function served(script, { files = {}, settings = {} } = {}) {
  const endpoint = await ScriptedEndpoint.start(script);
  const shop = Scratch.repository(SHOP);
  for (const [path, text] of Object.entries(files)) writeFileSync(shop.path(path), text);
  return { requests: endpoint.requests, shop, ...user(shop, { env: endpoint.env, settings }) };
}

test('a look-up reaches the model, stderr, the receipt and the one entry in the log', async () => {
  const gather = ['context', '{"task":"what is due?"}'];
  const { requests, run, json } = await served([{ chunks: ['Looking.'], calls: [CALLERS, gather] }, 'A fifth.']);
  const { stdout, stderr, status } = await run(...ASK, '--lookups', '2', '--explain');
  expect([stdout, status]).toEqual(['Looking.\n\nA fifth.\n', 0]);
  expect(stderr).toMatch(/Look-up: symbol .*"vat"}: \d+ tokens.*Look-ups: 2, .*round 1: context/s);
  const results = resultsIn(requests[1]);
  expect(results[0]).toContain('cart.ts');
  expect((await json('log')).entries).toHaveLength(1);
  expect((await json('log', '1')).pack.lookups.calls.map(({ result }) => result)).toEqual(results);
  expect((await run('log', '1')).stdout).toContain(`--- look-up in round 1: ${CALLERS.join(' ')} ---\n${results[0]}`);
});

test('the setting applies to chat, and --lookups 0 beats it', async () => {
  const script = ({ body }) => (body.tools && !body.tool_choice ? calling(CALLERS) : 'A fifth.');
  const { requests, pipe, json } = await served(script, { settings: { 'model.lookups': 2 } });
  expect((await pipe('what is vat?\n', 'chat')).stdout).toBe('A fifth.\n');
  expect(requests.map(({ body }) => body.tool_choice)).toEqual([undefined, undefined, 'none']);
  expect(resultsIn(requests[2]).at(-1)).toContain('No more look-ups');
  expect(await json(...ASK, '--lookups', '0')).not.toHaveProperty('lookups');
  expect(requests[3].body).not.toHaveProperty('tools');
});

test('look-ups pass the gate and keep to --without, and a bad call gets its error', async () => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const files = { '.env': 'PASSWORD=opensesame\n', 'client.ts': `export const clientToken = '${token}';\n` };
  const outside = Scratch.folder({ 'notes.txt': 'opensesame' }).path('notes.txt');
  const calls = [
    ['symbol', '{"query":"definition","name":"clientToken"}'],
    ['context', '{"task":"explain","target":"tax.ts#vat","without":[]}'],
    ['context', '{"task":"read","attach":[".env"]}'],
    ['context', JSON.stringify({ task: 'read', attach: [outside] })],
    ['search', '{"query":'],
    ['search', '{"words":"vat"}'],
    ['shell', '{}'],
  ];
  const { requests, json } = await served([calling(...calls), 'Done.'], { files });
  const { lookups, complete } = await json(...ASK, '--lookups', '1', '--without', 'history');
  expect(lookups.calls.map(({ status }) => status)).toEqual(['answered', 'answered', ...Array(5).fill('failed')]);
  const [definition, context] = resultsIn(requests[1]);
  expect(definition).toContain('[REDACTED:');
  expect(context).toContain('net * 0.2');
  expect(context).not.toContain('## History');
  expect(JSON.stringify(requests[1].body)).not.toMatch(new RegExp(`opensesame|${token}`));
  expect(complete).toBe(true);
});

test('no request exceeds the budget, however much the model asks for', async () => {
  const code = Array.from({ length: 600 }, (_, i) => `export const vatOf${i} = (net: number) => net * ${i};\n`).join(
    '',
  );
  const greedy = calling(
    ...[1, 2, 3].map((page) => ['search', JSON.stringify({ query: 'net *', exact: true, limit: 600, page })]),
  );
  const flood = calling(...Array(100).fill(CALLERS));
  const { count } = await loadTokenizer();
  for (const reply of [greedy, flood]) {
    const { requests, json } = await served(({ body }) => (body.tool_choice ? 'Done.' : reply), {
      files: { 'rates.ts': code },
    });
    const { lookups, answer } = await json(...ASK, '--lookups', '20', '--budget', '5000', '--model', 'gpt-4o');
    expect(lookups.calls.at(-1).status).toBe('dropped');
    expect([answer, lookups.budget]).toEqual(['Done.', 5000]);
    const { tools, messages } = requests.at(-1).body;
    const sent = [
      JSON.stringify(tools),
      ...messages.flatMap(({ content, tool_calls }) => [content ?? '', JSON.stringify(tool_calls ?? '')]),
    ];
    expect(count(sent.join('\n'))).toBeLessThanOrEqual(5000);
  }
});

test.each([
  ['the endpoint refuses tools', [], {}, 'does not support tools'],
  ['the budget is too small', ['--budget', '1500'], {}, 'need a budget of'],
  ['the model is a program', [], { 'model.command': [process.execPath, '-p', '"A fifth."'] }, 'cannot call tools'],
])('where %s, the usual prompt is answered, with a warning', async (_, flags, settings, cause) => {
  const script = ({ body }) => (body.tools ? refusal(400, 'scripted does not support tools') : 'A fifth.');
  const { json } = await served(script, { settings });
  const result = await json(...ASK, ...flags, '--lookups', '2');
  expect([result.answer.trim(), result.complete, result.lookups]).toEqual(['A fifth.', true, undefined]);
  expect(result.warnings).toEqual([expect.stringMatching(`without look-ups.*${cause}`)]);
  expect(result.prompt).toEqual((await json('ask', 'what is vat?', ...flags)).prompt);
});

test('a request that grows too long is sent again without look-ups', async () => {
  const files = { 'rates.ts': Array.from({ length: 80 }, (_, i) => `export const vat${i} = ${i};\n`).join('') };
  const { requests, json } = await served([calling(CALLERS), refusal(400, 'The prompt is too long'), 'A fifth.'], {
    files,
  });
  const { answer, warnings } = await json(...ASK, '--lookups', '2');
  expect([answer, requests[2].body.tools]).toEqual(['A fifth.', undefined]);
  expect(warnings).toContainEqual(expect.stringContaining('without look-ups'));
});

test('an edit that follows a look-up is written, unless the model never stops looking', async () => {
  const edit = '<<<<<<< SEARCH\n  return net * 0.2;\n=======\n  return net * 0.25;\n>>>>>>> REPLACE\n';
  const { run, shop } = await served([calling(CALLERS), { chunks: [edit], calls: [CALLERS] }, calling(CALLERS), edit]);
  const attempt = async () => {
    const { status } = await run('edit', 'tax.ts:2', 'raise it', '--send', '--apply', '--lookups', '1');
    return [status, readFileSync(shop.path('tax.ts'), 'utf8').includes('0.25')];
  };
  expect([await attempt(), await attempt()]).toEqual([
    [1, false],
    [0, true],
  ]);
});

describe('--fail-on', () => {
  const files = { 'tax.ts': 'export function vat(net: number): number {\n  return net * 2;\n}\n' };
  const bug = { file: 'tax.ts', line: 2, severity: 'high', title: 'Wrong rate', reason: 'It doubles.' };
  const first = (text) => ({ chunks: [text], calls: [CALLERS] });

  test.each([
    [
      'passes a clean review after a look-up',
      [first('Checking.'), findings()],
      0,
      '0 findings, 0 of them high or worse.\n',
    ],
    ['counts a finding from before a look-up', [first(findings(bug)), findings()], 1, '1 of them high'],
    [
      'takes no list from before a look-up as the verdict',
      [first(findings()), 'That changes things.'],
      1,
      'after its last look-up',
    ],
    ['fails a model that never stops looking', [first(findings())], 1, 'when none was left'],
    ['fails where a later request was cut', [first(''), { chunks: [findings()], promptTokens: 50 }], 1, 'probably cut'],
    ['fails where a later request is refused', [first(findings()), refusal(400, 'Bad tools')], 1, 'Bad tools'],
  ])('%s', async (_, script, status, words) => {
    const { run } = await served(script, { files });
    expect(await run(...REVIEW)).toMatchObject({ status, stderr: expect.stringContaining(words) });
  });
});

test.each([
  [['--lookups', '2'], 'Add --send'],
  [['--send', '--lookups', 'many'], 'whole number'],
  [['--send', '--lookups', '21'], 'Give 0 to 20'],
])('%j is a usage error', async (flags, words) => {
  const { run } = await served(['A fifth.']);
  expect(await run('ask', 'why?', ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
