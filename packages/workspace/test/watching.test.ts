import { chmodSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '@germane/core';
import { eventually, Scratch, scratchFolder } from '@germane/test-kit';
import fc from 'fast-check';
import { changeOf, linesOf, open, summaryOf, treeOf } from './support.js';

const FILES = { '.gitignore': 'out/\n*.log\n', 'src/a.ts': 'one\n', 'src/deep/b.ts': 'two\n' };
const contentOf = ({ files, skipped }) => ({ files: [...files], skipped });
const onLinux = process.platform === 'linux' ? test : test.skip;

async function watched(scratch) {
  const { workspace, notes } = open(scratch);
  await workspace.recentWorkTree();
  const isCurrent = async () =>
    expect(contentOf(await workspace.recentWorkTree())).toEqual(contentOf(await treeOf(scratch)));
  return { workspace, notes, isCurrent };
}

const move = (from, to) => (scratch) => renameSync(scratch.path(from), scratch.path(to));
const write = (files) => (scratch) => scratch.write(files);
const git = (command) => (scratch) => scratch.git(...command.split(' '));

test.each([
  ['a save through a temporary file', write({ 'src/a.tmp': 'six\n' }), move('src/a.tmp', 'src/a.ts')],
  ['a file that goes and comes back', (scratch) => scratch.remove('src/a.ts'), write({ 'src/a.ts': 'ten\n' })],
  [
    'a file in a new, empty folder',
    (scratch) => mkdirSync(scratch.path('x/y'), { recursive: true }),
    write({ 'x/y/c': '' }),
  ],
  ['an edit in a folder that was moved', move('src', 'lib'), write({ 'lib/deep/b.ts': 'ten\n' })],
  ['a folder that stops being ignored', write({ 'out/c': '' }), write({ '.gitignore': '' }), write({ 'out/d': '' })],
  ['an ignored file that is added', write({ 'out/x/c': '' }), git('add -f out/x/c'), write({ 'out/x/c': 'new\n' })],
  ["a rule of git's own", write({ 'c.ts': '' }), write({ '.git/info/exclude': 'c.ts\n' })],
  ['a rule of ours', write({ 'src/.germaneignore': 'a.ts\n' }), write({ 'src/.germaneignore': 'deep\n' })],
  [
    'a rule behind a link',
    (scratch) => symlinkSync('rules', scratch.write({ rules: '' }).path('.germaneignore')),
    write({ rules: 'a.ts\n' }),
  ],
  [
    'an edit after more events than the kernel keeps',
    (scratch) => {
      for (let i = 0; i < 9000; i++) scratch.write({ [`${i % 2}.log`]: 'x' });
      scratch.write({ 'src/a.ts': 'six\n' });
    },
  ],
])('%s shows at once', async (_, ...steps) => {
  const scratch = Scratch.repository(FILES);
  const { isCurrent } = await watched(scratch);
  for (const step of steps) {
    step(scratch);
    await isCurrent();
    await isCurrent();
  }
});

test('after any series of changes, a watched tree equals a fresh one', async () => {
  const scratch = Scratch.repository(FILES);
  const { isCurrent } = await watched(scratch);
  const path = fc.constantFrom(
    'a',
    'src',
    'src/a.ts',
    'src/deep',
    'src/deep/b.ts',
    'lib/deep/c',
    'lib',
    'out/d',
    'out',
  );
  const step = fc.oneof(
    fc.tuple(path, fc.nat()).map(([name, n]) => write({ [name]: `${n}\n` })),
    fc.tuple(path, path).map(([from, to]) => move(from, to)),
    path.map((name) => () => rmSync(scratch.path(name), { recursive: true })),
    fc.constant(git('add -Af')),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 3 }), async (steps) => {
    for (const change of steps) {
      try {
        change(scratch);
      } catch (error) {
        if (!/^E[A-Z]+$/.test(codeOf(error) ?? '')) throw error;
      }
    }
    await isCurrent();
  });
  await fc.assert(property, { seed: 5, numRuns: 50, endOnFailure: true });
});

test('after each change, the diff of a watched tree equals that of a fresh one', async () => {
  const scratch = Scratch.repository({
    ...FILES,
    '[a].ts': 'one\n',
    'a.ts': 'one\n',
    'yarn.lock': '1\n',
    'run.sh': '',
  });
  const { workspace } = await watched(scratch.write({ 'a.ts': 'six\n' }));
  const shown = (change) => [summaryOf(change), change.files.map(linesOf)];
  const seen = [];
  for (const step of [
    write({}),
    write({ '[a].ts': 'two\n' }),
    () => chmodSync(scratch.path('run.sh'), 0o755),
    write({ 'yarn.lock': '2\n' }),
    write({ 'a.ts': 'one\n' }),
    () => scratch.remove('src/a.ts'),
    git('mv src/deep/b.ts b.ts'),
    write({ 'a.ts': 'ten\n' }),
    git('commit -m Some b.ts src/deep/b.ts a.ts'),
    write({ 'b.ts': 'ten\n' }),
  ]) {
    step(scratch);
    seen.push(shown(await workspace.change({ kind: 'uncommitted' })));
    expect(seen.at(-1)).toEqual(shown(await changeOf(scratch)));
    expect(seen.at(-1)).not.toEqual(seen.at(-2));
  }
});

onLinux('the snapshot stays the same object until a file that counts changes', async () => {
  const scratch = Scratch.repository(FILES);
  const { workspace, notes } = await watched(scratch);
  const before = await workspace.recentWorkTree();
  scratch.write({ 'debug.log': '', 'out/c.js': '', 'src/a.ts': FILES['src/a.ts'] });
  expect([(await workspace.recentWorkTree()) === before, notes]).toEqual([true, []]);
  scratch.write({ 'src/a.ts': 'six\n' });
  expect(await workspace.recentWorkTree()).not.toBe(before);
});

test.each([
  ['its own repository', (scratch) => scratch.root],
  [
    'a linked work tree',
    (scratch) => {
      const root = join(scratchFolder(), 'linked');
      scratch.git('worktree', 'add', '-q', root);
      return root;
    },
  ],
])('the commit is always current in %s', async (_, rootOf) => {
  const scratch = Scratch.repository(FILES);
  const root = rootOf(scratch);
  const { workspace } = await watched({ root });
  const commit = 'commit -q --allow-empty -m More';
  for (const command of [commit, 'pack-refs --all', commit, 'reset --soft HEAD~', 'switch -q --detach HEAD~', commit]) {
    scratch.git('-C', root, ...command.split(' '));
    expect((await workspace.recentWorkTree()).commit).toBe(scratch.git('-C', root, 'rev-parse', 'HEAD').trim());
  }
});

onLinux('a subscriber hears of a root that was deleted and made again', async () => {
  const scratch = Scratch.repository(FILES);
  const { workspace } = open(scratch);
  const seen = [];
  const subscription = workspace
    .watch()
    .subscribe(async () => seen.push((await workspace.recentWorkTree()).files.size));
  await eventually(() => seen.at(-1) === 3);
  scratch.remove('');
  await eventually(() => seen.at(-1) === 0);
  scratch.write({ 'a.ts': '' });
  await eventually(() => seen.at(-1) === 1);
  subscription.unsubscribe();
  expect(seen[0]).toBe(3);
});
