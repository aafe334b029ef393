import { readFileSync } from 'node:fs';
import { filesUnder, Scratch, SHOP, scratchFolder } from '@germane/test-kit';
import { open } from '../support.js';

export * from '../support.js';

/** An engine whose stored data a test can look at. */
export async function workspace(files = SHOP, { env = {}, ...options } = {}) {
  const [scratch, home] = [Scratch.repository(files), scratchFolder()];
  const reopen = (more = options) => open(scratch, { env: { GERMANE_HOME: home, ...env }, ...more });
  return {
    scratch,
    reopen,
    engine: await reopen(),
    database: () => filesUnder(home).find((path) => path.endsWith('memory.db')),
    filesHolding: (text) => filesUnder(home).filter((path) => readFileSync(path).includes(text)),
  };
}

export const statusOf = ({ sources }, id) => sources.find((source) => source.id === id)?.status;

export const numbered = (count, line) => Array.from({ length: count }, (_, i) => `${line(i + 1)}\n`).join('');
