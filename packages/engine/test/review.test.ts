import { Scratch, SHOP, TOKEN } from '@germane/test-kit';
import { failure, filesShownBy, open, review, section, textOf } from './support.js';

const RISKS = 'What this change may have broken';
const taxWith = (signature) => ({
  'src/tax.ts': `/** The tax on a net price. */\nexport function ${signature}: number {\n  return net * 0.2;\n}\n`,
});
const NEW_SIGNATURE = taxWith('vat(net: number, rate: number)');
const CALL = '8 return net + vat(net);';
const risksOf = (pack) => (section(pack, RISKS) ?? '').replace(/ +/g, ' ');

describe('what a change may have broken', () => {
  test('a changed signature brings the callers that it breaks, and no namesake', async () => {
    const scratch = Scratch.repository(SHOP);
    scratch.commit({
      'client/tax.ts': 'export const vat = () => 0;\n',
      'client/a.ts': "import { vat } from './tax';\nvat();\n",
    });
    const risks = risksOf(await review(scratch.write(NEW_SIGNATURE)));
    expect(risks).toContain('breaks: vat now needs 2 arguments; this call gives 1');
    expect(risks).toContain(CALL);
    expect(risks).not.toContain('client/');
  });

  test('a removed method is gone, and has not become the field of its name', async () => {
    const reader = (method) => ({
      'Reader.java': `class Reader {\n  boolean done;\n  void end() { done = true; }\n${method}}\n`,
    });
    const scratch = Scratch.repository({
      ...reader('  boolean done() { return done; }\n'),
      'Main.java': 'class Main {\n  boolean run(Reader reader) { return reader.done(); }\n}\n',
    });
    expect(risksOf(await review(scratch.write(reader(''))))).toMatch(/Main.java.*breaks: Reader.done was removed/);
  });

  test('a caller that the change updates is no risk', async () => {
    const scratch = Scratch.repository(SHOP).write(SHOP.replace('vat(net);', 'vat(net, 1);')).write(NEW_SIGNATURE);
    expect(risksOf(await review(scratch))).not.toContain('src/cart.ts');
  });

  test('a review has the places and tests that check gives', async () => {
    const scratch = Scratch.repository(SHOP);
    scratch.commit({ 'tax.test.ts': "import { vat } from './src/tax';\ntest('a fifth', () => vat(5, 1));\n" });
    const engine = await open(scratch.write(NEW_SIGNATURE));
    const { places, tests } = await engine.check();
    expect([places[0].path, tests[0].name]).toEqual(['src/cart.ts', 'a fifth']);
    expect(await engine.review()).toMatchObject({ places, tests });
  });

  test('a changed body breaks nothing', async () => {
    const pack = await review(Scratch.repository(SHOP).write(SHOP.replace('0.2', '0.25')));
    expect(textOf(pack)).not.toContain('breaks:');
  });

  test.each([
    ['a renamed function', (scratch) => scratch.write(taxWith('levy(net: number)')), 'modified'],
    ['a removed function', (scratch) => scratch.write({ 'src/tax.ts': 'export {};\n' }), 'modified'],
    ['a deleted file', (scratch) => scratch.remove('src/tax.ts'), 'deleted'],
    ['a renamed file', (scratch) => scratch.git('mv', 'src/tax.ts', 'src/levy.ts'), 'renamed from src/tax.ts'],
  ])('%s brings its remaining uses', async (_, change, note) => {
    const scratch = Scratch.repository(SHOP);
    change(scratch);
    const pack = await review(scratch);
    expect(risksOf(pack)).toMatch(/breaks: vat (was replaced by levy|was removed|moved to src.levy.ts)/);
    expect(risksOf(pack)).toContain(CALL);
    expect(section(pack, 'Diff')).toContain(`(${note})`);
  });
});

describe('beside a hunk', () => {
  test('stand its enclosing function and the definition that it newly calls', async () => {
    const body = (last) =>
      `import { vat } from './tax';\nexport function bill(net) {\n${'  step();\n'.repeat(12)}  ${last}\n}\n`;
    const scratch = Scratch.repository(SHOP);
    scratch.commit({ 'src/bill.ts': body('return net;') });
    const diff = section(await review(scratch.write({ 'src/bill.ts': body('return vat(net);') })), 'Diff');
    expect(diff).toMatch(/^2 export function bill.*^- +return net;\n\+15 .*^#### src\/tax\.ts.*function vat/ms);
  });

  test('or first of all stands a line elsewhere that may need the same edit', async () => {
    const handler = (name, call) =>
      `export function ${name}(header) {\n  return ${call}(header.slice(7), 'base64url');\n}\n`;
    const scratch = Scratch.repository(SHOP);
    scratch.commit({ 'a.ts': handler('readBearer', 'decodeLoosely'), 'b.ts': handler('readCookie', 'decodeLoosely') });
    const pack = await review(scratch.write({ 'a.ts': handler('readBearer', 'decodeStrictly') }));
    expect(risksOf(pack)).toMatch(/### b\.ts.*decodeLoosely/s);
  });

  test('stands a test of the changed function, and the history follows', async () => {
    const scratch = Scratch.repository(SHOP);
    scratch.commit(
      { 'tax.test.ts': "import { vat } from './src/tax';\ntest('a fifth', () => {\n  expect(vat(5)).toBe(1);\n});\n" },
      'Test',
    );
    const pack = await review(scratch.write(SHOP.replace('0.2', '0.25')));
    expect(filesShownBy(pack, 'tests')).toEqual(['tax.test.ts']);
    expect(section(pack, 'History')).toMatch(/^```\n2024-01-02 \w{7} Start\n```$/);
  });
});

describe('which code is seen', () => {
  const LATER = { 'src/later.ts': "import { vat } from './tax';\nvat(99);\n" };

  test("a past commit has its own day's code and message, and leaves the index as it was", async () => {
    const scratch = Scratch.repository(SHOP);
    const range = scratch.commit(NEW_SIGNATURE, 'Take a rate');
    scratch.remove('src/cart.ts').commit(LATER);
    const engine = await open(scratch);
    await engine.index();
    const pack = await engine.review({ change: { kind: 'revisions', range } });
    expect(risksOf(pack)).toContain(CALL);
    expect(textOf(pack)).not.toContain('later.ts');
    expect(section(pack, 'Request')).toContain('Take a rate');
    expect(await engine.index()).toMatchObject({ updated: 0, removed: 0 });
  });

  test('a staged change has the staged code', async () => {
    const scratch = Scratch.repository(SHOP).write(NEW_SIGNATURE);
    scratch.git('add', '-A');
    const pack = await review(scratch.write(LATER).write(taxWith('unstaged()')), { change: { kind: 'staged' } });
    expect(risksOf(pack)).toContain(CALL);
    expect(textOf(pack)).not.toMatch(/later\.ts|unstaged\(/);
  });

  test('a branch is compared with its merge base', async () => {
    const scratch = Scratch.repository(SHOP);
    scratch.git('branch', 'topic');
    scratch.commit(LATER);
    scratch.git('switch', '-q', 'topic');
    scratch.commit(NEW_SIGNATURE);
    const pack = await review(scratch, { change: { kind: 'branch', base: 'main' } });
    expect(filesShownBy(pack, 'diff')).toEqual(['src/tax.ts']);
    expect(section(pack, 'Request')).toContain('merge base');
  });
});

describe('a patch', () => {
  function patchOf(change) {
    const scratch = Scratch.repository(SHOP);
    change(scratch);
    scratch.git('add', '-A');
    return { applied: scratch, change: { kind: 'patch', patch: scratch.git('diff', '--staged', '-M') } };
  }

  test.each([
    ['changes a signature', (scratch) => scratch.write(NEW_SIGNATURE)],
    ['only removes lines', (scratch) => scratch.write({ 'src/tax.ts': '/** The tax on a net price. */\n' })],
    ['deletes a file', (scratch) => scratch.remove('src/tax.ts')],
    ['renames a file', (scratch) => scratch.git('mv', 'src/tax.ts', 'src/levy.ts')],
  ])('that %s gives one prompt, whether or not it is applied', async (_, make) => {
    const { applied, change } = patchOf(make);
    const pack = await review(Scratch.repository(SHOP), { change });
    expect(risksOf(pack)).toContain(CALL);
    expect(textOf(pack)).toBe(textOf(await review(applied, { change })));
    expect(pack.warnings).toEqual([]);
  });

  test.each([
    ['applied', SHOP.replace('net: number', 'net: number, rate: number')],
    ['not applied', SHOP],
  ])('that is %s is found where its lines have moved', async (_, files) => {
    const { change } = patchOf((scratch) => scratch.write(NEW_SIGNATURE));
    const pack = await review(Scratch.repository(files.replace('/** The', 'export const rate = 1;\n\n  /** The')), {
      change,
    });
    expect(section(pack, 'Diff')).toContain('+4 export function vat(net: number, rate: number)');
    expect(risksOf(pack)).toContain(CALL);
    expect(pack.warnings).toEqual([]);
  });

  test('that is not applied leaves no trace in later answers', async () => {
    const engine = await open(Scratch.repository(SHOP));
    await engine.review({ change: patchOf((scratch) => scratch.write(taxWith('surcharge()'))).change });
    expect((await engine.search({ query: 'surcharge' })).results).toEqual([]);
  });

  test('of other code is shown as it is, with a warning', async () => {
    const { change } = patchOf((scratch) => scratch.write(NEW_SIGNATURE));
    const pack = await review(Scratch.folder({ 'src/tax.ts': 'const unrelated = 1;\n' }), { change });
    expect(section(pack, 'Diff')).toContain('+2 export function vat(net: number, rate: number)');
    expect(textOf(pack)).not.toContain('unrelated =');
    expect(pack.warnings).toEqual([expect.stringContaining('does not match src/tax.ts')]);
  });
});

test('of too large a diff, user and model are told what is partial and what is omitted', async () => {
  const long = (name) => Array.from({ length: 300 }, (_, i) => `export const ${name}${i} = ${i};\n`).join('');
  const scratch = Scratch.repository(SHOP).write({
    'a.ts': long('a'),
    'b.ts': long('b'),
    'z.ts': 'export const z = 1;\n',
  });
  const pack = await review(scratch, { budget: 1200 });
  const told = ['Shown only in part, for lack of room: a.ts.', 'Omitted, for lack of room: b.ts.'];
  expect(pack.prompt.tokens).toBeLessThanOrEqual(1200);
  expect(pack.warnings).toEqual(told);
  expect(section(pack, 'Diff')).toContain(told.join('\n'));
  expect(section(pack, 'Diff')).toContain('+1 export const z = 1;');
});

test('secret, binary and generated files are listed and not shown, and a token in a hunk is masked', async () => {
  const files = {
    '.env': 'A=hunter2\n',
    'logo.png': Buffer.from([137, 0, 1]),
    'yarn.lock': 'left-pad@1\n',
    'a.ts': `use('${TOKEN}');\n`,
  };
  const pack = await review(Scratch.repository(SHOP).write(files));
  expect(section(pack, 'Diff').match(/\S+(?= \(added, not shown because)/g)).toEqual(['.env', 'logo.png', 'yarn.lock']);
  expect(JSON.stringify(pack)).not.toMatch(new RegExp(`hunter2|left-pad|${TOKEN}`));
});

test('without git, only a patch can be reviewed', () =>
  expect(review(Scratch.folder(SHOP))).rejects.toMatchObject(failure('not-a-repository', 'git')));
