import { checkApplied, checkRefused, edit, workspace } from './support.js';

const FILES = { 'src/a.ts': 'one\ntwo\nthree\n' };

test.each([
  '// ... rest of the code here',
  '// rest of the code here',
  '# ... existing code ...',
  '/* … remaining methods unchanged … */',
  '{/* ... other props */}',
  '<!-- rest of the file stays the same -->',
  '-- (previous code goes here)',
  '// Implementation omitted for brevity',
  '... rest of the function',
  'rest of the code here',
  '[Rest of the code here]',
  '[... existing imports ...]',
  'function f() { /* ... existing code ... */ }',
  '// ...',
  '...',
  '// existing code',
  '#existing code',
  '# (same as before)',
  '{/* unchanged */}',
  '// Keep the existing error handling',
  '// ... (no changes here)',
  '// validation logic stays as it is',
  '/* snip */',
  '[unchanged]',
  '"...": "more keys"',
  '{# other blocks #}',
  "' previous steps",
  '"""Same as above."""',
  'pass  # body unchanged',
  '// ... остальной код',
  '# 其余代码……',
  '-- (wie zuvor)',
])('%s in the place of code is refused', (line) =>
  checkRefused(FILES, edit('src/a.ts', 'one\ntwo\nthree', `one\n  ${line}`), 'leaves code out'),
);

test.each([
  ['a.py', '...'],
  ['a.py', 'def f(x: Tuple[int, ...]) -> None: ...'],
  ['a.ts', '...rest'],
  ['a.ts', '...existing,'],
  ['a.ts', 'const { a, ...rest } = props;'],
  ['a.ts', '// Skip the rest of the file if it is binary.'],
  ['a.ts', '// Existing code relies on this order.'],
  ['a.ts', '// Loading...'],
  ['a.ts', "expect(reply).toContain('// ... rest of the code here');"],
  ['a.md', '// ...'],
  ['a.ts', ' * // ...'],
  ['a.py', '... )'],
  ['a.py', 'rest of the file.'],
])('in %s, %s is no stand-in', (path, line) =>
  checkApplied({ [path]: 'one\ntwo\n' }, edit(path, 'one\ntwo', line), { [path]: `${line}\n` }),
);

test('a stand-in that the file already has may be written again', () =>
  checkApplied({ 'a.ts': '// ... existing code\none\n' }, edit('a.ts', 'one', '  // ... existing code'), {
    'a.ts': '// ... existing code\n  // ... existing code\n',
  }));

const BODY = 'def total(items):\n    net = sum(items)\n    check(net)\n    return net';
const replacing = (body, options) =>
  workspace({ 'a.py': `${BODY}\n` }).apply(edit('a.py', BODY, `def total(items, tax):\n${body}`), options);

test.each([
  '    # Alles wie bisher\n    return net + tax',
  '    # 保持不变\n    return net + tax',
  '    # compute the sum\n    return net + tax',
  '    ...',
  '    #igual que antes\n    a()\n    b()\n    c()',
  '    pass  # Nothing to do here',
])('any other comment where code was brings a warning: %j', async (body) => {
  expect((await replacing(body)).warnings).toEqual([expect.stringContaining('may leave code out')]);
});

test.each([
  ['above a changed line', '    net = sum(items)\n    check(net)\n    # Same as the invoice.\n    return net + tax'],
  ['that keeps the old line', '    net = sum(items)\n    # check(net)\n    return net'],
  ['above a line that replaces one', '    net = sum(items)\n    # Other cases\n    log(tax)\n    return net'],
])('a comment %s brings none', async (_, body) => {
  expect((await replacing(body)).warnings).toEqual([]);
});

test('dots among the statements of a Python function are a stand-in', () =>
  expect(replacing('    ...\n    return net + tax')).rejects.toThrow('leaves code out'));

test('a stand-in can be forced, with a warning', async () => {
  await expect(replacing('    pass  # unchanged')).rejects.toMatchObject({ action: 'force-edit' });
  const { warnings } = await replacing('    pass  # unchanged', { force: true });
  expect(warnings).toEqual([expect.stringContaining('"pass  # unchanged"')]);
});

test.each([
  ['a.ts', 'f(1);\ng();\n', 'g();', 'g(;', ['a.ts no longer parses as TypeScript: see its line 2.']],
  ['a.json', '{\n  "a": 1\n}\n', '"a": 1', '"a": 1,', ['a.json no longer parses as JSON: see its line 3.']],
  ['a.py', 'if a:\n  b\n', '  b', 'b', ['a.py no longer parses as Python: see its line 1.']],
  ['a.ts', 'f(;\ng();\n', 'g();', 'g(;', []],
  ['a.py', '', '', 'def f(:', ['a.py does not parse as Python: see its line 1.']],
])(
  'an edit that breaks the syntax of %s is warned of, unless it was broken (%#)',
  async (path, text, old, fresh, warnings) => {
    expect(await workspace(text ? { [path]: text } : {}).apply(edit(path, old, fresh))).toMatchObject({ warnings });
  },
);
