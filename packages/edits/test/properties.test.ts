import { readFileSync } from 'node:fs';
import { Scratch } from '@germane/test-kit';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { proposeReply, spliced } from '../src/index.js';
import { occurrences } from '../src/match/locate.js';
import { block, check, edit, FENCE, indented, workspace } from './support.js';

const AWKWARD = [
  '',
  '',
  '}',
  '  }',
  '\treturn $&;',
  '-- a',
  '++ b',
  '- item',
  '@@ x @@',
  '=======',
  '<<<<<<< HEAD',
  FENCE,
  '</think>',
  '<think>',
  'é 😀',
  '12 twelve',
  '\\ x',
  'end  ',
];
const line = fc.oneof(fc.constantFrom(...AWKWARD), fc.stringMatching(/^ {0,4}[a-z(){};=]{1,12}$/));
const lines = (maxLength) => fc.array(line, { maxLength });
const textOf = (list, finalNewline = true) => list.join('\n') + (finalNewline && list.length > 0 ? '\n' : '');

/** Stretches of a file: lines that stay, lines that go, and lines that come. */
const stretches = fc.array(fc.record({ kept: lines(9), old: lines(3), fresh: lines(3) }), {
  minLength: 1,
  maxLength: 4,
});

const storage = fc.constantFrom(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  (text) => iconv.encode(`\uFEFF${text}`, 'utf16le'),
);
const pasting = fc
  .tuple(
    fc.constantFrom(
      (reply) => reply,
      (reply) => `Here it is:\n\n\`${FENCE}text\n${reply}\`${FENCE}\n\n- Done.\n`,
      (reply) => `1. Change it:\n${indented(`~~~\n${reply}~~~\n`, '   ')}2. Test it.\n`,
      (reply) => `<think>\n${edit('a.txt', 'draft', 'draft')}</think>\n${reply}`,
    ),
    storage,
  )
  .map(
    ([wrap, store]) =>
      (reply) =>
        store(wrap(reply)),
  );

async function checkBytes(before, after, reply, store, options) {
  const { scratch, apply, undo } = workspace({ 'a.txt': store(before) });
  await apply(reply, options);
  expect(readFileSync(scratch.path('a.txt'))).toEqual(store(after));
  await undo();
  expect(readFileSync(scratch.path('a.txt'))).toEqual(store(before));
}

test('any edit, as blocks, gives the expected bytes', () =>
  check(
    fc.asyncProperty(stretches, fc.boolean(), storage, pasting, async (parts, finalNewline, store, paste) => {
      // A line of its own before and after makes each SEARCH unique.
      const side = (name) => parts.map((part, i) => [`start ${i}`, ...part[name], `stop ${i}`]);
      const file = (name) =>
        textOf(
          side(name).flatMap((own, i) => [...parts[i].kept, ...own]),
          finalNewline,
        );
      fc.pre(file('old') !== file('fresh'));
      const blocks = side('old').map((old, i) => `${block(old.join('\n'), side('fresh')[i].join('\n'))}\n`);
      await checkBytes(file('old'), file('fresh'), paste(`a.txt\n${blocks.toReversed().join('')}`), store);
    }),
    150,
  ));

function gitDiff(repository, before, after) {
  repository.write({ 'a.txt': before }).git('add', 'a.txt');
  return repository.write({ 'a.txt': after }).git('diff');
}

test("any edit, as git's diff, gives the expected bytes", () => {
  const repository = Scratch.repository();
  const stripping = fc.constantFrom(
    (diff) => diff,
    (diff) => diff.replace(/^ $/gm, ''),
    (diff) => diff.slice(diff.indexOf('--- ')),
  );
  const endings = fc.tuple(fc.boolean(), fc.boolean());
  return check(
    fc.asyncProperty(stretches, endings, stripping, storage, pasting, async (parts, ends, strip, store, paste) => {
      const [before, after] = ['old', 'fresh'].map((name, i) =>
        textOf(
          parts.flatMap((part) => [...part.kept, ...part[name]]),
          ends[i],
        ),
      );
      // A file without a line break cannot say which kind it has.
      fc.pre(before !== after && before.includes('\n'));
      await checkBytes(before, after, paste(strip(gitDiff(repository, before, after))), store);
    }),
    150,
  );
});

test("git's diff with wrong numbers or none gives the expected text, or is refused as ambiguous", () => {
  const repository = Scratch.repository();
  const header = fc.constantFrom('@@ ... @@', '@@', '@@ -900,2 +900,2 @@', '@@ -900,70 +900,3 @@');
  return check(
    fc.asyncProperty(stretches, header, async (parts, wrong) => {
      const [before, after] = ['old', 'fresh'].map((name) =>
        textOf(parts.flatMap((part) => [...part.kept, ...part[name]])),
      );
      fc.pre(before !== after);
      const reply = `${FENCE}diff\n${gitDiff(repository, before, after).replace(/^@@ -.*/gm, wrong)}${FENCE}\n`;
      const result = await proposeReply(repository.root, { reply, unsaved: new Map([['a.txt', before]]) }).catch(
        (error) => error,
      );
      if (result.files)
        expect([result.files[0].after, spliced(before, result.files[0].splices)]).toEqual([after, after]);
      else expect(result.message).toMatch(/matches \d+ places/);
    }),
    100,
  );
});

test('garbage is refused with a GermaneError, or gives splices that agree with its text', () => {
  const { root } = Scratch.folder({ 'a.txt': 'a\nb\n  c\n', 'src/b.ts': '' });
  const piece = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.constantFrom(
        '<<<<<<< SEARCH',
        '=======',
        '>>>>>>> REPLACE',
        'a.txt',
        'a',
        'b',
        'c',
        '',
        '-a',
        '+x',
        ' b',
      ),
    },
    {
      weight: 3,
      arbitrary: fc.constantFrom(
        '--- a/a.txt\n+++ b/a.txt',
        '--- /dev/null\n+++ b/',
        '+++ /dev/null',
        'diff --git a/a.txt b/c',
        'rename from a.txt',
        'rename to src',
        'deleted file mode 100644',
        '@@ -1 +1 @@',
        '@@',
        '\\ No newline',
        ...AWKWARD,
      ),
    },
    {
      weight: 2,
      arbitrary: fc
        .tuple(
          fc.oneof(
            fc.constant('a.txt'),
            fc.string({ unit: 'binary' }).map((path) => `File: ${path}`),
          ),
          line,
          line,
        )
        .map((parts) => edit(...parts)),
    },
    fc.string({ unit: 'binary' }),
  );
  const garbage = fc.oneof(fc.uint8Array(), {
    weight: 9,
    arbitrary: fc.array(piece).map((pieces) => pieces.join('\n')),
  });
  return check(
    fc.asyncProperty(garbage, async (reply) => {
      const result = await proposeReply(root, { reply, defaultPath: 'a.txt' }).catch((error) => error);
      if (!result.files) expect(result.name).toBe('GermaneError');
      for (const { before, splices, after } of result.files ?? []) expect(spliced(before, splices)).toBe(after);
    }),
    3000,
  );
});

test('a search finds every occurrence, and reads each line a bounded number of times', () => {
  const letters = (maxLength) => fc.array(fc.constantFrom('a', 'a', 'b'), { minLength: 1, maxLength, size: 'max' });
  check(
    fc.property(letters(200), letters(8), (whole, part) => {
      let reads = 0;
      const counted = (list) =>
        new Proxy(list, {
          get: (target, key) => {
            reads += Number(key !== 'length');
            return target[key];
          },
        });
      const expected = [...whole.keys()].filter((at) => part.every((letter, i) => whole[at + i] === letter));
      expect(occurrences(counted(whole), counted(part))).toEqual(expected);
      expect(reads).toBeLessThanOrEqual(4 * (whole.length + part.length));
    }),
    300,
  );
});

const MANY = 100_000;

// At these sizes, work that grew with the square would not end.
test.each(
  [
    ['openers', '<<<<<<< SEARCH\n'.repeat(MANY)],
    ['dividers', edit('a.txt', 'z', '=======\n'.repeat(MANY / 10))],
    ['tags', `${'<think>'.repeat(MANY)}\n${'</think>\n'.repeat(MANY)}`],
    ['spaces', `${' '.repeat(10 * MANY)}x\n${edit('a.txt', `${' '.repeat(10 * MANY)}z`, 'y')}`],
    ['backticks', `${'`'.repeat(10 * MANY)}x\`\n`],
    ['blank lines in a hunk', `a.txt\n@@\n${'\n'.repeat(MANY)}-z\n`],
    ['unmarked lines in a hunk', `a.txt\n${FENCE}\n@@\n${'z\n'.repeat(MANY)}-z\n${FENCE}`],
    ['lines that nearly match', edit('a.txt', `${'a\n'.repeat(MANY / 2)}z`, 'y')],
    ['lines that match everywhere', edit('a.txt', ' a\n'.repeat(MANY / 2).trimEnd(), 'y')],
  ].map(([name, reply]) => ({ name, reply })),
)('a reply of a great many $name is refused', async ({ reply }) => {
  const { root } = Scratch.folder({ 'a.txt': 'a\n'.repeat(MANY) });
  await expect(proposeReply(root, { reply })).rejects.toMatchObject({ code: 'edit-refused' });
});
