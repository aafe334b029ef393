import { createHash } from 'node:crypto';
import { chmodSync, existsSync, renameSync, utimesSync } from 'node:fs';
import { Scratch, SHOP } from '@germane/test-kit';
import { failure, open, textOf } from './support.js';

const pathsFor = async (engine, query) => (await engine.search({ query })).results.map(({ path }) => path).sort();

describe('a sparse checkout', () => {
  const sparse = (...options) => {
    const repo = Scratch.repository({
      'in/tax.ts': 'export function vat() {}\n',
      'out/cart.ts': 'import { vat } from "../in/tax";\nexport const total = vat();\n',
      'out/deep/till.ts': '',
    });
    repo.git('sparse-checkout', 'set', ...options);
    return repo;
  };

  test.each([[['--cone', 'in']], [['--cone', '--sparse-index', 'in']], [['--no-cone', '/in/']]])(
    'is named by every answer, until it ends: %j',
    async (options) => {
      const repo = sparse(...options).write({ 'in/tax.ts': 'export function vat() { return 1; }\n' });
      const engine = await open(repo, { resident: true });
      const notice = expect.stringContaining('lacks 2 tracked files, so nothing in out/ was looked at');
      const definition = () => engine.symbol({ query: 'definition', name: 'vat', lsp: false });
      for (const answer of [
        await engine.search({ query: 'vat' }),
        await engine.outline({}),
        await engine.ask({ question: 'Who calls vat?' }),
        await engine.edit({ target: 'in/tax.ts:1', instruction: 'round it' }),
        await engine.review({}),
        await engine.rename({ name: 'vat', to: 'tax', lsp: false }),
        await definition(),
      ]) {
        expect(answer.warnings).toContainEqual(notice);
        expect(answer.complete).not.toBe(true);
      }
      await expect(engine.symbol({ query: 'definition', name: 'total' })).rejects.toMatchObject({ message: notice });
      await expect(engine.outline({ path: 'out/cart.ts' })).rejects.toMatchObject({
        message: 'out/cart.ts is outside the sparse checkout.',
      });
      repo.git('sparse-checkout', 'disable');
      expect((await definition()).warnings).not.toContainEqual(notice);
    },
  );

  test.each([
    ['adds', 'out/cart.ts\n<<<<<<< SEARCH\n=======\nnew\n>>>>>>> REPLACE\n'],
    ['edits', 'out/cart.ts\n<<<<<<< SEARCH\nexport const total = vat();\n=======\nnew\n>>>>>>> REPLACE\n'],
    ['deletes', '*** Begin Patch\n*** Delete File: out/cart.ts\n*** End Patch\n'],
    ['renames a file to', 'diff --git a/in/tax.ts b/out/cart.ts\nrename from in/tax.ts\nrename to out/cart.ts\n'],
  ])('refuses a reply that %s a file outside it', async (_, reply) => {
    const repo = sparse('in');
    const engine = await open(repo);
    const refusal = failure('edit-refused', 'out/cart.ts is outside the sparse checkout');
    await expect(engine.apply({ reply })).rejects.toMatchObject(refusal);
    await expect(engine.propose({ reply })).rejects.toMatchObject(refusal);
    expect(existsSync(repo.path('out'))).toBe(false);
  });
});

describe('a file behind a clean filter', () => {
  const DATA = 'id,name\n1,ada\n';
  const notebook = (source, outputs) => JSON.stringify({ cells: [{ cell_type: 'code', source, outputs }] });
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash('sha256').update(DATA).digest('hex')}\nsize ${DATA.length}\n`;

  /** Commits the file through a filter that turns it into `stored`, lets `change` work, and reviews the work tree. */
  async function reviewed(path, text, stored, change) {
    const outside = Scratch.folder({ stored });
    const repo = Scratch.repository();
    repo.git('config', 'filter.x.clean', `cat >/dev/null; touch ${outside.path('ran')}; cat ${outside.path('stored')}`);
    utimesSync(repo.write({ [path]: text }).path(path), 1, 1);
    repo.commit({ '.gitattributes': `${path} filter=x\n`, 'a.py': '1\n' });
    change(repo.write({ [path]: text, 'a.py': '2\n' }), outside);
    outside.write({ ran: '' }).remove('ran');
    const pack = await (await open(repo)).review({});
    expect(existsSync(outside.path('ran'))).toBe(false);
    const diff = textOf(pack).split(`### ${path} (modified`)[1]?.split('\n#')[0];
    return {
      diff,
      isInDoubt: pack.warnings.some((warning) => warning.includes(path) && warning.startsWith('Left out')),
    };
  }
  const write = (path, text) => (repo) => repo.write({ [path]: text });
  const LISTED = { diff: expect.stringMatching(/^[^+]*x filter, which Germane does not run[^+]*$/), isInDoubt: false };

  test.each([
    ['touched, under Git LFS', pointer, () => undefined, { isInDoubt: false }],
    ['edited to the same size, under Git LFS', pointer, write('d.csv', DATA.replace('ada', 'bob')), LISTED],
    ['touched', 'cipher\n', () => undefined, { isInDoubt: true }],
    ['grown', 'cipher\n', write('d.csv', `${DATA}2,bob\n`), LISTED],
    ['made executable', 'cipher\n', (repo) => chmodSync(repo.path('d.csv'), 0o755), LISTED],
    ['staged', 'cipher\n', (repo, outside) => outside.write({ stored: 'other\n' }) && repo.git('add', '-A'), LISTED],
  ])('is a change only where git sees one, and has no hunks: %s', async (_, stored, change, expected) => {
    expect(await reviewed('d.csv', DATA, stored, change)).toEqual(expected);
  });

  test('a notebook whose outputs are stripped is compared by its cells', async () => {
    const after = (source) =>
      reviewed('n.ipynb', notebook('x = 1', [1]), notebook('x = 1', []), write('n.ipynb', notebook(source, [22])));
    expect(await after('x = 1')).toEqual({ isInDoubt: false });
    expect((await after('x = 2')).diff).toBeDefined();
  });
});

test('a folder that is cloned again under a resident engine has its new commits read', async () => {
  const [origin, parent] = [Scratch.repository(SHOP), Scratch.folder()];
  parent.git('clone', '-q', origin.root, 'clone');
  const engine = await open({ root: parent.path('clone') }, { resident: true });
  const lastCommit = async () => textOf(await engine.review({ change: { kind: 'revisions', range: 'HEAD' } }));
  await lastCommit();
  origin.commit({ 'a.ts': 'refund();\n', 'b.ts': 'rebate();\n' });
  parent.remove('clone').git('clone', '-q', origin.root, 'clone');
  expect(await lastCommit()).toMatch(/refund\(\).*rebate\(\)/s);
  expect(await pathsFor(engine, 'refund')).toEqual(['a.ts']);
});

test('in a folder of repositories, the rules of each hold, and so do those above it', async () => {
  const parent = Scratch.folder({ '.gitignore': '*.csv\n', 'loose.py': 'zebra\n', 'group/.keep': '' });
  const repo = Scratch.repository({ 'build/kept.py': 'zebra\n', 'data.csv': 'zebra\n' }).write({
    '.gitignore': 'build\n',
    '.git/info/exclude': 'local.py\n',
    '.git/more': 'mine.py\n',
    ...Object.fromEntries(['a.py', 'local.py', 'mine.py', 'build/out.py'].map((path) => [path, 'zebra\n'])),
  });
  repo.git('config', 'core.excludesFile', '.git/more');
  renameSync(repo.root, parent.path('group/r'));
  const engine = await open(parent, { resident: true });
  expect(await pathsFor(engine, 'zebra')).toEqual(['group/r/a.py', 'group/r/build/kept.py', 'loose.py']);
  await expect(engine.outline({ path: 'group/r/local.py' })).rejects.toMatchObject({
    message: 'group/r/local.py is ignored by group/r/.git/info/exclude (line 1: local.py).',
  });
  parent.write({ 'group/r/.git/info/exclude': 'a.py\n' });
  expect(await pathsFor(engine, 'zebra')).toEqual(['group/r/build/kept.py', 'group/r/local.py', 'loose.py']);
});
