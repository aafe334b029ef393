import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch, scratchFolder } from '@germane/test-kit';
import { StatCache } from '../src/snapshots/stat-cache.js';
import { changeOf, githubToken, numbered, open, shown, treeOf } from './support.js';

test.each(['sha1', 'sha256'])('all kinds of snapshot agree on %s blob ids', async (format) => {
  const repo = Scratch.folder();
  repo.git('init', `--object-format=${format}`);
  const commit = repo.commit({ 'a.ts': 'é\n' });
  repo.write({ 'b.ts': '' }).git('add', 'b.ts');
  const { before, after } = await changeOf(repo, { kind: 'staged' });
  const hash = repo.git('rev-parse', 'HEAD:a.ts').trim();
  expect([before, after, await treeOf(repo)].map((tree) => [tree.kind, tree.commit, tree.files.get('a.ts')])).toEqual([
    ['commit', commit, hash],
    ['staged', commit, hash],
    ['work-tree', commit, hash],
  ]);
});

test('an edit that keeps size and modification time is seen', async () => {
  const folder = Scratch.folder();
  const { workspace } = open(folder);
  const hashOf = async (text) => {
    utimesSync(folder.write({ 'a.ts': text }).path('a.ts'), 1000, 1000);
    return (await workspace.workTree()).files.get('a.ts');
  };
  expect(await hashOf('one')).not.toBe(await hashOf('two'));
});

test('a snapshot never gives other text than that of its hash', async () => {
  const repo = Scratch.repository({ 'a.ts': 'then' }).write({ 'b.ts': 'then' });
  const tree = await treeOf(repo);
  repo.write({ 'a.ts': 'now', 'b.ts': 'now!' }).write({ 'c.ts': '' });
  expect(shown(await tree.read('a.ts'))).toBe('then');
  expect(shown(await tree.read('c.ts'))).toBe('missing: is not in this snapshot');
  const unstored = await treeOf(repo);
  repo.write({ 'b.ts': 'later' });
  expect(shown(await unstored.read('b.ts'))).toBe('unreadable: changed while it was being read');
});

test('buffers stand in for files, and pass the gate', async () => {
  const repo = Scratch.repository({ '.gitignore': 'out', 'a.ts': 'saved' });
  const buffers = new Map(Object.entries({ 'a.ts': `${githubToken()}\r\n`, 'new.ts': '', 'out/x.ts': '', '../y': '' }));
  const tree = await treeOf(repo, { buffers });
  expect([...tree.files.keys()]).toEqual(['.gitignore', 'a.ts', 'new.ts']);
  expect(await tree.read('a.ts')).toMatchObject({ text: '[REDACTED:github-token]\n', lineEnding: 'CRLF' });
  expect(tree.files.get('a.ts')).not.toBe((await treeOf(repo)).files.get('a.ts'));
});

test('a notebook gives its cell sources, however large its outputs', async () => {
  const cells = [
    { cell_type: 'markdown', source: ['Plot\n', 'it'] },
    { cell_type: 'code', source: 'plot()', outputs: [{ data: { 'image/png': 'A'.repeat(2_000_000) } }] },
  ];
  const repo = Scratch.repository({ 'a.ipynb': JSON.stringify({ cells }), 'broken.ipynb': '{"cells": [' });
  const { after } = await changeOf(repo, { kind: 'revisions', range: 'HEAD' });
  for (const tree of [after, await treeOf(repo)]) {
    expect(shown(await tree.read('a.ipynb'))).toBe('# %% [markdown]\n# Plot\n# it\n\n# %%\nplot()\n');
    expect(shown(await tree.read('broken.ipynb'))).toBe('{"cells": [');
  }
});

test('a huge line in ordinary source becomes a stub', async () => {
  const tree = await treeOf(Scratch.folder({ 'a.ts': `  ${'x'.repeat(139_998)}\nexport const b = 1;\n` }));
  expect(shown(await tree.read('a.ts'))).toBe('  "[OMITTED: a line of 140000 characters]"\nexport const b = 1;\n');
});

test('a cancelled snapshot rejects with the reason', async () => {
  const controller = new AbortController();
  const pending = treeOf(Scratch.repository({ 'a.ts': '' }), { signal: controller.signal });
  controller.abort('stop');
  await expect(pending).rejects.toBe('stop');
});

describe("reading git's store", () => {
  test('reads at once get their own answers, around a blob that is too large', async () => {
    const files = { 'a.txt': numbered(30_000), 'b.txt': numbered(200_000), 'c.txt': '', 'd.txt': 'd' };
    const { after } = await changeOf(Scratch.repository(files), { kind: 'revisions', range: 'HEAD' });
    const texts = (await Promise.all(Object.keys(files).map((path) => after.read(path)))).map(shown);
    expect(texts).toEqual([files['a.txt'], 'too-large: is larger than 1 MB', '', 'd']);
  });

  test('a partial clone is not made to fetch, and its other files still read', async () => {
    const origin = Scratch.repository({ 'gone.ts': 'old\n', 'kept.ts': 'kept\n' });
    origin.remove('gone.ts').commit();
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = Scratch.folder();
    clone.git('clone', '--filter=blob:none', `file://${origin.root}`, '.');
    const { before } = await changeOf(clone, { kind: 'revisions', range: 'HEAD' });
    const texts = (await Promise.all([before.read('gone.ts'), before.read('kept.ts')])).map(shown);
    expect(texts).toEqual(['unreadable: cannot be read from this clone', 'kept\n']);
  });

  test('a process that never disposes still gets its answer and ends', () => {
    const script = `
      import { Blobs } from ${JSON.stringify(new URL('../../git/dist/blobs.js', import.meta.url))};
      const blobs = new Blobs({ root: process.argv[1] }, console);
      for (const _ of [1, 2]) process.stdout.write(await blobs.read('HEAD:a.ts', 10));`;
    const args = ['--input-type=module', '-e', script, Scratch.repository({ 'a.ts': 'a' }).root];
    expect(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 })).toBe('aa');
  });

  test('disposal answers the reads that are under way, and starts nothing after', async () => {
    const { workspace } = open(Scratch.repository({ 'a.ts': 'a' }));
    const { after } = await workspace.change({ kind: 'revisions', range: 'HEAD' });
    const [pending] = await Promise.all([after.read('a.ts'), workspace.dispose()]);
    expect(pending.path).toBe('a.ts');
    expect(await after.read('a.ts')).toMatchObject({ skipped: 'unreadable' });
  });
});

describe('the stat cache', () => {
  const stats = { size: 3, mtimeMs: 1000, ctimeMs: 1000 };
  const cacheIn = (workspaceCache, notes = []) => new StatCache({ workspaceCache }, { debug: (n) => notes.push(n) });
  const saved = (folder, notes?) => {
    const cache = cacheIn(folder, notes);
    cache.set('a.ts', stats, 'abc', 10_000);
    cache.save(new Map([['a.ts', 'abc']]));
    return join(folder, 'stat-cache');
  };

  test('lasts, for its owner alone, until size or a time changes', () => {
    const folder = join(scratchFolder(), 'new');
    expect([statSync(saved(folder)).mode & 0o777, statSync(folder).mode & 0o777]).toEqual([0o600, 0o700]);
    const variants = [{}, { size: 4 }, { mtimeMs: 1001 }, { ctimeMs: 1001 }];
    const answers = variants.map((change) => cacheIn(folder).get('a.ts', { ...stats, ...change }));
    expect(answers).toEqual(['abc', undefined, undefined, undefined]);
  });

  test('does not trust a file that was written just before it was read', () => {
    const cache = cacheIn(scratchFolder());
    cache.set('a.ts', stats, 'abc', 1500);
    expect(cache.get('a.ts', stats)).toBeUndefined();
  });

  test.each([(text) => text.replace('"abc"', '"abd"'), (text) => text.slice(0, -3), () => ''])(
    'is dropped when damaged (%#)',
    (damage) => {
      const folder = scratchFolder();
      const file = saved(folder);
      writeFileSync(file, damage(readFileSync(file, 'utf8')));
      expect(cacheIn(folder).get('a.ts', stats)).toBeUndefined();
    },
  );

  test('only notes a folder that it cannot write', () => {
    const notes = [];
    saved(Scratch.folder({ file: '' }).path('file/cache'), notes);
    expect(notes.at(-1)).toMatch('stat-cache was not saved');
  });
});
