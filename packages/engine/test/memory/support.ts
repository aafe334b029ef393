import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch, SHOP, scratchFolder } from '@germane/test-kit';
import { open } from '../support.js';

export * from '../support.js';

/** An engine whose stored data a test can look at. */
export async function workspace(files = SHOP, { env = {}, ...options } = {}) {
  const [scratch, home] = [Scratch.repository(files), scratchFolder()];
  const reopen = (more = options) => open(scratch, { env: { GERMANE_HOME: home, ...env }, ...more });
  const stored = () =>
    readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name));
  return {
    scratch,
    reopen,
    engine: await reopen(),
    database: () => stored().find((path) => path.endsWith('memory.db')),
    filesHolding: (text) => stored().filter((path) => readFileSync(path).includes(text)),
  };
}

export const statusOf = ({ sources }, id) => sources.find((source) => source.id === id)?.status;

export const numbered = (count, line) => Array.from({ length: count }, (_, i) => `${line(i + 1)}\n`).join('');
