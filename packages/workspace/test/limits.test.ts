import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { Git, Launcher } from '@germane/git/internal';
import { Scratch } from '@germane/test-kit';
import { Listing } from '../src/snapshots/listing.js';
import { Scanner } from '../src/snapshots/scanner.js';
import { changeOf, open, treeOf } from './support.js';

describe('a list of more than 250,000 files', () => {
  const scratch = Scratch.repository({ 'a.ts': 'one\n' });
  const blob = scratch.git('rev-parse', 'HEAD:a.ts').trim();
  const rows = Array.from({ length: 250_000 }, (_, i) => `100644 ${blob}\tfar/${100_000 + i}.ts\n`);
  execFileSync('git', ['update-index', '--index-info'], { cwd: scratch.root, input: rows.join('') });

  test('is refused before one of them is read', async () => {
    const logger = { debug: () => undefined };
    const [stats, read] = [statSync(scratch.path('a.ts')), []];
    // Git's index holds the names, and this disk says that each is a file.
    const disk = { root: scratch.root, stat: () => stats, read: (path) => read.push(path) };
    const scanner = new Scanner(new Listing(new Git(scratch, new Launcher(logger), logger), logger), new Map());
    await expect(
      scanner.scan({ disk, refusal: () => undefined }, Promise.resolve({ format: 'sha1' })),
    ).rejects.toMatchObject({
      code: 'limit-exceeded',
      message: 'The workspace has more than 250,000 files.',
    });
    expect(read).toEqual([]);
  });

  test('is no fault in a sparse checkout, which lacks them', async () => {
    expect([...(await treeOf(scratch)).files.keys()]).toEqual(['a.ts']);
  });
});

describe.each(['.gitignore', 'src/.gitignore'])('a named pipe as %s', (pipe) => {
  test('is named, and git is not waited for', async () => {
    const scratch = Scratch.repository({ 'src/a.ts': 'one\n' }).write({ 'src/b.ts': 'two\n' });
    execFileSync('mkfifo', [pipe], { cwd: scratch.root });
    const cause = expect.stringContaining(`${pipe} is not a regular file`);
    const [{ files, warnings }, explained] = await Promise.all([
      treeOf(scratch),
      open(scratch).workspace.explain('src/b.ts'),
      expect(changeOf(scratch)).rejects.toMatchObject({ message: cause }),
    ]);
    expect([[...files.keys()], warnings, explained]).toEqual([['src/a.ts', 'src/b.ts'], [cause], undefined]);
  });
});
