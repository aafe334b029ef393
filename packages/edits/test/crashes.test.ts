import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { recover } from '../src/index.js';
import { edit, workspace } from './support.js';

const WRITER = fileURLToPath(new URL('fixtures/writer.js', import.meta.url));
const KILLS = Number(process.env.GERMANE_KILLS ?? 10);
const range = (length) => Array.from({ length }, (_, i) => i);

const EDITED = range(12).map((i) => `src/${i % 3}/file${i}.ts`);
const START = {
  ...Object.fromEntries(EDITED.map((path) => [path, `old\n${`// ${path}\n`.repeat(2000)}`])),
  'gone.ts': 'gone\n',
  'from.ts': 'moved\n',
};
const REPLY = [
  ...EDITED.map((path) => edit(path, 'old', 'new')),
  edit('made/deep/new.ts', '', 'made'),
  '--- a/gone.ts\n+++ /dev/null\n@@ -1 +0,0 @@\n-gone\n',
  'diff --git a/from.ts b/else/to.ts\nrename from from.ts\nrename to else/to.ts\n',
].join('');
const APPLIED = {
  ...Object.fromEntries(EDITED.map((path) => [path, START[path].replace('old', 'new')])),
  'made/deep/new.ts': 'made\n',
  'else/to.ts': 'moved\n',
};

/** Kills a process that applies and undoes without end, `delay` ms after its first apply. */
async function killAfter(folders, delay) {
  const child = spawn(process.execPath, [WRITER, JSON.stringify({ folders, reply: REPLY })], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  await setTimeout(delay);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
}

test(
  `after each of ${KILLS} kills no file is half written, and recovery leaves all of the change or none`,
  async () => {
    let interrupted = 0;
    const moments = fc.sample(fc.tuple(fc.noBias(fc.integer({ min: 0, max: 150 })), fc.boolean()), {
      seed: 7,
      numRuns: KILLS,
    });
    for (const [delay, userEdits] of moments) {
      const { scratch, folders, undo, tree } = workspace(START);
      await killAfter(folders, delay);
      const files = Object.entries(tree()).filter(([path]) => !/\/$|\.germane-/.test(path));
      expect(files.filter(([path, text]) => text !== START[path] && text !== APPLIED[path])).toEqual([]);

      const mine = userEdits ? { [EDITED[0]]: 'typed after the crash\n' } : {};
      scratch.write(mine);
      interrupted += Math.min(1, recover(folders).length);
      const journal = readdirSync(join(folders.workspaceData, 'undo')).sort();
      const isApplied = journal.includes('1.json');
      expect(journal).toEqual([...(isApplied ? ['1.json'] : []), 'format', 'lock']);
      expect(tree()).toEqual({ ...(isApplied ? APPLIED : START), ...mine });
      if (isApplied && !userEdits) {
        await undo();
        expect(tree()).toEqual(START);
      }
    }
    if (process.env.GERMANE_KILLS) process.stderr.write(`${interrupted} of ${KILLS} kills interrupted a change\n`);
    expect(interrupted).toBeGreaterThan(0);
  },
  60_000 + KILLS * 5000,
);

test('four processes that apply at once lose no change, and each can be undone', async () => {
  const start = Object.fromEntries(range(4).map((i) => [`${i}.ts`, '0\n']));
  const { folders, undo, tree } = workspace(start);
  await Promise.all(
    Object.keys(start).map((path) => {
      const replies = range(10).map((n) => edit(path, `${n}`, `${n + 1}`));
      return promisify(execFile)(process.execPath, [WRITER, JSON.stringify({ folders, replies })]);
    }),
  );
  expect(Object.values(tree())).toEqual(Array(4).fill('10\n'));
  for (let i = 0; i < 40; i++) await undo();
  expect(tree()).toEqual(start);
});
