import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder, Scratch, scratchFolder } from '@germane/test-kit';
import { open } from '../support.js';

/** A folder that has the repository `up` and its clone `r`, and a home in which `r` has stored the turn "old". */
async function machine(setUp = 'git clone -q up r') {
  const [top, home] = [scratchFolder(), scratchFolder()];
  const sh = (script) => execFileSync('sh', ['-ec', script], { cwd: top, stdio: 'pipe' });
  const openIn = (name) => open({ root: join(top, name) }, { env: { GERMANE_HOME: home } });
  const turnsIn = async (name, added = undefined) => {
    const engine = await openIn(name);
    if (added) await engine.memory.add({ conversation: 'c', role: 'user', text: added });
    const turns = await engine.memory.list();
    await engine.dispose();
    return turns.map(({ text }) => text).join(' ');
  };
  renameSync(Scratch.repository({ 'a.txt': 'a\n' }).root, join(top, 'up'));
  sh(`mkdir far; ${setUp}`);
  await turnsIn('r', 'old');
  const labelFile = () => filesUnder(join(home, 'data')).find((path) => path.endsWith('workspace'));
  return { sh, openIn, turnsIn, labelFile };
}

const PLAIN = 'mkdir r; touch r/a r/b';
const WORK_TREE = 'git -C up worktree add -q ../r';

// The folders are opened in the order given.
test.each([
  ['a move', 'mv r far/s', { 'far/s': 'old' }],
  ['a copy', 'cp -a r s', { s: '', r: 'old' }],
  ['a copy and a move', 'cp -a r s; mv r t', { s: '', t: 'old' }],
  ['a move to another disk, which copies and deletes', 'cp -a r far/s; rm -rf r', { 'far/s': 'old' }],
  ['a new repository at the path', 'mv r far/s; git init -q r', { r: '', 'far/s': 'old' }],
  ['a new clone beside the old one', 'mv r r.old; git clone -q up r', { r: '', 'r.old': 'old' }],
  ['a new clone in the place of a deleted one', 'rm -rf r; git clone -q up r', { r: 'old' }],
  ['another project on a freed inode', 'rm -rf r; git init -q s; git init -q r', { s: '', r: '' }],
  ['a restored backup', 'cp -r r s; rm -rf r; mv s r', { r: 'old' }],
  ['a restored backup of a plain folder', 'cp -r r s; rm -rf r; mv s r', { r: 'old' }, PLAIN],
  ['another plain folder at the path', 'mv r far/s; mkdir r; touch r/c', { r: '', 'far/s': 'old' }, PLAIN],
  ['the move of a linked work tree', 'git -C up worktree move ../r ../s', { up: '', s: 'old' }, WORK_TREE],
])('data follows its workspace after %s', async (...[, script, expected, setUp]) => {
  const { sh, turnsIn } = await machine(setUp);
  sh(script);
  for (const [name, turns] of Object.entries(expected)) expect([name, await turnsIn(name)]).toEqual([name, turns]);
});

test('two workspaces that swap paths keep their own data', async () => {
  const { sh, turnsIn } = await machine();
  await turnsIn('up', 'other');
  sh('mv r t; mv up r; mv t up');
  expect([await turnsIn('r'), await turnsIn('up')]).toEqual(['other', 'old']);
});

test('data that was set aside is named, and a later clone of its project gets it back', async () => {
  const { sh, openIn, turnsIn } = await machine();
  sh('rm -rf r; git init -q r');
  expect((await (await openIn('r')).stats()).warnings).toEqual([expect.stringMatching(/Another workspace.*kept in/)]);
  await turnsIn('r', 'other');
  sh('rm -rf r; git clone -q up r');
  expect(await turnsIn('r')).toBe('old');
});

test('a workspace that turns up after a new clone has taken over its data gets a copy', async () => {
  const { sh, turnsIn } = await machine();
  sh('mv r far/s; git clone -q up r');
  await turnsIn('r', 'new');
  expect([await turnsIn('far/s', 'own'), await turnsIn('r')]).toEqual(['old new own', 'old new']);
});

test("an engine that outlives a move does not give its data to the path's next workspace", async () => {
  const { sh, openIn, turnsIn } = await machine();
  const engine = await openIn('r');
  sh('mv r s; git init -q r');
  await engine.dispose();
  expect([await turnsIn('r'), await turnsIn('s')]).toEqual(['', 'old']);
});

test.each([
  ['true', 'r'],
  ['mv r far/s', 'far/s'],
  ['cp -r r s; rm -rf r; mv s r', 'r'],
])("data with the first release's label opens after `%s`", async (script, name) => {
  const { sh, turnsIn, labelFile } = await machine();
  writeFileSync(labelFile(), readFileSync(labelFile(), 'utf8').replace(/^\{.*\n/m, ''));
  sh(script);
  expect(await turnsIn(name)).toBe('old');
});

test('an edit that was interrupted before a move is taken back at the first opening after it', async () => {
  const [scratch, home] = [Scratch.folder({ 'a.txt': 'old\n' }), scratchFolder()];
  const engine = await open(scratch, { env: { GERMANE_HOME: home } });
  await engine.apply({ reply: 'a.txt\n<<<<<<< SEARCH\nold\n=======\nnew\n>>>>>>> REPLACE\n' });
  await engine.dispose();
  const entry = filesUnder(home).find((path) => path.endsWith('1.json'));
  renameSync(entry, join(dirname(entry), 'pending.json'));
  const root = join(scratchFolder(), 'moved');
  renameSync(scratch.root, root);

  const { warnings } = await (await open({ root }, { env: { GERMANE_HOME: home } })).stats();
  expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('old\n');
  expect(warnings).toEqual([expect.stringContaining('has been taken back')]);
});
