import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Engine } from '@germane/engine';
import { Scratch } from '@germane/test-kit';
import { answerHook } from '../src/agents/turn.js';
import { user } from './support.js';

const SHOP = {
  'tax.ts': 'export function vat(net: number) {\n  return net * 0.2;\n}\n',
  'fee.ts': 'export function fee(net: number) {\n  return net * 0.1;\n}\n',
  'cart.ts':
    "import { vat } from './tax';\nimport { fee } from './fee';\nexport const due = vat(40);\nexport const extra = fee(40);\n",
};
const withParameter = (path, more = 'rate: number') => ({ [path]: SHOP[path].replace('number', `number, ${more}`) });
const REASON =
  "germane check: this turn's changes break 1 place.\ncart.ts:3: vat now needs 2 arguments; this call gives 1";

function agentIn(client = 'claude', event = (root) => ({ session_id: 'one', cwd: root })) {
  const shop = Scratch.repository(SHOP);
  const env = { GERMANE_HOME: Scratch.folder().root, GERMANE_EMBEDDER: 'none' };
  const open = (directory) => Engine.open({ directory, env });
  const hook = (moment, more = {}) =>
    answerHook(client, moment, JSON.stringify({ ...event(shop.root), ...more }), open);
  return { shop, hook, open };
}

test('only what the turn broke is handed back, and once', async () => {
  const { shop, hook } = agentIn();
  shop.write(withParameter('fee.ts'));
  expect(await hook('start')).toBeUndefined();
  shop.write({ 'cart.ts': `\n${SHOP['cart.ts']}` });
  expect(await hook('end')).toBeUndefined();
  shop.write(withParameter('tax.ts'));
  expect(await hook('end', { stop_hook_active: true })).toBeUndefined();
  expect(await hook('end')).toEqual({ decision: 'block', reason: REASON.replace(':3', ':4') });
  expect(await hook('end')).toBeUndefined();
});

test('no change is silent, and so is one that only needs a check', async () => {
  const { shop, hook } = agentIn();
  expect(await hook('end')).toBeUndefined();
  shop.write(withParameter('tax.ts', 'rate = 0.2'));
  expect(await hook('end')).toBeUndefined();
});

test('work that the agent committed still counts', async () => {
  const { shop, hook } = agentIn('cursor', (root) => ({ conversation_id: 'one', workspace_roots: [root] }));
  await hook('start');
  shop.commit(withParameter('tax.ts'));
  expect(await hook('end', { status: 'aborted' })).toBeUndefined();
  expect(await hook('end', { status: 'completed', loop_count: 0 })).toEqual({ followup_message: REASON });
});

test('work whose start could not be checked is blamed for nothing', async () => {
  const { shop, open } = agentIn();
  const engine = await open(shop.write(withParameter('tax.ts')).root);
  const late = new AbortController();
  const begun = engine.newBreaks.begin('one', { signal: late.signal });
  late.abort();
  await expect(begun).rejects.toThrow();
  expect(await engine.newBreaks.take('one')).toEqual([]);
  expect(await engine.newBreaks.take('never begun')).toHaveLength(1);
  await engine.dispose();
});

test('the command that setup writes works in a shell, and bad input does not block the agent', async () => {
  const shop = Scratch.repository(SHOP);
  const { run, pipe, env } = user(shop, { env: { HOME: Scratch.folder().root } });
  expect(await run('setup', 'gemini', '--hook')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Added the hook to .gemini/settings.json'),
  });
  const { command } = JSON.parse(readFileSync(shop.path('.gemini/settings.json'), 'utf8')).hooks.AfterAgent[0].hooks[0];
  shop.write(withParameter('tax.ts'));
  const input = JSON.stringify({ session_id: 'one', cwd: shop.root });
  const { stdout } = spawnSync(command, { shell: true, input, env, cwd: dirname(shop.root), encoding: 'utf8' });
  expect(JSON.parse(stdout)).toEqual({ decision: 'deny', reason: REASON });
  for (const bad of ['{', 'null'])
    expect(await pipe(bad, 'hook', 'gemini', 'end')).toEqual({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('The turn was not checked. Stdin does not hold the JSON object'),
    });
});
