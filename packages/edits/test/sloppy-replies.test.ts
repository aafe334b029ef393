import { Scratch } from '@germane/test-kit';
import fc from 'fast-check';
import { proposeReply } from '../src/index.js';
import { block, check, FENCE, indented } from './support.js';

// Few names and statements, so that an edit's old lines often stand in other functions and in the other file too.
const PATHS = ['src/a.py', 'src/b.py'];
const STATEMENTS = ['rate = 1', 'rate = 1.25', 'save(x)', 'save(x)  # twice', '# was: save(x)', 'if x:\n    save(x)'];
const body = fc.array(fc.constantFrom(...STATEMENTS), { minLength: 1, maxLength: 3 });
const file = fc
  .array(body, { minLength: 2, maxLength: 3 })
  .map((bodies) => bodies.map((own, i) => `def step_${i}(x):\n${indented([...own, 'return x'].join('\n'), '    ')}`))
  .map((functions) => functions.join('\n\n').split('\n'));

const slips = fc.record({
  pick: fc.nat(),
  fresh: fc.constantFrom(['store(y)'], ['check(y)', 'store(y)'], ['check(y)', '', 'store(y)']),
  format: fc.constantFrom('block', 'diff', 'envelope', 'whole', 'function', 'stand-in'),
  naming: fc.constantFrom('PATH', '### `PATH`', 'Now change `PATH`:', 'Then, in NAME:'),
  context: fc.nat(2),
  outdent: fc.boolean(),
  miscount: fc.constantFrom(0, 0, 1, -2, 40),
  standIn: fc.constantFrom('# ... as before', '# existing code', '# (sin cambios)', '...'),
  wrap: fc.constantFrom(
    (text) => text,
    (text) => text.replace(/^[+ ]$/gm, ''),
    (text) => `1. Next:\n${indented(text, '   ')}`,
    (text) => `${text}Check it:\n${FENCE}sh\npytest # </think>\n${FENCE}\n`,
  ),
});

/** Replaces one line of a function's body, and says so as a model would. It always says which function it means. */
function writeEdit(path, lines, { pick, fresh, format, naming, context, outdent, miscount, standIn, wrap }) {
  const simple = [...lines.keys()].filter((i) => /^ +(?:rate|save|return)/.test(lines[i]));
  const at = simple[pick % simple.length];
  const header = lines.findLastIndex((line, i) => i < at && line.startsWith('def '));
  const end = lines.findIndex((line, i) => i >= at && line === '    return x') + 1;
  const added = fresh.map((line) => indented(line, /^ */.exec(lines[at])[0]));
  const intended = lines.toSpliced(at, 1, ...added);

  const from = Math.max(header + 1, at - context);
  const shifted = (part) => part.map((line) => (outdent ? line.replace(/^ {4}/, '') : line));
  const [above, old, put, below] = [
    lines.slice(from, at),
    [lines[at]],
    added,
    lines.slice(at + 1, Math.min(end, at + 1 + context)),
  ].map(shifted);
  const marked = (mark, part) => part.map((line) => mark + line);
  const rows = [...marked(' ', above), ...marked('-', old), ...marked('+', put), ...marked(' ', below)].join('\n');
  const number = Math.max(1, from + 1 + miscount);
  const title = naming.replace('PATH', path).replace('NAME', path.slice('src/'.length));
  const code = (part) => `${title}\n${FENCE}python\n${part.join('\n')}\n${FENCE}`;
  const text = {
    block: `${title}\nIn \`${lines[header].slice(4, -4)}\`:\n${block([...above, ...old, ...below].join('\n'), [...above, ...put, ...below].join('\n'))}`,
    diff: `${FENCE}diff\n--- a/${path}\n+++ b/${path}\n@@ -${number},3 +${number},3 @@ ${lines[header]}\n${rows}\n${FENCE}`,
    envelope: `*** Begin Patch\n*** Update File: ${path}\n@@ ${lines[header]}\n${rows}\n*** End Patch`,
    whole: code(intended),
    function: code(intended.slice(header, end + added.length - 1)),
    'stand-in': `${title}\n${block(lines.slice(header, end).join('\n'), [lines[header], `    ${standIn}`, ...added].join('\n'))}`,
  }[format];
  // Within one function, a loosely quoted line may well be an exact quote of its twin.
  const twins = lines.slice(header, end).filter((line) => line.trim().startsWith(lines[at].trim())).length;
  const hidesCode = at - header > 2 && end === at + 1 && /^ {4}\S/.test(lines[at]);
  return { text: wrap(`${text}\n`), intended, isClear: twins === 1 && (format !== 'stand-in' || hidesCode) };
}

test('a sloppy reply gives the intended files or a refusal, never a third thing', async () => {
  const { root } = Scratch.folder({});
  const applied = new Set();
  const textOf = (lines) => `${lines.join('\n')}\n`;
  await check(
    fc.asyncProperty(fc.tuple(file, file), fc.tuple(slips, slips), async (files, both) => {
      const edits = PATHS.map((path, i) => writeEdit(path, files[i], both[i]));
      fc.pre(edits.every(({ isClear }) => isClear));
      const result = await proposeReply(root, {
        reply: edits.map(({ text }) => text).join('\n'),
        unsaved: new Map(PATHS.map((path, i) => [path, textOf(files[i])])),
        listFiles: async () => PATHS,
      }).catch((error) => error);
      if (!result.files) return void expect(result).toMatchObject({ code: 'edit-refused' });
      expect(result.files.map(({ path, after }) => [path, after])).toEqual(
        PATHS.map((path, i) => [path, textOf(edits[i].intended)]),
      );
      for (const { format } of both) applied.add(format);
    }),
    1000,
  );
  expect([...applied].sort()).toEqual(['block', 'diff', 'envelope', 'whole']);
});
