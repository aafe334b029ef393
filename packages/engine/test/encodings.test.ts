import { readFileSync } from 'node:fs';
import { Scratch } from '@germane/test-kit';
import { failure, open } from './support.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const SOURCE = 'def total(items):\n    # crème brûlée\n    return sum(items)\n';
const PATCH = '--- a/b.py\n+++ b/b.py\n@@ -1 +1 @@\n-x = 1\n+x = "crème brûlée"\n';
const reply = (path, old, fresh) => `${path}\n<<<<<<< SEARCH\n${old}\n=======\n${fresh}\n>>>>>>> REPLACE\n`;

async function workspace(encode = latin1) {
  const scratch = Scratch.repository({ 'a.py': encode(SOURCE), 'b.py': 'x = 1\n', '.gitignore': 'notes.txt\n' });
  scratch.write({ 'notes.txt': encode(SOURCE) });
  return { scratch, engine: await open(scratch) };
}

describe.each([
  ['an edit', 'a.py', (engine) => engine.edit({ target: 'a.py:3', instruction: 'round it' })],
  ['a question', 'a.py', (engine) => engine.ask({ question: 'what does total do?' })],
  ['an attachment', 'notes.txt', (engine) => engine.ask({ question: 'why?', attach: ['notes.txt'] })],
  ['a pin', 'notes.txt', (engine) => engine.canvas.add('notes.txt').then(() => engine.ask({ question: 'why?' }))],
  ['a log', 'the log', (engine, encode) => engine.ask({ question: 'why?', log: encode('Erreur: crème brûlée\n') })],
  ['a patch', 'the patch', (engine, encode) => engine.review({ change: { kind: 'patch', patch: encode(PATCH) } })],
  [
    'a change',
    'a.py',
    (engine, encode, scratch) => scratch.write({ 'a.py': encode(`${SOURCE}x = 1\n`) }) && engine.review(),
  ],
  ['a deletion', 'the old a.py', (engine, _, scratch) => scratch.remove('a.py') && engine.review()],
  ['a search', 'a.py', (engine) => engine.search({ query: 'total' })],
  ['an outline', 'a.py', (engine) => engine.outline({ path: 'a.py' })],
  ['a symbol', 'a.py', (engine) => engine.symbol({ query: 'definition', name: 'total', lsp: false })],
  ['a rename', 'a.py', (engine) => engine.rename({ name: 'total', to: 'due', lsp: false })],
  ['a proposal', 'a.py', (engine) => engine.propose({ reply: reply('a.py', '    return sum(items)', '    return 0') })],
  ['a document', 'notes.txt', (engine) => engine.knowledge.add('notes.txt')],
])('%s', (_, name, request) => {
  test.each([
    ['names a guessed encoding', latin1, [expect.stringMatching(`^The encoding of ${name} .* guessed to be \\w+`)]],
    ['says nothing of UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), []],
  ])('%s', async (_, encode, expected) => {
    const { engine, scratch } = await workspace(encode);
    const { warnings } = await request(engine, encode, scratch);
    expect(warnings.filter((warning) => warning.includes(`encoding of ${name}`))).toEqual(expected);
  });
});

test('a file that is not shown gets no warning', async () => {
  const { engine } = await workspace();
  expect((await engine.search({ query: 'x', path: 'b.py' })).warnings).toEqual([]);
});

test('on an unsure guess, an edit keeps the words that the file has, and may add only ASCII', async () => {
  const { scratch, engine } = await workspace();
  await expect(engine.apply({ reply: reply('a.py', '    # crème brûlée', '    # réglée') })).rejects.toMatchObject(
    failure('edit-refused', 'is only a guess'),
  );
  await expect(engine.rename({ name: 'total', to: 'dû', lsp: false, apply: true })).rejects.toThrow('only a guess');
  await engine.apply({ reply: reply('a.py', '    # crème brûlée', '    # TODO: crème brûlée') });
  expect(readFileSync(scratch.path('a.py'))).toEqual(latin1(SOURCE.replace('# ', '# TODO: ')));
});

test('a reply in a guessed encoding may write ASCII, whatever its prose holds, and nothing else', async () => {
  const { scratch, engine } = await workspace();
  await expect(engine.apply({ reply: latin1(reply('b.py', 'x = 1', 'x = "né"')) })).rejects.toThrow('only a guess');
  await engine.apply({ reply: latin1(`Voilà.\n\n${reply('b.py', 'x = 1', 'x = 2')}`) });
  expect(readFileSync(scratch.path('b.py'), 'utf8')).toBe('x = 2\n');
});
