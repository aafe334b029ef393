import { Scratch, SHOP, TOKEN } from '@germane/test-kit';
import { ask, failure, filesShownBy, section, shownBy, textOf, whyEmpty } from './support.js';

test('a question brings the code that it is about', async () => {
  const pack = await ask(`${SHOP}  --- colour.ts\n  export const toHex = (red) => red;`, 'how are prices summed?');
  expect(filesShownBy(pack, 'similar')[0]).toBe('src/cart.ts');
  expect(textOf(pack)).not.toContain('toHex');
});

test('a name in the question brings its whole definition', async () => {
  expect(textOf(await ask(SHOP, 'what does `Cart.total` do?'))).toMatch(/^6 +total\(\).*^8 +return net \+ vat/ms);
});

test('a question that nothing matches says so', async () => {
  expect(whyEmpty(await ask(SHOP, 'zebra migration'), 'Similar code')).toBe('None found');
});

test('an empty question is refused', () => expect(ask(SHOP, ' \n')).rejects.toMatchObject(failure('usage', 'empty')));

describe('an attachment', () => {
  test('may lie outside the workspace, and is masked', async () => {
    const notes = Scratch.folder({ 'notes.txt': `Rates change in May.\nkey ${TOKEN}\n` }).path('notes.txt');
    const shown = section(await ask(SHOP, 'when?', { attach: [notes] }), 'Attachments');
    expect(shown).toMatch(/1 Rates change in May\.\n2 key \[REDACTED:/);
  });

  test('is shown once, however often it is attached or found', async () => {
    const outside = Scratch.folder({ 'notes.txt': 'Rates change in May.\n' }).path('notes.txt');
    const pack = await ask(SHOP, 'what is vat?', { attach: ['src/tax.ts', './src/tax.ts', outside, outside] });
    expect(textOf(pack).match(/net \* 0\.2|in May/g)).toEqual(['net * 0.2', 'in May']);
  });

  test.each([
    ['absent.md', 'file-not-found'],
    ['.', 'file-not-found'],
    ['-', 'file-unreadable'],
    ['.env', 'file-withheld'],
  ])('%s is refused as %s', (path, code) =>
    expect(ask({ '.env': 'A=1\n' }, 'why?', { attach: [path] })).rejects.toMatchObject(failure(code, path)),
  );
});

describe('a log', () => {
  test('is shown without colour codes, and brings the function that it points to', async () => {
    const log = '\u001b[31mTypeError: no price\u001b[0m\r\n    at Cart.total (/srv/app/src/cart.ts:7:30)\r\n';
    const pack = await ask(SHOP, 'why?', { log });
    expect(section(pack, 'Log')).toContain('```\nTypeError: no price\n    at Cart');
    expect(shownBy(pack, 'log')).toEqual(['src/cart.ts:6-9']);
  });

  test("puts Python's innermost frame first", async () => {
    const log = 'Traceback (most recent call last):\n  File "outer.py", line 1\n  File "inner.py", line 1\nKeyError';
    const pack = await ask({ 'outer.py': 'a()\n', 'inner.py': 'b()\n' }, 'why?', { log });
    expect(filesShownBy(pack, 'log')).toEqual(['inner.py', 'outer.py']);
  });

  test.each([
    ['a stray NUL', 'Error\0\n  File "src/cart.ts", line 7'],
    ['hard spaces', 'Error\n  File "src/cart.ts",\u00a0line\u00a07'],
  ])('with %s reads like a clean one', async (_, log) => {
    expect(shownBy(await ask(SHOP, 'why?', { log }), 'log')).toEqual(['src/cart.ts:6-9']);
  });

  test('that is binary is refused', () =>
    expect(ask(SHOP, 'why?', { log: Buffer.from([127, 69, 76, 70, 0, 0, 0, 1, 0]) })).rejects.toMatchObject(
      failure('file-unreadable', 'not text'),
    ));

  test('that is too long keeps its errors', async () => {
    const noise = Array.from({ length: 5000 }, (_, i) => `step ${i} ok\n`).join('');
    const pack = await ask(SHOP, 'why?', { log: `${noise}Error: disk full\n${noise}`, budget: 1000 });
    expect(section(pack, 'Log')).toMatch(/lines omitted.*Error: disk full/s);
  });

  test('has a section only when it is given', async () =>
    expect(section(await ask(SHOP, 'why?'), 'Log')).toBeUndefined());
});
