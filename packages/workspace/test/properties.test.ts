import { spawnSync } from 'node:child_process';
import { Scratch } from '@germane/test-kit';
import fc from 'fast-check';
import { passBytes } from '../src/gate/content.js';
import { changeOf, linesOf, utf16 } from './support.js';

/** Lines that a careless reader would take for a part of the patch or of the mail around it. */
const TRICKY = [
  '',
  'é😀',
  '\tb',
  '-- c',
  '++ d',
  '-',
  '--',
  '@@ -1 +1 @@',
  'diff --git a/x b/x',
  '```',
  '\\ No',
  'Subject: x',
  '> q',
];
const text = fc
  .tuple(
    fc.array(fc.constantFrom('a', 'b', '}', ...TRICKY), { minLength: 1, maxLength: 25, size: 'max' }),
    fc.boolean(),
  )
  .map(([lines, ended]) => `start\n${lines.join('\n')}${ended ? '\n' : ''}`);
const name = fc.constantFrom(
  'a.ts',
  'b/a.ts',
  'a/b/c.py',
  'é x.ts',
  'a b/b a.md',
  'q"uote.ts',
  '日本.go',
  '-x.ts',
  'x and y.ts',
);
const tree = fc.dictionary(name, text, { minKeys: 3, size: 'max', maxKeys: 8 });

const stripped = (patch) => patch.replace(/^ $/gm, '');
const HABITS = [
  stripped,
  (patch) => `Try this:\n\n\`\`\`\`diff\n${patch}\`\`\`\`\n\nIt should work.\n`,
  (patch) => patch.replaceAll('\n', '\r\n'),
];
const ENCODINGS = [(patch) => patch, (patch) => Buffer.from(`\uFEFF${patch}`), utf16];
const asBrought = fc.tuple(fc.subarray(HABITS), fc.constantFrom(...ENCODINGS)).map(
  ([habits, encode]) =>
    (patch) =>
      encode(habits.reduce((changed, habit) => habit(changed), patch)),
);

const nowhere = Scratch.folder();
const read = async (patch) => (await changeOf(nowhere, { kind: 'patch', patch })).files;
const edits = (files) => Object.fromEntries(files.map((file) => [file.path, linesOf(file)]));

/** The new side of a file, from its old side and its hunks. */
function patched(before = '', { hunks }) {
  const lines = before === '' ? [] : before.replace(/\n$/, '').split('\n');
  for (const hunk of hunks.toReversed()) {
    const side = (other) => hunk.lines.filter(({ kind }) => kind !== other).map((line) => line.text);
    expect(lines.splice(hunk.lines[0].oldLine - 1, side('added').length, ...side('removed'))).toEqual(side('added'));
  }
  return lines.map((line) => `${line}\n`).join('');
}

test('any change that git or diff writes, however it is brought, leads from the old files to the new', () =>
  fc.assert(
    fc.asyncProperty(tree, tree, fc.nat(4), asBrought, async (before, after, context, bring) => {
      const repo = Scratch.repository(before);
      repo.git('rm', '-qr', '.');
      repo.commit(after);
      const changed = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
      const flags = [`-U${context}`, '--no-renames'];
      const sides = Scratch.folder();
      for (const [side, files] of Object.entries({ old: before, new: after }))
        for (const [path, content] of Object.entries(files)) sides.write({ [`${side}/${path}`]: content });
      const patches = [
        repo.git('diff', ...flags, 'HEAD~'),
        repo.git('format-patch', ...flags, '-1', '--stdout'),
        spawnSync('diff', ['-rN', `-U${context}`, 'old', 'new'], { cwd: sides.root, encoding: 'utf8' }).stdout,
      ];
      for (const patch of patches) {
        const files = await read(bring(patch));
        expect(Object.fromEntries(files.map((file) => [file.path, patched(before[file.path], file)]))).toEqual(
          Object.fromEntries(changed.map((path) => [path, after[path]?.replace(/(?<!\n)$/, '\n') ?? ''])),
        );
      }
      const own = await changeOf(repo, { kind: 'revisions', range: 'HEAD' });
      expect(edits(await read(bring(repo.git('diff', 'HEAD~'))))).toEqual(edits(own.files));
    }),
    { seed: 7, numRuns: 30, endOnFailure: true },
  ));

describe('a notebook', () => {
  const source = fc.array(fc.stringMatching(/^[a-zé"\\{}]([a-z =()"\\]{0,20}[a-z])?$/), { minLength: 1 });
  const cell = fc.record({ isCode: fc.boolean(), lines: source, isSplit: fc.boolean(), output: fc.jsonValue() });
  const pass = async (json) => passBytes('a.ipynb', Buffer.from(json));

  test('gives the sources of its cells in order, and nothing else, however it is laid out', () =>
    fc.assert(
      fc.asyncProperty(fc.array(cell), fc.constantFrom('\n', '\r\n'), fc.nat(2), async (cells, newline, indent) => {
        const written = cells.map(({ isCode, lines, isSplit, output }) => ({
          cell_type: isCode ? 'code' : 'markdown',
          outputs: [{ data: output, source: 'OUTPUT' }],
          source: isSplit ? lines.map((line) => line + newline) : lines.join(newline),
        }));
        const { file } = await pass(JSON.stringify({ cells: written }, null, indent).replaceAll('\n', newline));
        expect(file.text.split('\n').filter((line) => line && !line.startsWith('# %%'))).toEqual(
          cells.flatMap(({ isCode, lines }) => lines.map((line) => (isCode ? line : `# ${line}`))),
        );
      }),
      { seed: 7 },
    ));

  test('that is damaged is still text', () => {
    const cells = fc.array(fc.oneof(fc.jsonValue(), fc.record({ cell_type: fc.jsonValue(), source: fc.jsonValue() })));
    return fc.assert(
      fc.asyncProperty(fc.oneof(fc.jsonValue(), fc.record({ cells })), fc.nat(2), async (value, cut) => {
        const { file } = await pass(JSON.stringify(value).slice(0, -cut || undefined));
        expect(file.text).toEqual(expect.any(String));
      }),
      { seed: 7 },
    );
  });
});
