import { checkApplied, checkRefused, edit, FENCE, indented } from './support.js';

const IMPORTS = 'import math\n';
const NET = 'def net(items):\n    return math.fsum(items)\n';
const GROSS = 'def gross(items):\n    total = net(items)\n    return total * 1.2\n';
const OLD = [IMPORTS, NET, GROSS].join('\n');
const NEW = OLD.replace('1.2', '1.25');
const FILES = { 'src/tax.py': OLD, 'main.py': 'x = 1\n' };
const EDIT = edit('main.py', 'x = 1', 'x = 2');
const EDITED = { ...FILES, 'main.py': 'x = 2\n' };
const fenced = (text, info = 'python') => `${FENCE}${info}\n${text}${FENCE}\n`;
const options = { listFiles: async () => Object.keys(FILES) };

describe.each([
  ['src/vat.py', 'Create'],
  ['src/tax.py', 'Here is the updated'],
])('a whole file, %s, is written', (path, lead) => {
  test.each([
    ['under its path', `${path}\n${fenced(NEW)}`],
    ['under a heading and a remark', `### \`${path}\`\n\nThe rate is higher.\n\n${fenced(NEW)}`],
    ['after a sentence', `${lead} \`${path}\`:\n\n${fenced(NEW)}`],
    ['with its path on the fence', fenced(NEW, `python title="${path}"`)],
    ['with its path in a comment', fenced(`# ${path}\n\n${NEW}`)],
    ['in a list', `1. **${path}**\n${indented(fenced(NEW), '   ')}`],
    ['under its path in brackets', `[${path}]\n${fenced(NEW)}`],
    ['under a summary', `<details><summary><b>${path}</b></summary>\n\n${fenced(NEW)}</details>\n\n`],
    ['in a tag', `<file path="${path}">\n${NEW}</file>\n`],
  ])('%s', async (_, reply) => {
    const usage = `Run it:\n${fenced('python main.py\n', 'bash')}With this change it works:\n${fenced('net([])\n')}`;
    const { warnings } = await checkApplied(FILES, reply + EDIT + usage, { ...EDITED, [path]: NEW });
    expect(warnings).toEqual([]);
  });
});

test.each([
  ['several files in a fence', fenced('# a.py\na = 1\n\n# b.py\nb = 1\n'), { 'a.py': 'a = 1\n', 'b.py': 'b = 1\n' }],
  ['fences in a document', `a.md\n${fenced(`# A\n${fenced('a\n')}b\n`, 'md')}`, { 'a.md': `# A\n${fenced('a\n')}b\n` }],
  ['a name without its folders', `tax.py\n${fenced(NEW)}`, { 'src/tax.py': NEW }],
  ['a part of a file, if it is said to be all', `The complete \`src/tax.py\`:\n${fenced(NET)}`, { 'src/tax.py': NET }],
  ['a new file that is for an old one', `Create a.py to test main.py:\n${fenced('a = 1\n')}`, { 'a.py': 'a = 1\n' }],
  ['a new file of an unknown kind', `Create \`a.j2\`:\n${fenced('Hi\n', 'jinja')}`, { 'a.j2': 'Hi\n' }],
  ['a new script', `Create \`bin/run\`:\n${fenced('#!/bin/sh\nls\n', 'sh')}`, { 'bin/run': '#!/bin/sh\nls\n' }],
  ['a name below its block', `${fenced('a = 1\n')}Save this as a.py.`, { 'a.py': 'a = 1\n' }],
  ['the file before and after', `src/tax.py\n${fenced(OLD)}src/tax.py\n${fenced(NEW)}`, { 'src/tax.py': NEW }],
])('a reply may have %s', (_, reply, changed) => checkApplied(FILES, reply, { ...FILES, ...changed }, options));

test.each([
  'Next, the helper (`vat.py`):',
  'Erstelle vat.py mit folgendem Inhalt:',
  'Crea el archivo `vat.py`:',
  'Here is an example implementation for `vat.py`:',
])('a new file that an edit imports is written after %j', (sentence) =>
  checkApplied(FILES, `${sentence}\n${fenced('RATE = 2\n')}${edit('main.py', 'x = 1', 'from vat import RATE')}`, {
    ...FILES,
    'main.py': 'from vat import RATE\n',
    'vat.py': 'RATE = 2\n',
  }),
);

test('a masked line in a whole file keeps its bytes', () => {
  const file = (password, port) => `password = "${password}"\nport = ${port}\n`;
  const reply = `a.py\n${fenced(file('[REDACTED:password]', 2))}`;
  return checkApplied({ 'a.py': file('q7Vt2mXr9Lk4Zp8w', 1) }, reply, { 'a.py': file('q7Vt2mXr9Lk4Zp8w', 2) });
});

test.each([
  ['would drop net', `src/tax.py\n${fenced(GROSS.replace('1.2', '2'))}`],
  ['would drop the import of math', `src/tax.py\n${fenced(NEW.replace(IMPORTS, ''))}`],
  ['is only a part of the file', `Add this to \`src/tax.py\`:\n${fenced('RATE = 2\n')}`],
  ['leaves code out', `src/vat.py\n${fenced('import os\n# ... rest of the code ...\n')}`],
  ['is named both', `src/vat.py\n${fenced('# src/levy.py\na = 1\n')}`],
  ['is the second block', `src/vat.py\n${fenced('a = 1\n')}src/vat.py\n${fenced('b = 2\n')}`],
  ['may run on', `a.md\n${fenced(`# A\n${fenced('a\n', '')}b\n`, 'md')}`],
  ['may be only a part', `### src/tax.py\nBefore:\n${fenced(NET)}After:\n${fenced(NET.replace('fsum', 'prod'))}`],
  ['is never closed', `src/vat.py\n${FENCE}python\na = 1\n`],
])('a block that is meant as a change, and cannot be written, refuses the reply: %s', (words, reply) =>
  checkRefused(FILES, EDIT + reply, words),
);

test('a block that lacks a statement between two functions does not replace the file', () =>
  checkRefused(
    { 'a.py': `${NET}\nregister(net)\n\n${GROSS}` },
    `a.py\n${fenced(`${NET}\n${GROSS}`)}`,
    'may be only a part',
  ));

test('a whole file that drops lines of a function is written, with a warning', async () => {
  const old = OLD.replace('    total', '    check()\n    log()\n    audit()\n    total');
  const { warnings } = await checkApplied({ 'a.py': old }, `a.py\n${fenced(NEW)}`, { 'a.py': NEW });
  expect(warnings).toEqual([expect.stringContaining('loses 3 of its 9 lines')]);
});

test('a part of a data file does not replace it', () =>
  checkRefused(
    { 'a.json': '{\n  "name": "a",\n  "scripts": {\n    "a": "b",\n    "c": "d"\n  }\n}\n' },
    `a.json\n${fenced('{\n  "scripts": {\n    "a": "b",\n    "c": "e"\n  }\n}\n', 'json')}`,
    'may be only a part',
  ));

test.each([
  ['only quotes the file', `The cause is in \`src/tax.py\`:\n${fenced(GROSS)}`],
  ['has edits of its own', `Then \`main.py\` is:\n${fenced('x = 3\n')}`],
  ['is an example', `For example, in \`app.py\`:\n${fenced('print(1)\n')}`],
  ['is not in the language of src/tax.py', `### src/tax.py\n${fenced('python src/tax.py\n', 'bash')}`],
  ['is not there to edit', `Add this to \`.env\`:\n${fenced('RATE=2\n', '')}`],
  ['is in no fence', 'vat.py\nCopy\ndef vat():\n    return 1\n'],
  ['is in no fence', 'Create `vat.py`:\n\n    RATE = 2\n'],
  ['is in no fence', `> vat.py\n${indented(fenced('print(1)\n'), '> ')}`],
  ['names no file', `Add a \`vat\` module:\n${fenced('RATE = 2\n')}`],
  ['They were not run', fenced('git mv main.py app.py\n', 'sh')],
  ['may not be a file at all', `### Node.js\n${fenced('listen();\n', 'js')}`],
  ['may be only a part', `src/tax.py\n${fenced('RATE = 2\n')}`, { force: true }],
])('any other block is left out, with a warning: %s', async (words, reply, given = {}) => {
  const { warnings } = await checkApplied(FILES, EDIT + reply, EDITED, given);
  expect(warnings).toEqual([expect.stringContaining(words)]);
});
