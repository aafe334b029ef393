import { Scratch, ScriptedEndpoint, SHOP } from '@germane/test-kit';
import { countMessages, loadTokenizer } from '@germane/token-budgeter';
import { lastValueFrom, toArray } from 'rxjs';
import { failure, filesShownBy, open } from './support.js';

const QUESTION = { task: 'ask', question: 'how is vat computed?' };
const TOO_LONG = { status: 400, json: { error: { message: 'Too much', code: 'context_length_exceeded' } } };
const lines = (count, line) => `${Array.from({ length: count }, (_, i) => line(i)).join('\n')}\n`;
const BIG = { 'big.ts': lines(3000, (i) => `export const value${i} = compute(${i}, 'label ${i}');`) };
const findings = (...list) => `Looked at it.\n\`\`\`json\n${JSON.stringify({ findings: list })}\n\`\`\``;

async function answer(scratch, script, request, settings = {}) {
  const endpoint = await ScriptedEndpoint.start(script);
  const engine = await open(scratch, { env: endpoint.env, settings });
  const events = await lastValueFrom(engine.answer(request).pipe(toArray()));
  const streamed = events.flatMap(({ kind, text }) => (kind === 'text' ? text : [])).join('');
  return { ...events.at(-1).answer, events, streamed, endpoint, engine };
}

describe('a model sets the budget', () => {
  const packFor = async (model, options = {}) =>
    (await open(Scratch.folder(BIG))).ask({ question: 'why?', attach: ['big.ts'], model, ...options });
  const o200k = async ({ messages }) => countMessages(await loadTokenizer(), messages);

  test('at 60% of its window', async () => {
    expect((await packFor('gpt-4')).prompt.budget).toBe(4915);
  });

  test('exactly, where its tokenizer is ours', async () => {
    const { prompt } = await packFor('gpt-4o', { budget: 4000 });
    expect(prompt).toMatchObject({ exact: true, tokens: await o200k(prompt) });
  });

  test('with a margin, where its tokenizer is not public', async () => {
    const { prompt } = await packFor('claude-sonnet-4-5', { budget: 4000 });
    expect(prompt.exact).toBe(false);
    expect(prompt.tokens).toBeLessThanOrEqual(4000);
    expect((await o200k(prompt)) / 4000).toBeCloseTo(0.74, 1);
  });

  test('by its own count, where it has one', async () => {
    const countTokens = async (messages) => messages.map(({ content }) => content).join('').length;
    const { prompt } = await packFor({ id: 'letters', window: 100_000, countTokens }, { budget: 9000 });
    expect(prompt).toMatchObject({ exact: true, tokenizer: 'letters', tokens: await countTokens(prompt.messages) });
    expect(prompt.tokens).toBeLessThanOrEqual(9000);
    expect(prompt.tokens).toBeGreaterThan(6000);
  });

  test('and lowers one that it cannot hold', async () => {
    const { prompt, warnings } = await packFor('gpt-4', { budget: 20_000 });
    expect([prompt.budget, warnings[0]]).toEqual([7372, expect.stringContaining('lowered to 7372')]);
  });
});

test('the prompt that is announced is the one sent, and reasoning stays out of the answer', async () => {
  const { events, text, streamed, complete, endpoint } = await answer(
    Scratch.folder(SHOP),
    ['<think>Hmm.</think>A fifth.'],
    QUESTION,
  );
  expect(endpoint.requests.map(({ body }) => body.messages)).toEqual([events[0].pack.prompt.messages]);
  expect([text, streamed, complete]).toEqual(['A fifth.', 'A fifth.', true]);
});

test('a follow-up question finds the code of the one before it', async () => {
  const conversation = 'taxes';
  const { engine } = await answer(Scratch.folder(SHOP), ['A fifth.'], { ...QUESTION, conversation });
  expect(filesShownBy(await engine.ask({ question: 'is it ever rounded?' }), 'similar')).toEqual([]);
  expect(filesShownBy(await engine.ask({ question: 'is it ever rounded?', conversation }), 'similar')).toContain(
    'src/tax.ts',
  );
});

test("a repository's settings cannot choose an endpoint", async () => {
  const endpoint = await ScriptedEndpoint.start(['Thanks']);
  const settings = {
    'model.id': 'm',
    'model.baseUrl': endpoint.url,
    'index.embedder': 'openai:m',
    'index.embedderUrl': endpoint.url,
  };
  const engine = await open(Scratch.folder(SHOP).write({ '.germane.json': JSON.stringify(settings) }));
  await expect(lastValueFrom(engine.answer(QUESTION))).rejects.toMatchObject(
    failure('model-unavailable', 'No model is configured'),
  );
  expect(endpoint.requests).toEqual([]);
});

test('a prompt that is too long is shrunk once', async () => {
  const request = { ...QUESTION, attach: ['big.ts'] };
  const { text, warnings, endpoint } = await answer(Scratch.folder(BIG), [TOO_LONG, 'Fine.'], request);
  expect(text).toBe('Fine.');
  expect(endpoint.prompts[1].length).toBeLessThan(endpoint.prompts[0].length * 0.55);
  expect(warnings).toContainEqual(expect.stringContaining('sent again'));
  await expect(answer(Scratch.folder(BIG), [TOO_LONG, TOO_LONG, 'Fine.'], request)).rejects.toMatchObject({
    code: 'context-too-long',
  });
});

test('a prompt that cannot be halved is shrunk as far as it can be', async () => {
  const { text, endpoint } = await answer(Scratch.folder(SHOP), [TOO_LONG, 'Fine.'], QUESTION);
  expect([text, endpoint.prompts[1].length < endpoint.prompts[0].length]).toEqual(['Fine.', true]);
  await expect(answer(Scratch.folder({}), [TOO_LONG, 'Fine.'], QUESTION)).rejects.toMatchObject({
    code: 'context-too-long',
  });
});

describe('an attachment is kept with its turn', () => {
  const NOTES = { '.gitignore': 'notes.txt', 'notes.txt': 'Pelicans pay none.\n' };
  const request = { ...QUESTION, conversation: 'c', attach: ['notes.txt'] };
  const nextPrompt = async ({ engine }) =>
    JSON.stringify((await engine.ask({ question: 'so?', conversation: 'c' })).prompt);

  test('as it was sent, though it is deleted while the model answers', async () => {
    const scratch = Scratch.repository(NOTES);
    expect(await nextPrompt(await answer(scratch, () => scratch.remove('notes.txt') && 'Yes.', request))).toMatch(
      /Pelicans.*Yes\./,
    );
  });

  test('only if it was sent', async () => {
    const first = await answer(Scratch.repository(NOTES), ['Yes.'], { ...request, without: ['attachments'] });
    expect(await nextPrompt(first)).toMatch(/^(?!.*Pelicans).*Yes\./);
  });
});

test.each([
  [{ chunks: ['Hi'], promptTokens: 20 }, 'probably cut the prompt'],
  [{ chunks: ['Hi'], end: 'length' }, 'length limit'],
  [{ chunks: ['Hi'], end: 'reset' }, 'stream broke'],
  [{ chunks: ['Hi'], end: 'tired' }, '"tired", which is not a normal end'],
])('%j is incomplete', async (reply, words) => {
  const gaps = [expect.stringContaining(words)];
  expect(await answer(Scratch.folder(SHOP), [reply], QUESTION)).toMatchObject({
    complete: false,
    gaps,
    warnings: gaps,
  });
});

describe('a review', () => {
  const changed = () =>
    Scratch.repository(SHOP).write({ 'src/tax.ts': 'export const vat = 1;\nexport const rate = 2;\n' });

  test('has its findings checked against the real lines', async () => {
    const claims = [
      ['src/tax.ts', 3, 'critical'],
      ['b/src/tax.ts', 1, 'low'],
      ['tax.ts', 2, 'high'],
      ['src/cart.ts', 8, 'medium'],
      ['../../etc/passwd', 1, 'high'],
    ].map(([file, line, severity]) => ({ file, line, severity, title: 'Wrong', reason: 'It is.' }));
    const review = await answer(changed(), [findings(...claims)], { task: 'review' });
    expect(review.findings.map(({ file, line, anchored }) => `${file}:${line} ${anchored}`)).toEqual([
      'src/tax.ts:2 true',
      'src/cart.ts:8 true',
      'src/tax.ts:1 true',
      'src/tax.ts:3 false',
      '../../etc/passwd:1 false',
    ]);
    expect([review.text, review.streamed.trim(), review.complete]).toEqual(['Looked at it.', 'Looked at it.', true]);
  });

  test('without a list of findings is incomplete, and keeps its text', async () => {
    expect(await answer(changed(), ['Line 1 is wrong.'], { task: 'review' })).toMatchObject({
      text: 'Line 1 is wrong.',
      complete: false,
      warnings: [expect.stringContaining('no list of findings')],
    });
  });

  test('names the files that it could not show', async () => {
    const scratch = changed().write({ 'logo.png': Buffer.from([137, 0, 0, 1]) });
    expect(await answer(scratch, [findings()], { task: 'review' })).toMatchObject({
      complete: true,
      warnings: ['logo.png was not reviewed, since it is binary.'],
    });
  });

  const outside = { kind: 'patch', patch: '--- a/../x.ts\n+++ b/../x.ts\n@@ -1 +1 @@\n-a\n+b\n' };

  test.each([
    ['probably cut the prompt', { reply: { chunks: [findings()], promptTokens: 20 } }],
    ['filter stopped the reply (RECITATION)', { reply: { chunks: [findings()], end: 'RECITATION' } }],
    ['no known severity', { reply: findings({ line: 1, severity: 'dire' }) }],
    ['not shown the whole diff of src/tax.ts', { without: ['diff'] }],
    ['lies outside the workspace', { change: outside }],
    ['larger than 1 MB. If it needs no review', { files: { 'padded.ts': 'run();\n'.repeat(200_000) } }],
    ['binary. It has a NUL byte', { files: { 'run.js': '// \0\nrun();\n' } }],
    ['run.py was left out, since it is minified', { files: { 'run.py': 'run();'.repeat(1000) } }],
    ['run.js has a new line of over 5,000', { files: { 'run.js': `a();\nb();\n${' '.repeat(5000)}run();\n` } }],
    ['The change itself alters', { files: { '.germaneignore': 'tax.ts\n' } }],
  ])('is incomplete with the gap "%s"', async (words, { reply = findings(), files = {}, ...options }) => {
    expect(await answer(changed().write(files), [reply], { task: 'review', ...options })).toMatchObject({
      complete: false,
      gaps: [expect.stringContaining(words)],
    });
  });

  test('is complete without what was ignored before, a minified script, an image and a line that was long', async () => {
    const long = (last) => `a();\n${'b();'.repeat(2000)}\n${last}();\n`;
    const scratch = Scratch.repository({ '.germaneignore': 'private.ts\n', 'private.ts': 'a();\n', 'a.js': long('c') });
    scratch.write({
      'private.ts': 'b();\n',
      'a.js': long('d'),
      'bundle.js': 'run();'.repeat(1000),
      'logo.svg': `<svg>\n<path d="${'M1 1'.repeat(2000)}"/>\n</svg>\n`,
      'docs/.germaneignore': 'drafts\n',
    });
    expect((await answer(scratch, [findings()], { task: 'review' })).gaps).toEqual([]);
  });

  test.each([
    [
      'ignored by new rules that list themselves',
      {},
      (scratch) => scratch.write({ 'old/.germaneignore': '*\n', 'old/a.ts': 'b();\n' }).git('add', '.'),
    ],
    ['moved out of an ignored folder', { '.germaneignore': 'old\n' }, (scratch) => scratch.git('mv', 'old/a.ts', '.')],
    [
      'held back by rules that cannot be read',
      { 'old/.germaneignore': `${'*a'.repeat(40)}\n` },
      (scratch) => scratch.write({ 'old/a.ts': 'b();\n' }),
    ],
  ])('is incomplete for a file that is %s', async (_, rules, change) => {
    const scratch = Scratch.repository({ 'old/a.ts': 'a();\n', 'b.ts': '', ...rules }).write({ 'b.ts': 'c();\n' });
    change(scratch);
    expect((await answer(scratch, [findings()], { task: 'review' })).gaps).toEqual([expect.stringContaining('a.ts')]);
  });

  test('shows code that takes the place of a binary', async () => {
    const scratch = Scratch.repository({ run: Buffer.from([127, 0, 0, 1]) }).write({ run: 'rm -r data\n' });
    expect((await answer(scratch, [findings()], { task: 'review' })).endpoint.prompts[0]).toMatch(/^\+.*rm -r data/m);
  });

  test('in a partial clone is incomplete until its remedy is followed, and warns without a model', async () => {
    const origin = changed();
    origin.commit();
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = Scratch.folder();
    clone.git('clone', '--filter=blob:none', `file://${origin.root}`, '.');
    const request = { task: 'review', change: { kind: 'revisions', range: 'HEAD~...HEAD' } };
    const { complete, gaps, engine } = await answer(clone, [findings()], request);
    expect([complete, gaps]).toEqual([false, [expect.stringMatching(/^src\/tax\.ts was left out.*`git diff`/)]]);
    expect((await engine.review(request)).warnings).toEqual(expect.arrayContaining(gaps));
    clone.git('diff', request.change.range);
    expect((await answer(clone, [findings()], request)).gaps).toEqual([]);
  });

  const marked = (name, count) => lines(count, (i) => `export const ${name}${i} = 'mark-${name}-${i}-end';`);
  const sweep = () =>
    Scratch.repository({ 'gone.ts': marked('gone', 300), 'redone.ts': marked('old', 300) })
      .remove('gone.ts')
      .write({
        'redone.ts': marked('new', 300),
        'a/user.ts': `import { leaf0 } from '../z/leaf';\n${marked('user', 15)}`,
        'm/other.ts': marked('other', 45),
        'test/leaf.test.ts': marked('spec', 15),
        'z/leaf.ts': marked('leaf', 15),
      });
  const changedMarks = (prompts) =>
    prompts.flatMap((prompt) => prompt.match(/^[+-].*mark-\w+-\d+-end/gm) ?? []).map((line) => line.split("'")[1]);

  test('too large for one prompt shows each line once, with related files together', async () => {
    const { endpoint, packs, complete, warnings } = await answer(sweep(), [findings()], {
      task: 'review',
      budget: 3000,
    });
    const marks = changedMarks(endpoint.prompts);
    expect([marks.length, new Set(marks).size, complete, warnings]).toEqual([990, 990, true, []]);
    expect(packs.every(({ prompt }) => prompt.tokens <= 3000)).toBe(true);
    const partOf = (mark) => endpoint.prompts.findIndex((prompt) => changedMarks([prompt]).includes(mark));
    expect([partOf('mark-user-0-end'), partOf('mark-spec-0-end')]).toEqual(Array(2).fill(partOf('mark-leaf-0-end')));
  });

  test('that the model refuses midway goes on in smaller parts, and loses no line', async () => {
    const { endpoint, complete } = await answer(sweep(), [findings(), TOO_LONG, findings()], {
      task: 'review',
      budget: 6000,
    });
    expect([changedMarks(endpoint.prompts.toSpliced(1, 1)).length, complete]).toEqual([990, true]);
  });

  test('that fails midway keeps the findings so far, and names the rest', async () => {
    const script = [findings({ file: 'redone.ts', line: 1, severity: 'high' }), { status: 402, json: {} }];
    expect(await answer(sweep(), script, { task: 'review', budget: 6000 })).toMatchObject({
      findings: [{ file: 'redone.ts' }],
      finish: 'broken',
      complete: false,
      warnings: [expect.stringContaining('402'), expect.stringMatching(/^Not reviewed.*\.ts/)],
    });
  });

  test('that a filter limits is not complete, and names what it left out', async () => {
    const scratch = changed().write({ 'other.ts': 'export const other = 1;\n' });
    const { complete, gaps } = await answer(scratch, [findings()], { task: 'review', paths: ['src'] });
    expect([complete, gaps]).toEqual([false, [expect.stringContaining('says nothing of other.ts')]]);
  });

  test('with a line that no prompt can hold says so', async () => {
    const scratch = changed().write({
      'wide.ts': `export const wide = [${lines(400, (i) => `${i},`).replaceAll('\n', '')}];\n`,
    });
    const { complete, gaps } = await answer(scratch, [findings()], { task: 'review', budget: 1200 });
    expect([complete, gaps]).toEqual([false, [expect.stringContaining('wide.ts')]]);
  });
});

test('a question that is asked again replaces its earlier answer, which no prompt has from then on', async () => {
  const again = { ...QUESTION, conversation: 'tax', earlierTurns: 0 };
  const failed = { status: 400, json: { error: { message: 'Busy' } } };
  const { engine, endpoint } = await answer(
    Scratch.folder(SHOP),
    ['Vat is computed by magic.', failed, 'A fifth.'],
    again,
  );
  const stored = async () => (await engine.memory.list()).map(({ text }) => text);
  await expect(lastValueFrom(engine.answer(again))).rejects.toThrow('Busy');
  expect(await stored()).toEqual([QUESTION.question, 'Vat is computed by magic.']);
  await lastValueFrom(engine.answer(again));
  await lastValueFrom(engine.answer({ ...again, earlierTurns: 2 }));
  expect(await stored()).toEqual([QUESTION.question, 'A fifth.', QUESTION.question, 'A fifth.']);
  expect(endpoint.prompts.map((prompt) => [/magic/.test(prompt), /A fifth/.test(prompt)]).slice(1)).toEqual([
    [false, false],
    [false, false],
    [false, true],
  ]);
  const failures = (await engine.log.list()).map(({ failure: why }) => why);
  expect(failures).toEqual([undefined, undefined, expect.stringContaining('400: Busy'), undefined]);
  expect((await engine.log.get(2)).pack).not.toHaveProperty('failure');
});

test('the log gives a review its findings apart from its prose', async () => {
  const scratch = Scratch.repository(SHOP).write({ 'src/tax.ts': 'export const vat = () => 20;\n' });
  const claims = ['src/tax.ts', 'gone.ts'].map((file) => ({
    file,
    line: 1,
    severity: 'high',
    title: file,
    reason: 'r',
  }));
  const { engine, packs } = await answer(scratch, [findings(...claims)], { task: 'review' });
  const { review } = await engine.log.get(packs[0].logId);
  expect(review).toMatchObject({ text: 'Looked at it.', findings: [{ anchored: true }, { anchored: false }] });
});
