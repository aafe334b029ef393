import { proposeReply, spliced } from '../src/index.js';
import { block, checkApplied, checkRefused, edit, workspace } from './support.js';

test.each([
  ['$& literally', 'a\n', 'a', "$& $1 $$ $'", "$& $1 $$ $'\n"],
  ['a whole line before a part of one', 'go();\nif (x) go();\n', 'go();', 'stop();', 'stop();\nif (x) go();\n'],
  ['an exact line before an indented one', '  a\na\n', 'a', 'b', '  a\nb\n'],
  ['a part of a line', 'f(a, b);\n', 'a, b', 'b,\n  a', 'f(b,\n  a);\n'],
  ['a line without its comment', '  x = 1  # note\n', 'x = 1', 'x = 2', '  x = 2  # note\n'],
  ['words of a comment', '# Use teh rate.\n', 'teh rate', 'the rate', '# Use the rate.\n'],
  ['parts of two lines', 'x = [a,\n  b];\n', '[a,\n  b]', 'c', 'x = c;\n'],
  ['nothing for the lines', 'a\nb\nc\n', 'b', '', 'a\nc\n'],
  ['accents composed otherwise, which stay', 'e\u0301\na\n', '\u00e9\na', '\u00e9\nb', 'e\u0301\nb\n'],
  ['past trailing space, which stays', 'a  \nb\t\n', 'a\nb', 'a\nc', 'a  \nc\n'],
  [
    'with less indentation',
    '    if a:\n        b\n',
    'if a:\n    b',
    'if a:\n    b\n\n    c',
    '    if a:\n        b\n\n        c\n',
  ],
  ['with more indentation', 'a {\n  b\n', '    a {\n      b', '    z {\n      y', 'z {\n  y\n'],
  ['one line for several', '  a\n', 'a', 'if (x) {\n  a\n}', '  if (x) {\n    a\n  }\n'],
  ['spaces for tabs', '\ta {\n\t\tb\n', '  a {\n    b', '  a {\n    c {\n      d', '\ta {\n\t\tc {\n\t\t\td\n'],
  ['spaces for tabs, aligned', '\t/*\n\t * a\n', '    /*\n     * a', '    /*\n     * b', '\t/*\n\t * b\n'],
  ['tabs for spaces', 'f\n  a\n    b\n', '\ta\n\t\tb', '\ta\n\t\tc\n\t\t\td', 'f\n  a\n    c\n      d\n'],
  ['four spaces for two', 'a\n  b\n', 'a\n    b', 'a\n    c\n        d', 'a\n  c\n    d\n'],
  ["a prompt's numbers", 'a\n  b\n\nc\n', '1 a\n>2   b\n3\n4 c', '1 a\n>2   B\n3\n4 c', 'a\n  B\n\nc\n'],
  ['numbers in SEARCH alone', 'a\n  b\n', '1 a\n2   b', 'a\n  B', 'a\n  B\n'],
  ['numbers with bars', 'a\n  b\n', ' 9 | a\n10 |   b', ' 9 | a\n10 |   B', 'a\n  B\n'],
  ['new code that starts with a number', 'a\n', '1 a', '404: a', '404: a\n'],
  ['numbers that pick a line', 'x\nx\n', '>2 x', 'y', 'x\ny\n'],
  ["numbers that are the file's own", '1 a\n2 b\n', '1 a\n2 b', '1 a\n2 c', '1 a\n2 c\n'],
])('an edit is made with %s', (_, before, search, replace, after) =>
  checkApplied({ 'a.py': before }, edit('a.py', search, replace), { 'a.py': after }),
);

test.each([
  ['matches 2 places (lines 1, 3)', 'a\nb\na\n', 'a', 'x'],
  ['matches 2 places (lines 1, 2)', 'a\na\na\n', 'a\na', 'x'],
  ['matches 2 places (lines 1, 2)', '  a\n    a\n', 'a', 'x'],
  ['matches 2 places (line 1)', 'f(a, a)\n', 'a', 'x'],
  ['matches nothing', 'max = 10\n', 'x = 1', 'x = 2'],
  ['matches nothing', 'RATE = 1.25\n', 'RATE = 1', 'RATE = 2'],
  ['matches nothing', 'RATE = 1 * 60\n', 'RATE = 1', 'RATE = 2'],
  ['matches nothing', 'self.x = 1\n', 'x = 1', 'x = 2'],
  ['matches nothing', '# old: retry(3)\nretry(5)\n', 'retry(3)', 'retry(4)'],
  ['matches nothing', '# return x\n', 'return x', 'return y'],
  ['matches nothing', '"""\nCalls retry(3)\n"""\n', 'retry(3)', 'retry(4)'],
  ['matches nothing', 'max-size: 1\n', 'size: 1', 'size: 2'],
  ['matches nothing', 'log("retry(3)")\n', 'retry(3)', 'retry(4)'],
  ['matches nothing', 'if x:\n    y = g(x)  # note\n', 'y = g(x)', 'check(x)\ny = g(x)'],
  ['matches nothing', 'if (x) go();\n', 'go();', 'log();\ngo();'],
  ['matches nothing', 'if a:\n  b\nc\n', 'if a:\n  b\n  c', 'x'],
  ['matches nothing', 'say("a b")\n', 'say("a  b")', 'x'],
  ['matches nothing', 'a\nb\nc\n', '1 a\n3 c', 'x'],
  ['matches nothing', '410: gone\n', '404: gone', '404: lost'],
  ['indentation that does not fit', 'a\n', '    a', '    a\nb'],
  ['looks already applied', 'a\nnew\n', 'a\nold', 'a\nnew'],
])('an edit is refused (%#): %s', (words, before, search, replace) =>
  checkRefused({ 'a.py': before }, edit('a.py', search, replace), words),
);

test('a second edit that fails stops the first, and is named with the nearest lines', async () => {
  const files = { 'a.ts': 'a\n', 'b.ts': 'top\nfunction total(net) {\n  return net * 2;\n}\n' };
  const reply = edit('a.ts', 'a', 'b') + edit('b.ts', 'function total(net) {\n  return net * 3;', 'x');
  expect((await checkRefused(files, reply, 'Edit 2')).message).toBe(
    'Edit 2 (b.ts, starting "function total(net) {") matches nothing, so nothing was changed. The nearest lines are:\n' +
      '2 function total(net) {\n3   return net * 2;',
  );
});

test('an insertion that is applied again brings a warning', async () => {
  const { apply } = workspace({ 'a.ts': 'a\n' });
  expect((await apply(edit('a.ts', 'a', 'a\nb'))).warnings).toEqual([]);
  expect((await apply(edit('a.ts', 'a', 'a\nb'))).warnings).toEqual([
    'Edit 1 (a.ts) adds lines that are already there.',
  ]);
});

test('unsaved text is matched in the place of the file, and gives the smallest splices', async () => {
  const { folders, tree, apply } = workspace({ 'a.ts': 'saved\n' });
  const unsaved = new Map([['a.ts', 'let 😀 = 1;\r\nkept\r\nlast']]);
  const reply = `${edit('a.ts', 'let 😀 = 1;\nkept', 'let 😁 = 1;\nkept')}${block('last', 'last\nmore')}`;
  const { files } = await proposeReply(folders.root, { reply, unsaved });
  const splices = [
    { start: { line: 1, column: 4 }, end: { line: 1, column: 6 }, text: '😁' },
    { start: { line: 3, column: 4 }, end: { line: 3, column: 4 }, text: '\nmore' },
  ];
  const [before, after] = ['let 😀 = 1;\nkept\nlast', 'let 😁 = 1;\nkept\nlast\nmore'];
  expect(files).toEqual([{ path: 'a.ts', change: 'modified', before, after, splices }]);
  expect(spliced(before, splices)).toBe(after);
  await expect(apply(reply, { unsaved })).rejects.toThrow('a.ts has unsaved changes');
  expect(tree()).toEqual({ 'a.ts': 'saved\n' });
});

describe('masks', () => {
  const SECRET = 'q7Vt2mXr9Lk4Zp8w';
  const REAL = `password = "${SECRET}"`;
  const SHOWN = 'password = "[REDACTED:password]"';
  const FILES = { 'a.py': `host = "a"\n${REAL}\nport = 1\n` };

  test.each([
    ['a block', edit('a.py', `host = "a"\n${SHOWN}\nport = 1`, `host = "b"\n${SHOWN}\nport = 2`)],
    ['a diff', `--- a.py\n+++ a.py\n@@ ... @@\n-host = "a"\n+host = "b"\n ${SHOWN}\n-port = 1\n+port = 2\n`],
  ])('a masked line keeps its bytes as the context of %s, and stays masked in the diff', async (_, reply) => {
    const { files } = await checkApplied(FILES, reply, { 'a.py': `host = "b"\n${REAL}\nport = 2\n` });
    expect(files[0].diff).toContain(`\n ${SHOWN}\n`);
  });

  test('a stubbed line keeps its bytes as context', () => {
    const [long, stub] = ['x'.repeat(6000), '"[OMITTED: a line of 6000 characters]"'];
    return checkApplied({ 'a.py': `${long}\na\nz\n` }, edit('a.py', `${stub}\na`, `${stub}\nb`), {
      'a.py': `${long}\nb\nz\n`,
    });
  });

  test('a secret can be taken out, with a warning', async () => {
    const after = { 'a.py': 'host = "a"\npassword = read()\nport = 1\n' };
    const outcome = await checkApplied(FILES, edit('a.py', SHOWN, 'password = read()'), after);
    expect(outcome.warnings).toEqual([expect.stringContaining('saw only masked')]);
    expect(JSON.stringify(outcome)).not.toContain(SECRET);
  });

  test('a secret that loses its telling name stays masked in the diff', async () => {
    const { files } = await workspace(FILES).apply(edit('a.py', 'password', 'word'));
    expect(files[0].diff).toContain('+word = "[REDACTED:password]"');
  });

  test('a file that really holds a mask can be edited', () =>
    checkApplied(
      { 'a.ts': "show('[REDACTED:jwt]');\n" },
      edit('a.ts', "show('[REDACTED:jwt]');", "print('[REDACTED:jwt]');"),
      {
        'a.ts': "print('[REDACTED:jwt]');\n",
      },
    ));

  test.each([
    ['changed around its mask', FILES, edit('a.py', SHOWN, `db_${SHOWN}`)],
    ['copied', FILES, edit('a.py', 'port = 1', SHOWN)],
    ['put in a new file', FILES, edit('b.py', '', SHOWN)],
    [
      'changed in a file that also speaks of masks',
      { 'a.py': `# [REDACTED:password]\n${REAL}\n` },
      edit('a.py', SHOWN, `db_${SHOWN}`),
    ],
    ['a stub', FILES, edit('a.py', 'port = 1', '"[OMITTED: a line of 6000 characters]"')],
  ])('a masked line is not written: %s', (_, files, reply) => checkRefused(files, reply, 'a mask or a stub'));

  test.each([
    ['one of two is dropped', `${SHOWN}\n[b]\n${SHOWN}`, SHOWN],
    ['their heading changes', `${SHOWN}\n[b]\n${SHOWN}`, `${SHOWN}\n[a]\n${SHOWN}`],
  ])('masked lines that look alike are not told apart by guess: %s', (_, search, replace) =>
    checkRefused(
      { 'a.py': `[a]\n${REAL}\n[b]\n${REAL.replace('q7', 'r8')}\n` },
      edit('a.py', search, replace),
      'masked ones that look alike',
    ),
  );

  test.each([`${REAL}\nport = 9`, `use("${SECRET}")\nhost = "a"\nother`, 'host = "a"\npassword = 1'])(
    'an error quotes no secret (%#)',
    async (search) => {
      const { message } = await checkRefused(FILES, edit('a.py', search, 'x'), '[REDACTED:password]');
      expect(message).not.toContain(SECRET);
    },
  );
});
