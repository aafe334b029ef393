import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { Git, Launcher } from '@germane/git/internal';
import { Scratch } from '@germane/test-kit';
import fc from 'fast-check';
import {
  changeOf,
  githubToken,
  keyBody,
  linesOf,
  noise,
  numbered,
  open,
  privateKey,
  shown,
  summaryOf,
  utf16,
} from './support.js';

const revisions = (range) => ({ kind: 'revisions', range });

test('each kind of change is listed for what it is, before and after its commit', async () => {
  const repo = Scratch.repository({
    'old.ts': numbered(20),
    'run.sh': 'run\n',
    'gone.ts': 'gone\n',
    'é x.ts': 'a\n',
    'data.bin': Uint8Array.of(0, 1, 0),
    'pnpm-lock.yaml': 'a\n',
  });
  repo.git('mv', 'old.ts', 'new.ts');
  chmodSync(repo.path('run.sh'), 0o755);
  repo.remove('gone.ts').write({
    'new.ts': `${numbered(20)}more\n`,
    'é x.ts': 'b\n',
    'data.bin': Uint8Array.of(0, 2, 0),
    'pnpm-lock.yaml': 'b\n',
    'fresh.ts': 'fresh\n',
    'empty.ts': '',
  });
  const uncommitted = await changeOf(repo);
  expect(summaryOf(uncommitted)).toEqual([
    'modified data.bin (is binary)',
    'added empty.ts',
    'added fresh.ts',
    'deleted gone.ts',
    'renamed old.ts new.ts',
    'modified pnpm-lock.yaml (is a lock file)',
    'modified run.sh 100755',
    'modified é x.ts',
  ]);
  expect(uncommitted.files.flatMap(linesOf)).toEqual([
    '+fresh',
    '-gone',
    ' line 18',
    ' line 19',
    ' line 20',
    '+more',
    '-a',
    '+b',
  ]);
  repo.git('add', '-A');
  expect((await changeOf(repo, { kind: 'staged' })).files).toEqual(uncommitted.files);
  expect((await changeOf(repo, revisions(repo.commit()))).files).toEqual(uncommitted.files);
});

test("hunks are git's own, for any edit", async () => {
  const lines = fc.array(fc.constantFrom('a', '', '  b', '-- c', '++ 1', '@@ -1 +1 @@', '}'), {
    size: 'medium',
    maxLength: 30,
  });
  const texts = fc.sample(lines, { seed: 5, numRuns: 120 }).map((parts) => parts.join('\n'));
  const version = (offset) => Object.fromEntries(texts.slice(offset, offset + 60).map((text, i) => [`${i}.txt`, text]));
  const repo = Scratch.repository(version(0)).write(version(60));
  const { files } = await changeOf(repo);
  expect(files.length).toBeGreaterThan(50);
  expect(files).toEqual((await changeOf(repo, { kind: 'patch', patch: repo.git('diff') })).files);
});

test('a line has a place on both sides', async () => {
  const { files } = await changeOf(Scratch.repository({ 'a.ts': 'a\nb\nc\n' }).write({ 'a.ts': 'b\nc\nd\n' }));
  expect(files[0].hunks[0].lines.map(({ oldLine, newLine }) => `${oldLine} ${newLine}`)).toEqual([
    '1 1',
    '2 1',
    '3 2',
    '4 3',
  ]);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', utf16],
])('a %s file has the hunks of a clean one', async (_, save) => {
  const repo = Scratch.repository({ 'a.ts': save('café\nold\n') }).write({ 'a.ts': save('café\nnew\n') });
  expect(linesOf((await changeOf(repo)).files[0])).toEqual([' café', '-old', '+new']);
});

test('a change that leaves the text alone says so', async () => {
  const notebook = (outputs) => JSON.stringify({ cells: [{ cell_type: 'code', source: 'a', outputs }] });
  const repo = Scratch.repository({ 'a.ts': 'a\n', 'b.ipynb': notebook([]) });
  expect(summaryOf(await changeOf(repo.write({ 'a.ts': 'a\r\n', 'b.ipynb': notebook([1]) })))).toEqual([
    'modified a.ts (changed only in its encoding or line endings)',
    'modified b.ipynb (changed only in its outputs or metadata)',
  ]);
});

test('files that were only touched, or converted by git, are no change, and the index stays as it is', async () => {
  const repo = Scratch.repository();
  symlinkSync('a.ts', repo.path('link'));
  repo.commit({
    '.gitattributes': '*.bat text eol=crlf',
    'a.ts': 'a',
    'b "c".bat': 'b\r\n',
    'd.png': 'd',
    '.env': 'e',
  });
  for (const path of ['a.ts', 'b "c".bat', 'd.png', '.env']) utimesSync(repo.path(path), 1, 1);
  symlinkSync('a.ts', repo.remove('link').path('link'));
  const index = readFileSync(repo.path('.git/index'));
  await expect(changeOf(repo)).rejects.toMatchObject({
    code: 'empty-diff',
    message: 'There are no uncommitted changes against HEAD.',
  });
  expect(readFileSync(repo.path('.git/index')).equals(index)).toBe(true);
});

test("git's configuration has no effect and runs nothing", async () => {
  const repo = Scratch.repository({
    'a.ts': numbered(20),
    'b.ts': 'b\n',
    'c.ts': 'c\n',
    '.gitattributes': 'a.ts diff=x\nb.ts filter=y=z\nc.ts filter=x',
  });
  repo.commit({ 'a.ts': numbered(21) }, 'Grow');
  repo.write({ 'a.ts': numbered(21).replace('line 9', 'nine') });
  for (const path of ['b.ts', 'c.ts']) utimesSync(repo.path(path), 1, 1);
  const ask = async () => {
    const { workspace, history } = open(repo);
    const changes = [await workspace.change({ kind: 'uncommitted' }), await workspace.change(revisions('HEAD'))];
    const commits = [
      await history.recent('HEAD', 5),
      await history.lastCommits(repo.git('rev-parse', 'HEAD').trim(), 'a.ts', { startLine: 1, endLine: 21 }, 5),
    ];
    return [changes.map(({ files, message }) => [files, message]), commits];
  };
  const expected = await ask();
  const marker = Scratch.folder().path('ran');
  const programs = [
    'core.fsmonitor',
    'core.pager',
    'diff.external',
    'diff.x.textconv',
    'diff.x.command',
    'filter.x.clean',
    'filter.y=z.process',
  ];
  for (const key of programs) repo.git('config', key, `touch ${marker}; cat`);
  const settings = {
    'filter.x.required': 'true',
    'diff.noprefix': 'true',
    'color.ui': 'always',
    'diff.context': '9',
    'diff.orderFile': 'absent',
    'log.showRoot': 'false',
    'log.decorate': 'full',
    'log.date': 'relative',
    'i18n.logOutputEncoding': 'UTF-16',
    'core.worktree': Scratch.folder().root,
  };
  for (const [key, value] of Object.entries(settings)) repo.git('config', key, value);
  expect(await ask()).toEqual(expected);
  expect(existsSync(marker)).toBe(false);
});

describe('revisions', () => {
  const repo = Scratch.repository({ 'a.ts': 'start\n' });
  const fork = repo.git('rev-parse', '--short=7', 'HEAD').trim();
  repo.git('branch', 'topic');
  repo.commit({ 'main.ts': 'main\n' }, 'Move on');
  repo.git('switch', 'topic');
  const past = repo.commit({ 'a.ts': 'past\n' }, 'First\n\nWhy');
  repo.commit({ 'a.ts': 'present\n' }, 'Second');
  repo.write({ 'draft.ts': 'draft\n' });

  test('a branch is compared from the merge base, and says so', async () => {
    const change = await changeOf(repo, { kind: 'branch', base: 'main' });
    expect(summaryOf(change)).toEqual(['modified a.ts', 'added draft.ts']);
    expect(change.description).toBe(`changes in the work tree from the merge base with main (${fork})`);
    expect(change.message).toBe('Second\n\nFirst\n\nWhy');
  });

  test('three dots start at the merge base, and two warn that they do not', async () => {
    const [three, two] = [await changeOf(repo, revisions('main...')), await changeOf(repo, revisions('main..topic'))];
    expect([summaryOf(three), three.warnings]).toEqual([['modified a.ts'], []]);
    expect([summaryOf(two), two.warnings]).toEqual([
      ['modified a.ts', 'deleted main.ts'],
      [expect.stringContaining('main...topic')],
    ]);
  });

  test('a past commit has the code of its time', async () => {
    const { description, before, after } = await changeOf(repo, revisions('HEAD~'));
    expect(description).toBe(`commit ${past.slice(0, 7)}`);
    expect([await before.read('a.ts'), await after.read('a.ts'), await after.read('draft.ts')].map(shown)).toEqual([
      'start\n',
      'past\n',
      `missing: is not in commit ${past.slice(0, 7)}`,
    ]);
  });

  test.each(['nope', 'main..nope', '', '--all', '--output=x..main', '^main', 'HEAD:a.ts', 'HEAD~99', '@{u}', 'a\0b'])(
    '%j is unknown',
    (range) => expect(changeOf(repo, revisions(range))).rejects.toMatchObject({ code: 'unknown-revision' }),
  );

  test('a shallow clone says what it lacks', async () => {
    const clone = Scratch.folder();
    clone.git('clone', '--depth=1', `file://${repo.root}`, '.');
    await expect(changeOf(clone, revisions('HEAD'))).rejects.toMatchObject({
      remedy: expect.stringContaining('--deepen'),
    });
    expect(summaryOf(await changeOf(clone.write({ 'a.ts': '' })))).toEqual(['modified a.ts']);
    expect(await open(clone).history.recent('HEAD', 5)).toMatchObject([{ subject: 'Second', paths: [] }]);
  });
});

test('before the first commit, every file is added', async () => {
  const repo = Scratch.repository().write({ 'a.ts': 'a\n', 'b.ts': 'b\n', 'node_modules/p/a.js': '' });
  repo.git('add', 'a.ts');
  expect(summaryOf(await changeOf(repo))).toEqual(['added a.ts', 'added b.ts']);
  expect(summaryOf(await changeOf(repo, { kind: 'staged' }))).toEqual(['added a.ts']);
});

test('a file that left the index but not the disk is compared as it is', async () => {
  const repo = Scratch.repository({ 'a.ts': 'a\n', 'b.ts': 'b\n' });
  repo.git('rm', '--cached', 'a.ts', 'b.ts');
  expect(summaryOf(await changeOf(repo.write({ 'b.ts': 'c\n' })))).toEqual(['modified b.ts']);
});

test('a conflict shows its markers, and a merge is compared with its first parent', async () => {
  const repo = Scratch.repository({ 'a.ts': 'start\n' });
  repo.git('branch', 'topic');
  repo.commit({ 'a.ts': 'ours\n' });
  repo.git('switch', 'topic');
  repo.commit({ 'a.ts': 'theirs\n' });
  repo.git('switch', 'main');
  expect(() => repo.git('merge', 'topic')).toThrow();
  expect(linesOf((await changeOf(repo)).files[0])).toContain('+=======');
  expect(summaryOf(await changeOf(repo, { kind: 'staged' }))).toEqual([
    'modified a.ts (has unresolved merge conflicts)',
  ]);
  const merge = await changeOf(repo, revisions(repo.commit({ 'a.ts': 'both\n' })));
  expect(linesOf(merge.files[0])).toEqual(['-ours', '+both']);
});

test.each([
  ['not-a-repository', () => Scratch.folder({ 'a.ts': '' })],
  ['not-a-repository', () => Scratch.folder({ '.git': 'gitdir: absent' })],
  ['git-failed', () => Scratch.repository({ 'a.ts': '' }).write({ '.git/index': 'damaged' })],
])('%s (%#)', (code, make) => expect(changeOf(make())).rejects.toMatchObject({ code }));

describe('secrets in a change', () => {
  test('withheld files give no text, even under a new name', async () => {
    const repo = Scratch.repository({ '.env': 'A=1\n', 'tls.key': numbered(9), 'private/a.ts': 'a\n' });
    repo.git('mv', 'tls.key', 'notes.txt');
    repo.commit({ '.env': 'A=2\n', 'private/a.ts': 'b\n' });
    const change = await changeOf(repo.write({ '.germaneignore': 'private' }), revisions('HEAD'));
    expect(summaryOf(change)).toEqual([
      'modified .env (may hold secrets)',
      'renamed tls.key notes.txt (was tls.key, which may hold secrets)',
      'modified private/a.ts (is ignored by .germaneignore (line 1: private))',
    ]);
    expect(change.files.flatMap(linesOf)).toEqual([]);
  });

  test('a replaced token is a change, though both sides read alike', async () => {
    const repo = Scratch.repository({ 'a.ts': `${githubToken(1)}\n` });
    const { files, message } = await changeOf(
      repo,
      revisions(repo.commit({ 'a.ts': `${githubToken(2)}\n` }, `Use ${githubToken(2)} ${'now '.repeat(900)}`)),
    );
    expect(linesOf(files[0])).toEqual(['-[REDACTED:github-token]', '+[REDACTED:github-token]']);
    expect(files[0].masks).toHaveLength(2);
    expect(message).toMatch(/^Use \[REDACTED:github-token\]( now){400,500} …$/);
  });

  test('the middle of a key is masked, from git and from a patch with or without the file', async () => {
    const repo = Scratch.repository({ 'a.py': privateKey() }).write({
      'a.py': privateKey(keyBody(20).with(10, noise(64, 99))),
    });
    const patch = { kind: 'patch', patch: repo.git('diff') };
    for (const { files } of [
      await changeOf(repo),
      await changeOf(repo, patch),
      await changeOf(Scratch.folder(), patch),
    ]) {
      expect(linesOf(files[0])).toEqual([...'   -+   '].map((sign) => `${sign}[REDACTED:private-key]`));
    }
  });
});

test('work inside a submodule is part of the change, committed there or not', async () => {
  const inner = Scratch.repository({ 'a.ts': 'one\n', 'b.ts': 'one\n', 'c.ts': 'one\n' });
  const scratch = Scratch.repository({ 'main.ts': 'one\n' });
  scratch.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', inner.root, 'libs/inner');
  scratch.commit();
  scratch.write({ 'libs/inner/a.ts': 'two\n' }).git('-C', 'libs/inner', 'commit', '-qam', 'Count on');
  scratch.write({ 'libs/inner/new.ts': 'new\n', 'libs/inner/.env': 'A=1\n' }).remove('libs/inner/b.ts');
  const change = await changeOf(scratch);
  expect(summaryOf(change)).toEqual([
    'modified libs/inner (is a submodule)',
    'added libs/inner/.env (may hold secrets)',
    'modified libs/inner/a.ts',
    'deleted libs/inner/b.ts',
    'added libs/inner/new.ts',
  ]);
  expect(change.files.flatMap(linesOf)).toEqual(['-one', '+two', '-one', '+new']);
});

test('a git that hangs is given up on', async () => {
  const { root } = Scratch.repository({ 'a.ts': 'one\n' });
  execFileSync('mkfifo', ['.gitignore'], { cwd: root });
  const logger = { debug: () => undefined };
  const listing = new Git({ root }, new Launcher(logger), logger).run(['ls-files', '--others', '--exclude-standard'], {
    timeoutMs: 200,
  });
  await expect(listing).rejects.toMatchObject({
    code: 'git-failed',
    message: expect.stringContaining('did not finish'),
  });
});

test('a touched file is no change, even one that the gate keeps back', async () => {
  const names = ['.env', 'package-lock.json', 'a.ts'];
  const scratch = Scratch.repository(Object.fromEntries(names.map((name) => [name, 'same\n'])));
  for (const name of names) utimesSync(scratch.path(name), 1000, 1000);
  await expect(changeOf(scratch)).rejects.toMatchObject({ code: 'empty-diff' });
});

test('forty digits of a longer id name its commit', async () => {
  const scratch = Scratch.folder();
  scratch.git('init', '--object-format=sha256');
  const first = scratch.commit({ 'a.ts': '1\n' });
  scratch.commit({ 'a.ts': '2\n' });
  expect((await changeOf(scratch, { kind: 'revisions', range: `${first.slice(0, 40)}..HEAD` })).warnings).toEqual([]);
});
