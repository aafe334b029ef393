import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Scratch } from '@germane/test-kit';

const copy = Scratch.folder();
for (const part of ['bin', 'dist'])
  cpSync(new URL(`../${part}`, import.meta.url), copy.path(part), { recursive: true });
const help = () => execFileSync(process.execPath, [copy.path('bin/germane.js'), '--help'], { encoding: 'utf8' });
const change = (name, how) => writeFileSync(copy.path('dist', name), how(readFileSync(copy.path('dist', name))));

test('bytecode that is stale or damaged is passed over', () => {
  const stored = readdirSync(copy.path('dist')).filter((name) => name.endsWith('.bytecode'));
  expect(stored.length).toBeGreaterThan(0);
  change('start.cjs', (bytes) => `${bytes}`.replace('the right code', 'the tight code'));
  expect(help()).toContain('the tight code');
  for (const name of stored) change(name, (bytes) => bytes.fill(0, bytes.length >> 2, bytes.length >> 1));
  expect(help()).toContain('the tight code');
});
