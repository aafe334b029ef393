import { Scratch, SHOP } from '@germane/test-kit';
import { failure, open, section, shownBy } from './support.js';

const edit = async (target, options = {}) =>
  (await open(Scratch.repository(SHOP))).edit({ target, instruction: 'round the vat', ...options });

test('each target is selected once, and brings its own context', async () => {
  const pack = await edit('src/cart.ts:4-4', { also: ['src/tax.ts#vat', 'src/cart.ts:4-4'] });
  expect(section(pack, 'Selection').match(/^>\d+/gm)).toEqual(['>4', '>2', '>3', '>4']);
  expect(shownBy(pack, 'references').join()).toContain('src/cart.ts');
  expect(section(pack, 'File').match(/^### \S+/gm)).toEqual(['### src/cart.ts', '### src/tax.ts']);
});

test('two targets in one file are both marked', async () => {
  const pack = await edit('src/cart.ts:4-4', { also: ['src/cart.ts:8-8'] });
  expect(section(pack, 'Selection').match(/^>\d+/gm)).toEqual(['>4', '>8']);
});

test.each(['src/rounding.ts', 'src/cart2.ts', 'src/cart.tsx', 'lib/new/cart.ts'])(
  '%s is a file to create, and no source fails on it',
  async (path) => {
    const pack = await edit(path);
    expect(section(pack, 'Selection')).toBe(`### ${path} (a new file, to be written)`);
    expect(shownBy(pack, 'definitions').join()).toContain('src/tax.ts');
    expect(pack.warnings).toEqual([`${path} does not exist, so the prompt asks to create it.`]);
  },
);

test('a reply to it creates the file and changes the other target', async () => {
  const scratch = Scratch.repository(SHOP);
  const engine = await open(scratch);
  const pack = await engine.edit({ target: 'src/rate.ts', also: ['src/tax.ts:3'], instruction: 'move the rate' });
  const block = (path, old, now) => `${path}\n<<<<<<< SEARCH\n${old}=======\n${now}>>>>>>> REPLACE\n`;
  const reply =
    block('src/rate.ts', '', 'export const RATE = 0.2;\n') +
    block('src/tax.ts', '  return net * 0.2;\n', '  return net * RATE;\n');
  const { files } = await engine.apply({ reply, pack });
  expect(files.map(({ path }) => path)).toEqual(['src/rate.ts', 'src/tax.ts']);
});

test.each([
  ['src/carts.ts', {}, 'file-not-found', 'src/carts.ts'],
  ['src/rounding.ts:3', {}, 'file-not-found', 'does not exist'],
  ['src/rounding.ts', { intent: 'explain' }, 'file-not-found', 'does not exist'],
  ['round the total', {}, 'file-not-found', 'does not exist'],
  ['../rounding.ts', {}, 'file-withheld', 'outside'],
  ['src/cart.ts:4 src/tax.ts', {}, 'usage', 'several targets'],
  ['src/cart.ts,src/tax.ts:2', {}, 'usage', 'several targets'],
  ['src/cart.ts', { also: ['src/tax.ts:99'] }, 'range-out-of-bounds', 'src/tax.ts'],
])('%s with %j is refused', (target, options, code, words) =>
  expect(edit(target, options)).rejects.toMatchObject(failure(code, words)),
);

test('an attachment may be lines or a symbol', async () => {
  const pack = await edit('src/cart.ts:4-4', { attach: ['src/tax.ts#vat', 'src/tax.ts:1-1', 'src/tax.ts:2-4'] });
  expect(shownBy(pack, 'attachments')).toEqual(['src/tax.ts:2-4', 'src/tax.ts:1']);
});
