import { cpSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Scratch, scratchFolder } from '@germane/test-kit';
import { open } from '../support.js';
import { workspace } from './support.js';

test('what is kept follows a workspace that is moved, and not one that is copied', async () => {
  const { engine, scratch, reopen } = await workspace();
  await engine.canvas.add('src/tax.ts');
  await engine.dispose();
  const [copy, moved] = ['copy', 'moved'].map((name) => join(scratchFolder(), name));
  cpSync(scratch.root, copy, { recursive: true });
  renameSync(scratch.root, moved);
  const pinsIn = async (directory) => (await reopen({ directory })).canvas.list();
  expect([await pinsIn(copy), await pinsIn(moved)]).toEqual([[], [{ id: 1, path: 'src/tax.ts' }]]);
});

test('an edit that was interrupted before a move is taken back at the first opening after it', async () => {
  const [scratch, home] = [Scratch.folder({ 'a.txt': 'old\n' }), scratchFolder()];
  const engine = await open(scratch, { env: { GERMANE_HOME: home } });
  await engine.apply({ reply: 'a.txt\n<<<<<<< SEARCH\nold\n=======\nnew\n>>>>>>> REPLACE\n' });
  await engine.dispose();
  const entry = join(
    home,
    readdirSync(home, { recursive: true }).find((name) => name.endsWith('1.json')),
  );
  renameSync(entry, join(dirname(entry), 'pending.json'));
  const root = join(scratchFolder(), 'moved');
  renameSync(scratch.root, root);

  const { warnings } = await (await open({ root }, { env: { GERMANE_HOME: home } })).stats();
  expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('old\n');
  expect(warnings).toEqual([expect.stringContaining('has been taken back')]);
});
