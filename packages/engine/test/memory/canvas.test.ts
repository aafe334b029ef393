import { readFileSync } from 'node:fs';
import { Scratch, SHOP, TOKEN } from '@germane/test-kit';
import { failure, numbered, section, shownBy, statusOf, textOf, whyEmpty, workspace } from './support.js';

const ASK = { question: 'anything new?' };

test('a pin is in every task, as the file is now, until it is removed', async () => {
  const { engine, scratch } = await workspace(`${SHOP}\n  --- notes.txt\n  first draft`);
  await engine.canvas.add('notes.txt');
  scratch.write({ 'notes.txt': 'second draft\n' }).commit();
  scratch.write({ 'notes.txt': 'third draft\n' });
  const edit = await engine.edit({ target: 'src/tax.ts', instruction: 'round' });
  const review = await engine.review({ change: { kind: 'revisions', range: 'HEAD' } });
  for (const pack of [edit, review, await engine.ask(ASK)]) expect(section(pack, 'Canvas')).toContain('third draft');
  expect(whyEmpty(await engine.ask({ ...ASK, without: ['canvas'] }), 'Canvas')).toBe('Switched off');
  await engine.canvas.remove('notes.txt');
  expect(statusOf(await engine.ask(ASK), 'canvas')).toBe('empty');
});

test('a pinned symbol follows its code, and is not pinned twice', async () => {
  const { engine, scratch } = await workspace();
  expect(await engine.canvas.add('src/cart.ts#Cart.total')).toMatchObject({ id: 1, startLine: 6, endLine: 9 });
  const text = readFileSync(scratch.path('src/cart.ts'), 'utf8');
  scratch.write({ 'src/cart.ts': `// one\n// two\n${text.replace('    return', '    log(net);\n    return')}` });
  expect(shownBy(await engine.ask(ASK), 'canvas')).toEqual(['src/cart.ts:8-12']);
  expect(await engine.canvas.add('src/cart.ts:8-12')).toMatchObject({ id: 1 });
  expect(await engine.canvas.remove('src/cart.ts:8-12')).toMatchObject([{ id: 1 }]);
});

test('a pin is removed as it is listed, from any folder', async () => {
  const { engine, scratch, reopen } = await workspace();
  await engine.canvas.addAll(['src/cart.ts:6-9', 'src/tax.ts']);
  const { canvas } = await reopen({ directory: scratch.path('src') });
  for (const pin of ['src/cart.ts:6-9', 'tax.ts']) await canvas.remove(pin);
  expect(await canvas.list()).toEqual([]);
});

test("an editor's unsaved text is what is pinned and attached", async () => {
  const editor = { buffers: () => new Map([['src/tax.ts', 'export const unsaved = 1;\n']]) };
  const { engine } = await workspace(SHOP, { editor });
  expect(section(await engine.ask({ ...ASK, attach: ['src/tax.ts'] }), 'Attachments')).toContain('unsaved = 1');
  await engine.canvas.add('src/tax.ts');
  expect(section(await engine.ask(ASK), 'Canvas')).toContain('unsaved = 1');
});

test('a deleted file is told to user and model, stays pinned, and comes back', async () => {
  const { engine, scratch } = await workspace();
  await engine.canvas.addAll(['src/tax.ts', 'src/cart.ts']);
  scratch.remove('src/tax.ts');
  const pack = await engine.ask(ASK);
  expect(pack.warnings).toEqual([expect.stringMatching(/src\/tax.ts was deleted.*canvas remove 1/)]);
  expect(section(pack, 'Canvas')).toMatch(/src\/tax.ts was deleted[\s\S]*class Cart/);
  expect(await engine.canvas.list()).toMatchObject([{ problem: 'was deleted or moved' }, { id: 2 }]);
  scratch.git('checkout', '.');
  expect(shownBy(await engine.ask(ASK), 'canvas')).toEqual(['src/tax.ts:1-4', 'src/cart.ts:1-10']);
});

test('a file outside the workspace is pinned masked, and one that becomes withheld is not shown', async () => {
  const { engine, scratch } = await workspace();
  const outside = Scratch.folder({ 'run.sh': `curl -u ${TOKEN}\nexit\n` });
  await engine.canvas.addAll([`${outside.path('run.sh')}:1-1`, 'src/tax.ts']);
  scratch.write({ '.germaneignore': 'tax.ts\n' });
  const pack = await engine.ask(ASK);
  expect(section(pack, 'Canvas')).toMatch(/curl -u \[REDACTED[\s\S]*src\/tax.ts is ignored/);
  expect(textOf(pack)).not.toContain('net * 0.2');
});

test.each(['value', 'waterfall', 'shares'])(
  'under %s, of seven pins with room for fewer, each is accounted for',
  async (policy) => {
    const names = [...'abcdefg'].map((letter) => `${letter}.txt`);
    const files = Object.fromEntries(
      names.map((name, n) => [name, numbered(n === 0 ? 400 : 40, (i) => `${name} line ${i}`)]),
    );
    const { engine } = await workspace(files);
    await engine.canvas.addAll(names);
    const pack = await engine.ask({ ...ASK, budget: 1500, policy });
    const whole = pack.items
      .filter(({ source, status }) => source === 'canvas' && status === 'included')
      .map(({ path }) => path);
    expect(whole.length).toBeGreaterThan(1);
    for (const told of [pack.warnings.join('\n'), section(pack, 'Canvas')]) {
      const short = [...told.matchAll(/for lack of room: (.*)\./g)].flatMap(([, paths]) => paths.split(', '));
      expect([...whole, ...short].sort()).toEqual(names);
    }
  },
);

test.each([
  ['nothing.ts', 'file-not-found', 'does not exist'],
  ['src', 'file-not-found', 'is a folder'],
  ['.env', 'file-withheld', 'secrets'],
  ['logo.png', 'file-withheld', 'is binary'],
  ['src/tax.ts:3-90', 'range-out-of-bounds', '3-90 is past its end'],
  ['src/tax.ts:3-2', 'usage', '3-2 runs backwards'],
  ['src/tax.ts#tax', 'symbol-not-found', 'does not define'],
])('%s cannot be pinned, and then nothing is', async (target, code, words) => {
  const { engine, scratch } = await workspace();
  scratch.write({ '.env': 'A=1\n', 'logo.png': Buffer.from([137, 80, 0, 0, 1]) });
  await expect(engine.canvas.addAll(['src/cart.ts', target])).rejects.toMatchObject(failure(code, words));
  await expect(engine.canvas.remove('src/cart.ts')).rejects.toMatchObject(failure('not-found', 'not on the canvas'));
});
