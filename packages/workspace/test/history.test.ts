import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lineRange } from '@germane/core';
import { Scratch, scratchFolder, seededRandom } from '@germane/test-kit';
import { githubToken, numbered, open } from './support.js';

const PAGE = 'app/[id]/é page.ts';
const repo = Scratch.repository({ 'old.ts': numbered(20), 'app/i/é page.ts': '' });
repo.commit({ 'old.ts': numbered(20).replace('line 2\n', 'two\n'), '.env': 'A=1' }, `Use ${githubToken()}`);
repo.remove('old.ts').commit({ [PAGE]: numbered(20).replace('line 2\n', 'two\n') }, 'Move');
repo.git('switch', '-c', 'topic');
repo.commit({}, 'Nothing');
const grow = repo.commit({ [PAGE]: numbered(21).replace('line 2\n', 'two\n') }, 'Grow\n\nWhy');
repo.git('switch', 'main');
repo.git('merge', '--no-ff', 'topic');

const subjects = (commits) => commits.map(({ subject }) => subject);
const tipOf = (scratch) => scratch.git('rev-parse', 'HEAD').trim();
const touching = async ({ history }, scratch, range) =>
  subjects(await history.lastCommits(tipOf(scratch), 'a.ts', range, 9));
const USE = 'Use [REDACTED:github-token]';

test('recent commits come newest first, without merges or secrets', async () => {
  const commits = await open(repo).history.recent('topic', 9);
  expect(commits[0]).toEqual({ id: grow, parent: commits[1].id, date: '2024-01-02', subject: 'Grow', paths: [PAGE] });
  expect(commits.slice(1).map(({ subject, paths }) => [subject, ...paths])).toEqual([
    ['Nothing'],
    ['Move', PAGE, 'old.ts'],
    [USE, 'old.ts'],
    ['Start', 'app/i/é page.ts', 'old.ts'],
  ]);
  expect(subjects(await open(repo).history.recent('main', 9)).sort()).toEqual(subjects(commits).sort());
  expect(subjects(await open(repo).history.recent('main~', 2))).toEqual(['Move', USE]);
});

test.each([
  [PAGE, undefined, 9, ['Grow', 'Move', USE, 'Start']],
  [PAGE, undefined, 1, ['Grow']],
  [PAGE, lineRange(2), 9, [USE, 'Start']],
  [PAGE, lineRange(21, 99), 9, ['Grow']],
  [PAGE, lineRange(50, 60), 9, []],
  ['absent.ts', lineRange(1), 9, []],
  ['--all', undefined, 9, []],
  ['.env', undefined, 9, []],
])('commits touching %s at %j, at most %i', async (path, range, limit, expected) => {
  expect(subjects(await open(repo).history.lastCommits(tipOf(repo), path, range, limit))).toEqual(expected);
});

test.each([1, 2, 3])('lines are followed through random edits as `git log -L` follows them (seed %i)', async (seed) => {
  const random = seededRandom(seed);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const lines = numbered(40).split(/(?<=\n)/);
  const scratch = Scratch.repository({ 'a.ts': lines.join('') });
  for (let i = 0; i < 25; i++) {
    const added = Array.from({ length: upTo(3) }, (_, j) => `edit ${i}.${j}\n`);
    lines.splice(upTo(lines.length), upTo(3), ...added);
    scratch.commit({ 'a.ts': lines.join('') }, `Edit ${i}`);
  }
  const { history } = open(scratch);
  for (let first = 1; first <= lines.length; first += 2) {
    const last = Math.min(lines.length, first + upTo(5));
    const expected = scratch.git('log', '--format=%s', '--no-patch', `-L${first},${last}:a.ts`).trim().split('\n');
    expect(subjects(await history.lastCommits(tipOf(scratch), 'a.ts', lineRange(first, last), 99))).toEqual(expected);
  }
});

test('of two merged branches, each is credited with its own lines', async () => {
  const scratch = Scratch.repository({ 'a 1 2.ts': numbered(30) });
  scratch.git('switch', '-c', 'topic');
  scratch.commit({ 'a 1 2.ts': numbered(30).replace('line 20\n', 'line 20\nnew\n') }, 'Add');
  scratch.git('switch', 'main');
  scratch.commit({ 'a 1 2.ts': numbered(30).replace('line 3\n', 'three\nand a half\n') }, 'Reword');
  scratch.git('merge', 'topic');
  const at = async (range) => subjects(await open(scratch).history.lastCommits(tipOf(scratch), 'a 1 2.ts', range, 9));
  expect(await at(lineRange(3))).toEqual(['Reword', 'Start']);
  expect(await at(lineRange(22))).toEqual(['Add']);
  expect(await at(lineRange(10, 12))).toEqual(['Start']);
  expect((await at(lineRange(3, 22))).sort()).toEqual(['Add', 'Reword', 'Start']);
});

test('lines from a branch are found behind many commits that lack them', async () => {
  const scratch = Scratch.repository({ 'a.ts': numbered(30) });
  scratch.git('switch', '-c', 'topic');
  scratch.commit({ 'a.ts': `${numbered(30)}new\n` }, 'Add');
  scratch.git('switch', 'main');
  for (let i = 0; i < 25; i++) scratch.commit({ 'a.ts': `${i}\n${numbered(30)}` });
  scratch.git('merge', 'topic');
  expect(await touching(open(scratch), scratch, lineRange(32))).toEqual(['Add']);
});

test('lines are followed through a large commit', async () => {
  const functions = (count) => Array.from({ length: count }, (_, i) => `f${i}() {\n  g${i}\n}\n\n`).join('');
  const scratch = Scratch.repository({ 'a.ts': functions(9) });
  scratch.commit({ 'a.ts': functions(9).replace('g8', 'h8') }, 'Elsewhere');
  scratch.commit({ 'a.ts': functions(300).replace('g0', 'h0').replace('g8', 'h8') }, 'Large');
  expect(await touching(open(scratch), scratch, lineRange(1, 4))).toEqual(['Large', 'Start']);
});

describe('a clone that lacks part of the past', () => {
  const origin = Scratch.repository({ 'a.ts': numbered(9) });
  origin.commit({ 'a.ts': numbered(9).replace('line 2', 'two') }, 'Two');
  origin.commit({ 'a.ts': numbered(10).replace('line 2', 'two') }, 'Ten');
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const cloned = (flag) => {
    const clone = Scratch.folder();
    clone.git('clone', flag, `file://${origin.root}`, '.');
    return clone;
  };

  test('says so if it is partial', async () => {
    const clone = cloned('--filter=blob:none');
    await expect(touching(open(clone), clone, lineRange(2))).rejects.toThrow('lacks the old versions');
  });

  test('follows lines further once it is deepened', async () => {
    const clone = cloned('--depth=2');
    const host = open(clone);
    expect(await touching(host, clone, lineRange(2))).toEqual([]);
    clone.git('fetch', '--unshallow');
    expect(await touching(host, clone, lineRange(2))).toEqual(['Two', 'Start']);
  });
});

test('a line that stands twice in a file keeps its own past', async () => {
  const scratch = Scratch.repository({ 'a.ts': `}\n${numbered(9)}` });
  scratch.commit({ 'a.ts': `}\n${numbered(9)}}\n` }, 'Close');
  const at = async (line) =>
    subjects(await open(scratch).history.lastCommits(tipOf(scratch), 'a.ts', lineRange(line), 9));
  expect([await at(1), await at(11)]).toEqual([['Start'], ['Close']]);
});

test('the search ends a thousand commits back', async () => {
  const long = Scratch.repository();
  const commit = (subject, change = '') =>
    `commit refs/heads/main\ncommitter Test <test@example.invalid> 1 +0000\ndata <<E\n${subject}\nE\n${change}\n`;
  const write = (text) => `M 644 inline a.ts\ndata <<E\n${text}\nE\n`;
  const input = commit('Far', write('a')) + commit('Other').repeat(1000) + commit('Near', write('a\nb'));
  execFileSync('git', ['fast-import', '--quiet'], { cwd: long.root, input });
  for (const range of [undefined, lineRange(1, 2)]) {
    expect(subjects(await open(long).history.lastCommits(tipOf(long), 'a.ts', range, 9))).toEqual(['Near']);
  }
});

test('a commit is never an option', () =>
  expect(open(repo).history.recent('--all', 1)).rejects.toMatchObject({ code: 'unknown-revision' }));

describe('the commits that are kept on disk', () => {
  test("follow new commits and today's rules, and hold no name that is kept back", async () => {
    const [scratch, cache] = [Scratch.repository({ 'a.ts': '1', 'payroll/b.ts': '1' }), scratchFolder()];
    const recent = async () => (await open(scratch, cache).history.recent('HEAD', 2)).map(({ paths }) => paths);
    scratch.write({ '.germaneignore': 'payroll/\n' });
    expect(await recent()).toEqual([['a.ts']]);
    expect(readFileSync(join(cache, 'history'), 'utf8')).not.toContain('payroll');
    scratch.remove('.germaneignore').commit({ 'c.ts': '1' });
    expect(await recent()).toEqual([['c.ts'], ['a.ts', 'payroll/b.ts']]);
    scratch.write({ '.germaneignore': 'a.ts\n' });
    expect(await recent()).toEqual([['c.ts'], ['payroll/b.ts']]);
    expect(readFileSync(join(cache, 'history'), 'utf8')).not.toContain('a.ts');
  });

  test('grow when a shallow clone is deepened', async () => {
    const origin = Scratch.repository({ 'a.ts': '1' });
    origin.commit({ 'b.ts': '1' });
    const [clone, cache] = [Scratch.folder(), scratchFolder()];
    const recent = async () => (await open(clone, cache).history.recent('HEAD', 9)).map(({ paths }) => paths);
    clone.git('clone', '--depth=1', `file://${origin.root}`, '.');
    expect(await recent()).toEqual([[]]);
    clone.git('fetch', '--unshallow');
    expect(await recent()).toEqual([['b.ts'], ['a.ts']]);
  });
});
