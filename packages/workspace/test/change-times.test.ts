import { mkdirSync, statSync } from 'node:fs';
import { eventually, Scratch } from '@germane/test-kit';
import { changeTimeCheck } from '../src/snapshots/change-times.js';

const snapshot = { files: new Map([['src/a.ts', 'hash']]), skipped: [] };
const LATER = Date.now() + 3_600_000;

/** A tree whose clock has ticked since it was written, so that any change gets another time. */
async function settledTree() {
  const scratch = Scratch.repository({
    'src/a.ts': 'one\n',
    'src/.gitignore': '.gitignore\n',
    '.git/info/exclude': '',
  });
  mkdirSync(scratch.path('empty/inner'), { recursive: true });
  const clock = () => statSync(Scratch.folder().root).ctimeMs;
  const written = clock();
  await eventually(() => clock() > written);
  return scratch;
}

test.each([
  ['an edit of the same size', (scratch) => scratch.write({ 'src/a.ts': 'two\n' })],
  ['a deleted file', (scratch) => scratch.remove('src/a.ts')],
  ['a new file', (scratch) => scratch.write({ 'src/b.ts': '' })],
  ['a new file in a folder that was empty', (scratch) => scratch.write({ 'empty/inner/b.ts': '' })],
  ['a new rule in an unlisted ignore file', (scratch) => scratch.write({ 'src/.gitignore': '*\n' })],
  ["a new rule of git's own", (scratch) => scratch.write({ '.git/info/exclude': 'src\n' })],
])('%s is noticed', async (_, change) => {
  const scratch = await settledTree();
  const isUnchanged = changeTimeCheck(scratch.root, snapshot, LATER);
  expect(isUnchanged()).toBe(true);
  change(scratch);
  expect(isUnchanged()).toBe(false);
});

test('a tree that changed just before its snapshot is never taken to be unchanged', async () => {
  const since = Date.now();
  expect(changeTimeCheck((await settledTree()).root, snapshot, since)()).toBe(false);
});
