import { mkdirSync, symlinkSync } from 'node:fs';
import { Scratch } from '@germane/test-kit';
import fc from 'fast-check';
import { open, pathsOf, shown, treeOf, withEnvironment } from './support.js';

const IGNORES = {
  '.gitignore': '*.log\n!keep.log\nout/\n',
  '.dockerignore': '*\n',
  'a.log': '',
  'keep.log': '',
  'out/x.js': '',
  'src/.gitignore': '/local.ts\n!out/\n',
  'src/local.ts': '',
  'src/deep/local.ts': '',
  'src/out/y.js': '',
  'node_modules/p/index.js': '',
};
const KEPT = ['.dockerignore', '.gitignore', 'keep.log', 'src/.gitignore', 'src/deep/local.ts', 'src/out/y.js'];

describe("git's rules", () => {
  test('hold with a commit', async () => expect(await pathsOf(Scratch.repository(IGNORES))).toEqual(KEPT));
  test('hold without a repository', async () => expect(await pathsOf(Scratch.folder(IGNORES))).toEqual(KEPT));

  test('hold before the first commit', async () => {
    const tree = await treeOf(Scratch.repository().write(IGNORES));
    expect([tree.commit, [...tree.files.keys()]]).toEqual([undefined, KEPT]);
  });

  test('hold where git is not installed', async () => {
    const { workspace } = open(Scratch.repository(IGNORES).write({ '.git/info/exclude': 'mine', mine: '' }));
    await withEnvironment({ PATH: Scratch.folder().root }, async () => {
      expect([...(await workspace.workTree()).files.keys()]).toEqual(KEPT);
      expect((await workspace.explain('a.log')).reason).toBe('is ignored by .gitignore (line 1: *.log)');
      expect(await workspace.gitVersion()).toBeUndefined();
      await expect(workspace.change({ kind: 'staged' })).rejects.toMatchObject({ message: 'Git is not installed.' });
    });
    expect(await workspace.gitVersion()).toMatch(/^\d+\.\d+/);
  });

  test('keep a tracked file in a folder that is ignored', async () => {
    const repo = Scratch.repository({ 'build/tool.ts': '' }).write({ '.gitignore': 'build', 'build/out.js': '' });
    expect(await pathsOf(repo)).toEqual(['.gitignore', 'build/tool.ts']);
    expect(await open(repo).workspace.explain('build/tool.ts')).toBeUndefined();
  });

  test('.germaneignore means what .gitignore would', async () => {
    const folders = ['', 'a/', 'a/[id]/', '(b) c/'];
    const files = folders.flatMap((folder) => ['x.ts', 'y.md', 'out/x.ts'].map((name) => folder + name));
    const empty = Object.fromEntries(files.map((path) => [path, '']));
    const repo = Scratch.repository().write(empty);
    const patterns = ['*.ts', '/x.ts', 'out/', 'out', 'out/*', '**/out/x.ts', 'a/**', '*', '*/', 'y.m?', '# x.ts'];
    const rule = fc.tuple(fc.constantFrom('', '!'), fc.constantFrom(...patterns)).map((parts) => parts.join(''));
    const ruleFiles = fc.array(fc.array(rule, { maxLength: 3 }), { minLength: 4, maxLength: 4 });
    const property = fc.asyncProperty(ruleFiles, async (rules) => {
      const named = (name) => Object.fromEntries(folders.map((folder, i) => [folder + name, rules[i].join('\n')]));
      const byGit = repo.write(named('.gitignore')).git('ls-files', '-z', '-o', '--exclude-standard').split('\0');
      const ours = (await treeOf(Scratch.folder({ ...empty, ...named('.germaneignore') }))).files;
      expect(files.filter((path) => ours.has(path))).toEqual(files.filter((path) => byGit.includes(path)));
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });
});

describe('the reason why a file does not count', () => {
  const repo = Scratch.repository({
    '.gitignore': 'dist/\n',
    'src/.gitignore': '# notes\n*.tmp\n',
    'src/.germaneignore': '\uFEFFprivate/\r\n',
    'src/private/a.ts': '',
    'node_modules/p/a.js': '',
    'logo.png': '',
    'yarn.lock': '',
    'app.js.map': '',
    'app.min.js': '',
    'bundle.js': `/*! licence */\n${'a();'.repeat(5000)}\n//# sourceMappingURL=x\n`,
    'data.bin': Uint8Array.of(1, 0, 0, 0, 2),
    'big.txt': 'line\n'.repeat(250_000),
  }).write({ 'dist/a.js': '', 'src/a.tmp': '' });

  test.each([
    ['dist/a.js', 'ignored: is ignored by .gitignore (line 1: dist/)'],
    ['src/a.tmp', 'ignored: is ignored by src/.gitignore (line 2: *.tmp)'],
    ['src/private/a.ts', 'ignored: is ignored by src/.germaneignore (line 1: private/)'],
    ['node_modules/p/a.js', 'ignored: lies in node_modules'],
    ['.git/config', 'ignored: belongs to git itself'],
    ['../a.ts', 'ignored: lies outside the workspace'],
    ['logo.png', 'binary: is binary'],
    ['data.bin', 'binary: is binary'],
    ['yarn.lock', 'generated: is a lock file'],
    ['app.js.map', 'generated: is a source map'],
    ['app.min.js', 'generated: is minified or generated'],
    ['bundle.js', 'generated: is minified or generated'],
    ['big.txt', 'too-large: is larger than 1 MB'],
    ['src', 'unreadable: is a folder'],
    ['absent.ts', 'missing: does not exist'],
    [':(glob)*', 'missing: does not exist'],
  ])('%s', async (path, reason) => {
    const { workspace } = open(repo);
    expect(shown(await (await workspace.workTree()).read(path))).toBe(reason);
    expect(shown(await workspace.explain(path))).toBe(reason);
  });
});

test.each([
  ...['.env', 'api/.env.local', 'prod.env', 'secrets.json', 'tls.key', 'a/CERT.PEM', 'id_rsa', 'tls.key.bak'],
  ...['.bash_history', 'a/.psql_history', '.histfile', '.vault-token', '.cargo/credentials', 'db/password.txt'],
])('%s is withheld, even by name or as a buffer', async (path) => {
  const repo = Scratch.repository({ [path]: 'A=1\n' });
  const { workspace } = open(repo);
  const tree = await workspace.workTree({ buffers: new Map([[path, 'A=2\n']]) });
  const withheld = { path, skipped: 'secret', reason: 'may hold secrets' };
  expect([tree.files.size, tree.skipped]).toEqual([0, [withheld]]);
  expect(await workspace.readNamed(repo.path(path))).toEqual(withheld);
});

test('names that only resemble those of secret files count', async () => {
  const paths = [
    '.env.example',
    '.env.local.sample',
    'HISTORY',
    'bin/reset-password',
    'env.ts',
    'id_rsa.pub',
    'monkey',
    'secrets.ts',
    'tokens.json',
  ];
  expect(await pathsOf(Scratch.folder(Object.fromEntries(paths.map((path) => [path, '']))))).toEqual(paths);
});

test('a path is literal, whatever it holds', async () => {
  const paths = ['-rf', 'app/(site)/[id]/page.tsx', 'line\nbreak.ts', 'é x.ts'];
  const tree = await treeOf(Scratch.repository(Object.fromEntries(paths.map((path) => [path, path]))));
  expect(await Promise.all(paths.map(async (path) => shown(await tree.read(path))))).toEqual(paths);
});

describe('links', () => {
  test.each(['repository', 'folder'])('are noted and never followed in a %s', async (kind) => {
    const outside = Scratch.folder({ 'a.ts': 'outside' });
    const scratch = Scratch[kind]({ 'a.ts': '' });
    const links = {
      alias: 'a.ts',
      dangling: 'nowhere',
      file: outside.path('a.ts'),
      folder: outside.root,
      loop: 'loop',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, scratch.path(name));
    const tree = await treeOf(scratch);
    expect([...tree.files.keys()]).toEqual(['a.ts']);
    expect(tree.skipped.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
      'alias is a symbolic link to a.ts',
      'dangling is a symbolic link that leads nowhere',
      'file is a symbolic link that leaves the workspace',
      'folder is a symbolic link that leaves the workspace',
      'loop is a symbolic link that leads nowhere',
    ]);
  });

  test('a tracked folder that became a link is not entered', async () => {
    const repo = Scratch.repository({ 'lib/a.ts': 'inside' }).remove('lib');
    symlinkSync(Scratch.folder({ 'a.ts': 'outside' }).root, repo.path('lib'));
    expect(shown(await (await treeOf(repo)).read('lib/a.ts'))).toBe('link: lies behind the symbolic link lib');
  });

  test('a .germaneignore may be a link within the root', async () => {
    const folder = Scratch.folder({ rules: 'a.ts', 'a.ts': '' });
    symlinkSync('rules', folder.path('.germaneignore'));
    expect(await pathsOf(folder)).toEqual(['rules']);
  });

  test('a .germaneignore that cannot be read shuts its folder', async () => {
    const folder = Scratch.folder({ 'a.ts': '', 'lib/b.ts': '' });
    mkdirSync(folder.path('lib/.germaneignore'));
    const { files, skipped } = await treeOf(folder);
    expect([...files.keys()]).toEqual(['a.ts']);
    expect(skipped[0].reason).toBe('is held back because lib/.germaneignore is a folder');
  });
});

describe('kinds of checkout', () => {
  const withSubmodule = () => {
    const repo = Scratch.repository({ 'a.ts': '' });
    const library = Scratch.repository({ 'lib.ts': '', '.gitignore': '*.o2' });
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, 'vendor');
    repo.commit();
    return repo;
  };

  test("a submodule's files count, by its own rules", async () => {
    const repo = withSubmodule().write({ 'vendor/new.ts': '', 'vendor/x.o2': '' });
    expect(await pathsOf(repo)).toEqual(['.gitmodules', 'a.ts', 'vendor/.gitignore', 'vendor/lib.ts', 'vendor/new.ts']);
    const { workspace } = open(repo);
    expect(await workspace.explain('vendor/lib.ts')).toBeUndefined();
    expect((await workspace.explain('vendor/x.o2')).reason).toBe('is ignored by vendor/.gitignore (line 1: *.o2)');
    const { files } = await workspace.change({ kind: 'revisions', range: 'HEAD' });
    expect(files[1]).toMatchObject({ path: 'vendor', change: 'added', withheld: 'is a submodule' });
  });

  test('a submodule that is not checked out is noted', async () => {
    const repo = withSubmodule();
    repo.git('submodule', 'deinit', 'vendor');
    expect((await treeOf(repo)).skipped).toMatchObject([{ reason: 'is a submodule that is not checked out' }]);
  });

  test('a work tree inside its parent is a workspace of its own', async () => {
    const repo = Scratch.repository({ 'a.ts': '' });
    repo.git('worktree', 'add', 'trees/side');
    repo.write({ 'trees/side/b.ts': '' });
    expect(await pathsOf(repo)).toEqual(['a.ts']);
    expect(await pathsOf({ root: repo.path('trees/side') })).toEqual(['a.ts', 'b.ts']);
    expect(shown(await (await treeOf(repo)).read('trees/side/a.ts'))).toMatch('lies in trees/side, another repository');
  });

  test('a sparse checkout has the files on disk, and the others are not deleted', async () => {
    const repo = Scratch.repository({ 'in/a.ts': '', 'out/b.ts': '' });
    repo.git('sparse-checkout', 'set', '--cone', '--sparse-index', 'in');
    const { files, after } = await open(repo.write({ 'in/a.ts': 'new\n' })).workspace.change({ kind: 'uncommitted' });
    expect([files.map(({ path }) => path), [...after.files.keys()]]).toEqual([['in/a.ts'], ['in/a.ts']]);
  });

  test("variables from another repository's hook have no effect", async () => {
    const [repo, other] = [Scratch.repository({ 'a.ts': '' }), Scratch.repository({ 'b.ts': '' })];
    const head = repo.git('rev-parse', 'HEAD').trim();
    const variables = { GIT_DIR: other.path('.git'), GIT_INDEX_FILE: other.path('.git/index') };
    expect((await withEnvironment(variables, () => treeOf(repo))).commit).toBe(head);
  });
});
