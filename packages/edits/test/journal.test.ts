import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Scratch } from '@germane/test-kit';
import { Journal, planWrites, proposeReply, recover } from '../src/index.js';
import { planProposal } from '../src/plan.js';
import { edit, treeOf, workspace } from './support.js';

const START = { 'a.ts': 'a\n', 'b.ts': 'b\n' };
const REPLY = edit('a.ts', 'a', 'A') + edit('b.ts', 'b', 'B') + edit('x/y/c.ts', '', 'C');
const APPLIED = { 'a.ts': 'A\n', 'b.ts': 'B\n', 'x/y/c.ts': 'C\n' };

async function applied() {
  const made = workspace(START);
  await made.apply(REPLY);
  return { ...made, journal: (name = '') => join(made.folders.workspaceData, 'undo', name) };
}

test('each undo goes further back, until there is nothing to undo', async () => {
  await expect(workspace().undo()).rejects.toMatchObject({ code: 'nothing-to-undo' });
  const { apply, undo, tree } = await applied();
  await apply(edit('a.ts', 'A', 'AA'));
  expect((await undo()).files).toEqual([
    { path: 'a.ts', change: 'modified', diff: expect.stringContaining('-AA\n+A') },
  ]);
  expect(tree()).toEqual(APPLIED);
  expect((await undo()).files.map(({ change }) => change)).toEqual(['modified', 'modified', 'deleted']);
  expect(tree()).toEqual(START);
  await expect(undo()).rejects.toMatchObject({ code: 'nothing-to-undo' });
});

test('the last fifty changes are kept', async () => {
  const { apply, undo, tree } = workspace({ 'a.ts': '0\n' });
  for (let i = 0; i < 52; i++) await apply(edit('a.ts', `${i}`, `${i + 1}`));
  for (let i = 0; i < 50; i++) await undo();
  await expect(undo()).rejects.toMatchObject({ code: 'nothing-to-undo' });
  expect(tree()).toEqual({ 'a.ts': '2\n' });
});

test('splices go through the journal too', async () => {
  const { folders, undo, tree } = workspace(START);
  const splices = [{ start: { line: 1, column: 0 }, end: { line: 1, column: 1 }, text: 'z' }];
  new Journal(folders).apply(await planWrites(folders.root, [{ path: 'a.ts', basis: 'a\n', splices }]));
  expect(tree()['a.ts']).toBe('z\n');
  await undo();
  expect(tree()).toEqual(START);
});

test.each([
  ['b.ts has changed', (scratch) => scratch.write({ 'b.ts': 'B\r\n' })],
  ['x/y/c.ts has changed', (scratch) => scratch.remove('x')],
  ['b.ts is read-only', (scratch) => chmodSync(scratch.path('b.ts'), 0o444)],
  [
    'x/y/c.ts has changed',
    (scratch) => symlinkSync(Scratch.folder({ 'y/c.ts': 'C\n' }).root, scratch.remove('x').path('x')),
  ],
])('undo changes nothing when %s (%#)', async (words, change) => {
  const { scratch, undo, tree } = await applied();
  change(scratch);
  const before = tree();
  await expect(undo()).rejects.toThrow(words);
  expect(tree()).toEqual(before);
  expect(before['a.ts']).toBe('A\n');
});

test('undo leaves a folder in which the user has put a file', async () => {
  const { scratch, undo, tree } = await applied();
  scratch.write({ 'x/mine.ts': 'mine\n' });
  await undo();
  expect(tree()).toEqual({ ...START, 'x/mine.ts': 'mine\n' });
});

test('undo shows no text of a file that has come to be ignored', async () => {
  const { scratch, undo } = await applied();
  scratch.write({ '.germaneignore': 'a.ts\n' });
  expect((await undo()).files[0].diff).toBe('--- a/a.ts\n+++ b/a.ts');
});

test('a file that changes after the plan stops the write, folders and all, and leaves nothing to undo', async () => {
  const { scratch, folders, undo, tree } = workspace({ ...START, 'z.ts': 'z\n' });
  const { files } = await proposeReply(folders.root, { reply: REPLY + edit('z.ts', 'z', 'Z') });
  const writes = await planProposal(folders.root, files);
  scratch.write({ 'z.ts': 'typed\n' });
  expect(() => new Journal(folders).apply(writes)).toThrow('z.ts has just changed');
  expect([tree(), recover(folders)]).toEqual([{ ...START, 'z.ts': 'typed\n' }, []]);
  await expect(undo()).rejects.toMatchObject({ code: 'nothing-to-undo' });
});

test('only its owner can read the journal', async () => {
  const { journal } = await applied();
  const modes = ['', ...readdirSync(journal())].map((name) => [name, statSync(journal(name)).mode & 0o777]);
  expect(Object.fromEntries(modes)).toEqual({ '': 0o700, '1.json': 0o600, format: 0o600, lock: 0o600 });
});

test('a journal of a newer format is refused and left as it is', async () => {
  const { journal, folders, apply, undo, tree } = await applied();
  writeFileSync(journal('format'), '2\n');
  writeFileSync(journal('pending.json'), 'unknown');
  const stored = treeOf(journal());
  await expect(apply(edit('a.ts', 'A', 'z'))).rejects.toMatchObject({ code: 'newer-data' });
  await expect(undo()).rejects.toMatchObject({ code: 'newer-data' });
  expect(recover(folders)).toEqual([expect.stringContaining('newer version')]);
  expect([tree(), treeOf(journal())]).toEqual([APPLIED, stored]);
});

test('a stored entry of format 1 is undone', async () => {
  const { folders, undo, tree, modeOf } = workspace({ 'a.ts': 'A\n', 'x/moved.ts': 'b\n' });
  const journal = join(folders.workspaceData, 'undo');
  mkdirSync(journal, { recursive: true });
  writeFileSync(join(journal, 'format'), '1\n');
  copyFileSync(new URL('fixtures/format-1.json', import.meta.url), join(journal, '7.json'));
  expect((await undo()).files.map(({ change }) => change)).toEqual(['modified', 'renamed']);
  expect([tree(), modeOf('b.ts')]).toEqual([START, 0o750]);
});

test.each(['{"token":"ab","files":[{"pa', '{"token":"ab","files":[{"path":"../a"}],"folders":[]}', 'null'])(
  'a damaged entry is named: %s',
  async (text) => {
    const { journal, undo, tree } = await applied();
    writeFileSync(journal('1.json'), text);
    await expect(undo()).rejects.toThrow('1.json is damaged');
    expect(tree()).toEqual(APPLIED);
  },
);

test('a journal that cannot be written stops the change', async () => {
  const { folders, apply, tree } = workspace(START);
  writeFileSync(folders.workspaceData, '');
  await expect(apply(REPLY)).rejects.toMatchObject({ code: 'storage-failed' });
  expect(tree()).toEqual(START);
});

test('recovery takes back what is pending, but not a file that the user has edited since', async () => {
  const { scratch, journal, folders, tree } = await applied();
  renameSync(journal('1.json'), journal('pending.json'));
  scratch.write({ 'b.ts': 'B\nmine\n' });
  expect(recover(folders)).toEqual([expect.stringContaining('taken back'), expect.stringMatching(/^b.ts has changed/)]);
  expect([tree(), recover(folders)]).toEqual([{ ...START, 'b.ts': 'B\nmine\n' }, []]);
});

test('an undo after a crash takes back the interrupted change, and not the one before it too', async () => {
  const { journal, apply, undo, tree } = await applied();
  await apply(edit('a.ts', 'A', 'AA'));
  renameSync(journal('2.json'), journal('pending.json'));
  expect((await undo()).warnings).toEqual([expect.stringContaining('was interrupted')]);
  expect(tree()).toEqual(APPLIED);
});
