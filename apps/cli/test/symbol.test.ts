import { readFileSync } from 'node:fs';
import { eventually, faultyServer, isRunning, Scratch } from '@germane/test-kit';
import { SHOP, stuckServer, user } from './support.js';

const shop = Scratch.repository(SHOP);
const { run, json } = user(shop);

test('symbol prints the code, with the hit marked', async () => {
  expect(await run('symbol', 'callers', 'vat')).toEqual({
    status: 0,
    stdout: 'cart.ts:2  constant due  confirmed\n>    2  export const due = vat(40);\n',
    stderr: '1 result for the callers of vat (tax.ts:1).\n',
  });
});

test('--no-lsp answers from the index', async () => {
  expect(await json('symbol', 'definition', 'vat', '--no-lsp')).toMatchObject({
    results: [{ path: 'tax.ts', confidence: 'likely' }],
    complete: false,
  });
});

test('the diff of a rename is one that git applies', async () => {
  const scratch = Scratch.repository(SHOP);
  const { stdout } = await user(scratch).run('symbol', 'rename', 'vat', '--to', 'levy');
  scratch.git('apply', Scratch.folder({ patch: stdout }).path('patch'));
  expect(readFileSync(scratch.path('cart.ts'), 'utf8')).toContain('levy(40)');
});

test.each([
  [['definition', 'vta'], 1, 'Did you mean vat?'],
  [['usages', 'vat'], 2, 'references'],
  [['rename', 'vat'], 2, '--to'],
  [['callers', 'vat', '--apply'], 2, 'belong to rename'],
])('symbol %j exits with %i', async (args, status, words) => {
  expect(await run('symbol', ...args)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test("edit --intent fix carries the compiler's message", async () => {
  const scratch = Scratch.repository({ 'a.ts': "export const a: number = 'one';\n" });
  const { stdout } = await user(scratch).run('edit', 'a.ts:1', 'fix', '--intent', 'fix');
  expect(stdout).toContain("Type 'string' is not assignable to type 'number'.");
});

test('consent is kept outside the workspace, and doctor shows its effect', async () => {
  const scratch = Scratch.repository({ 'lib.rs': 'fn a() {}\n' });
  const { json } = user(scratch, { settings: { 'servers.rust-analyzer': faultyServer('none') } });
  const check = async () => (await json('doctor')).checks.find(({ id }) => id === 'rust-analyzer');
  expect(await check()).toMatchObject({ status: 'missing', remedy: expect.stringContaining('germane trust') });
  await json('trust');
  expect(await check()).toMatchObject({ status: 'ok' });
  expect(scratch.git('status', '--porcelain', '--ignored')).toBe('');
  await json('trust', '--revoke');
  expect(await check()).toMatchObject({ status: 'missing' });
});

test.each(['SIGINT', 'SIGKILL'])('a stuck server and its child do not outlive %s', async (signal) => {
  const { settings, ids } = stuckServer('is-deaf');
  const child = user(shop, { settings }).start('symbol', 'callers', 'vat');
  const tree = [child.pid, ...(await ids())];
  expect(tree.map(isRunning)).toEqual([true, true, true]);
  child.kill(signal);
  await eventually(() => !tree.some(isRunning));
});
