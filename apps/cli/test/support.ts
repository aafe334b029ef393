import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@germane/test-kit';

export const BIN = fileURLToPath(new URL('../bin/germane.js', import.meta.url));
const home = scratchFolder();

/** Starts the built command on keywords alone. The commands of one test file share a home. */
export function start({ root }, args, env = {}) {
  const fullEnv = { ...process.env, GERMANE_HOME: home, GERMANE_EMBEDDER: 'none', ...env };
  return spawn(process.execPath, [BIN, '-C', root, ...args], { env: fullEnv });
}

export async function germane(scratch, args, { input = undefined, env = {} } = {}) {
  const child = start(scratch, args, env);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, status };
}

export async function json(scratch, args, options = {}) {
  const { stdout, status } = await germane(scratch, [...args, '--json'], options);
  expect({ stdout, status }).toMatchObject({ status: 0 });
  return JSON.parse(stdout);
}

export const SHOP = `
  --- tax.ts
  export function vat(net: number): number {
    return net * 0.2;
  }
  --- cart.ts
  import { vat } from './tax';
  export const due = vat(40);
`;
