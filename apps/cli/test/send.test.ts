import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { occurrencesUnder, Scratch, ScriptedEndpoint } from '@germane/test-kit';
import { SHOP, user } from './support.js';

const RATE = '<<<<<<< SEARCH\n  return net * 0.2;\n=======\n  return net * 0.25;\n>>>>>>> REPLACE\n';
const EDIT = ['edit', 'tax.ts:2', 'raise the rate', '--send'];
const tax = (scratch) => readFileSync(scratch.path('tax.ts'), 'utf8');
const served = async (...script) => {
  const endpoint = await ScriptedEndpoint.start(script);
  const shop = Scratch.repository(SHOP);
  return { endpoint, shop, ...user(shop, { env: endpoint.env }) };
};

describe('ask', () => {
  test('prints the answer as text, and keeps it in the conversation and the log', async () => {
    const { endpoint, run, json } = await served('A \x1b[31mfifth.', 'Yes.');
    const ask = (question) => run('ask', question, '--send', '--conversation', 'c');
    expect(await ask('what is vat?')).toEqual({ stdout: 'A ␛[31mfifth.\n', stderr: '', status: 0 });
    await ask('always?');
    expect(endpoint.prompts[1]).toMatch(/## Recent turns.*what is vat\?.*fifth/s);
    const entry = JSON.stringify(await json('log', '2'));
    expect(entry).toContain('"answer":"Yes."');
    expect(entry).toContain(JSON.stringify(endpoint.requests[1].body.messages));
  });

  test('adds the answer to the JSON of the prompt', async () => {
    const { json } = await served('A fifth.');
    expect(await json('ask', 'what is vat?', '--send')).toMatchObject({
      prompt: { exact: false },
      answer: 'A fifth.',
      model: 'scripted',
      finish: 'stop',
    });
  });

  test('sends nothing without --send, and nothing to an endpoint that nobody named', async () => {
    const { endpoint, shop, json } = await served('Hi');
    await json('ask', 'what is vat?');
    expect(await user(shop).run('ask', 'why?', '--send')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('GERMANE_MODEL'),
    });
    expect(endpoint.requests).toEqual([]);
  });

  test('fails when the stream breaks, and keeps what came', async () => {
    const { run } = await served({ chunks: ['A fif'], end: 'reset' });
    expect(await run('ask', 'why?', '--send')).toEqual({
      stdout: 'A fif\n',
      stderr: expect.stringContaining('stream broke'),
      status: 1,
    });
  });

  test('stops at Ctrl-C, and logs what came', async () => {
    const { endpoint, run, json, start } = await served({ chunks: ['A fif'], end: 'hang' });
    const child = start('ask', 'why?', '--send');
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(130);
    await endpoint.requests[0].closed;
    expect(JSON.stringify(await json('log', '1'))).toContain('"answer":"A fif"');
    expect((await run('log', '1')).stdout).toContain('unfinished (broken)');
  });

  test('never shows or stores the key', async () => {
    const key = 'an-ordinary-looking-value';
    const endpoint = await ScriptedEndpoint.start([
      'Fine.',
      { status: 401, json: { error: { message: `Bad key ${key}` } } },
    ]);
    const { run, home } = user(Scratch.repository(SHOP), { env: { ...endpoint.env, OPENAI_API_KEY: key } });
    const ask = () => run('ask', 'why?', '--send', '--verbose');
    const runs = [await ask(), await ask()];
    expect([runs[1].status, endpoint.requests[1].headers.authorization]).toEqual([1, `Bearer ${key}`]);
    expect(JSON.stringify(runs)).not.toContain(key);
    expect(occurrencesUnder(home, [key])).toEqual([]);
  });
});

describe('edit', () => {
  test('shows a diff and writes nothing, until the logged reply is applied', async () => {
    const { shop, run, json } = await served(RATE);
    const { stdout, stderr } = await run(...EDIT);
    expect(stdout).toContain('-  return net * 0.2;\n+  return net * 0.25;');
    expect([tax(shop).includes('0.25'), stderr]).toEqual([false, expect.stringContaining('apply --from-log 1')]);
    await json('apply', '--from-log', '1');
    expect(tax(shop)).toContain('0.25');
  });

  test('with --apply writes, leaving out what the model only thought of, and undo takes it back', async () => {
    const { shop, json } = await served(`<think>tax.ts\n${RATE.replace('0.25', '9')}</think>tax.ts\n${RATE}`);
    const before = tax(shop);
    expect(await json(...EDIT, '--apply')).toMatchObject({
      applied: true,
      files: [{ path: 'tax.ts' }],
    });
    expect(tax(shop)).toBe(before.replace('0.2', '0.25'));
    await json('undo');
    expect(tax(shop)).toBe(before);
  });

  test.each(['length', 'reset'])('refuses a reply that ends by %s, then and later', async (end) => {
    const { shop, run } = await served({ chunks: [RATE], end });
    expect(await run(...EDIT, '--apply')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('0.25'),
    });
    expect((await run('apply', '--from-log', '1')).status).toBe(1);
    expect(tax(shop)).not.toContain('0.25');
  });

  test.each(['markdown', 'xml'])(
    'changes the selected one of two equal lines, and a stand-in if forced (%s)',
    async (format) => {
      const twins = (last) => `function a() {\n  return 1;\n}\nfunction b() {\n${last}\n}\n`;
      const shop = Scratch.repository({ 'tax.ts': twins('  return 1;') });
      const { env } = await ScriptedEndpoint.start(
        () => '<<<<<<< SEARCH\n  return 1;\n=======\n  // ...\n>>>>>>> REPLACE',
      );
      const { run } = user(shop, { env });
      const refused = await run('edit', 'tax.ts:5-5', 'empty it', '--format', format, '--send', '--apply');
      expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
      await run('apply', '--from-log', '1', '--force');
      expect(tax(shop)).toBe(twins('  // ...'));
    },
  );

  test('checks the reply against the file as it is when the reply ends', async () => {
    const shop = Scratch.repository(SHOP);
    const { env } = await ScriptedEndpoint.start(() => shop.write({ 'tax.ts': 'export const vat = 0;\n' }) && RATE);
    expect(await user(shop, { env }).run(...EDIT, '--apply')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/error: .*tax\.ts/),
    });
    expect(tax(shop)).toBe('export const vat = 0;\n');
  });
});

test('apply reads a pasted reply, and a rename can be undone too', async () => {
  const shop = Scratch.repository(SHOP);
  const { json, pipe } = user(shop);
  const input = `Here you are:\r\n\r\n**tax.ts**\r\n\`\`\`ts\r\n${RATE.replaceAll('\n', '\r\n')}\`\`\`\r\n`;
  const apply = async (...flags) => JSON.parse((await pipe(input, 'apply', '-', '--json', ...flags)).stdout);
  expect(await apply('--dry-run')).toMatchObject({ applied: false });
  expect(await apply()).toMatchObject({ applied: true });
  await json('symbol', 'rename', 'vat', '--to', 'levy', '--apply', '--no-lsp');
  await json('undo');
  expect(tax(shop)).toMatch(/function vat.*0\.25/s);
});

describe('review', () => {
  const FINDINGS = [
    {
      file: 'é x.ts',
      line: 1,
      severity: 'medium',
      title: 'Unused',
      reason: 'Nothing reads it.',
      suggestedFix: 'Remove it.',
    },
    { file: 'nowhere.ts', line: 9, severity: 'low', title: 'See [this](https://example.invalid)', reason: 'Use {0}.' },
  ];
  async function review(args, reply = `Mostly fine.\n\n\`\`\`json\n${JSON.stringify({ findings: FINDINGS })}\n\`\`\``) {
    const { shop, run } = await served(reply);
    shop.write({ 'é x.ts': 'const unused = 1;\n' });
    return run('review', '--send', ...args);
  }

  test('prints findings as a compiler would', async () => {
    const { stdout, status } = await review([]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Mostly fine\.\n+é x\.ts:1: medium: Unused\n {2}Nothing reads it\.\n {2}Fix: Remove it\.\n\nUnanchored.*\n\nnowhere\.ts:9: low: See/,
    );
  });

  test('prints them as JSON', async () => {
    expect(JSON.parse((await review(['--json'])).stdout).findings).toEqual(
      FINDINGS.map((finding, i) => ({ ...finding, anchored: i === 0 })),
    );
  });

  test('prints them as SARIF, with their text as text', async () => {
    const { version, runs } = JSON.parse((await review(['--sarif'])).stdout);
    const artifactLocation = { uri: '%C3%A9%20x.ts' };
    expect([version, ...runs[0].results.map(({ level, locations }) => [level, locations[0].physicalLocation])]).toEqual(
      ['2.1.0', ['warning', { artifactLocation, region: { startLine: 1 } }], ['note', { artifactLocation }]],
    );
    expect(runs[0].results[1].message.text).toMatch(/^See \\\[this\\\].*Use \{\{0\}\}.*nowhere\.ts:9/s);
  });

  test('that is incomplete keeps its findings in SARIF, and adds one that says so', async () => {
    const reply = { chunks: [JSON.stringify({ findings: [FINDINGS[0]] })], end: 'length' };
    expect(JSON.parse((await review(['--sarif'], reply)).stdout).runs[0]).toMatchObject({
      invocations: [{ executionSuccessful: true }],
      results: [{ ruleId: 'review/full' }, { ruleId: 'review/incomplete', level: 'error' }],
      properties: { complete: false },
    });
  });

  test.each([
    ['an empty diff', ['--staged'], []],
    ['a model that refuses', [], [{ ruleId: 'review/incomplete' }]],
  ])('of %s fails, and still prints SARIF', async (_, args, results) => {
    const { stdout, status } = await review(['--sarif', ...args], { status: 402, json: {} });
    expect([status, JSON.parse(stdout).runs[0].results]).toMatchObject([1, results]);
  });

  test.each([
    ['high', 0],
    ['medium', 1],
    ['dire', 2],
  ])('--fail-on %s exits with %i', async (severity, status) => {
    expect((await review(['--fail-on', severity])).status).toBe(status);
  });

  test('fails when a content filter stops it', async () => {
    expect((await review([], { chunks: ['Mostly'], end: 'content_filter' })).status).toBe(1);
  });

  test('--fail-on does not pass a reply that it cannot read', async () => {
    expect(await review(['--fail-on', 'critical'], 'Hmm.')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('incomplete'),
    });
  });
});

test('index fails when it cannot embed, and says why', async () => {
  const { endpoint, shop } = await served({ status: 402, json: { error: 'No credit' } });
  expect(await user(shop, { env: { ...endpoint.env, GERMANE_EMBEDDER: 'openai:m' } }).run('index')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No credit'),
  });
});

describe('chat', () => {
  test('keeps its turns and pins, attaches for one turn, and outlives mistakes', async () => {
    const { endpoint, shop, pipe } = await served('First answer.', 'Second answer.');
    shop.write({ '.gitignore': 'notes.txt', 'notes.txt': 'Pelicans pay none.\n' });
    const input =
      '/pin cart.ts\n/attach nothing.txt\n/atach x\n/attach notes.txt\nwho pays\\\nvat?\n/receipt\n/prompt\nand then?\n/exit\nnever sent\n';
    const { stdout, stderr } = await pipe(input, 'chat');
    expect(stdout).toBe('First answer.\nSecond answer.\n');
    expect(stderr).toMatch(/Pinned cart\.ts.*nothing\.txt.*Did you mean \/attach.*Receipt: .*## Question/s);
    const [first, second] = endpoint.prompts;
    expect(first).toMatch(/## Canvas\n.*cart\.ts.*## Attachments\n.*Pelicans.*who pays\n.*vat\?/s);
    expect(second).toMatch(/## Canvas\n.*cart\.ts.*## Recent turns.*notes\.txt.*First answer.*nothing was attached/s);
  });

  test('goes on with a named conversation', async () => {
    const { endpoint, pipe } = await served('Remember me.', 'Yes.');
    for (const input of ['hello\n', 'again']) await pipe(input, 'chat', '--conversation', 'ours');
    expect(endpoint.prompts[1]).toMatch(/## Recent turns.*hello.*Remember me\./s);
  });
});
