import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@germane/test-kit';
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
