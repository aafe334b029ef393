import { execFileSync } from 'node:child_process';
import { Scratch } from '@germane/test-kit';
import { user } from './support.js';

const FILES = `
  --- tax.ts
  export function vat(net: number) {
    return net * 0.2;
  }
  --- cart.ts
  import { vat } from './tax';
  export const due = vat(40);
  export const refund = vat(-40);
  --- tax.test.ts
  import { vat } from './tax';
  test('is a fifth', () => vat(...[5]));
`;
const withSignature = (parameters) => Scratch.repository(FILES).write(FILES.replace('net: number', parameters));
const { run, json } = user(withSignature('net: number, rate: number'));

test('the text names each place with its reason and its code, and then the tests', async () => {
  expect(await run('check', '--limit', '2')).toEqual({
    status: 0,
    stderr: '',
    stdout: `Breaks:
cart.ts:2: vat now needs 2 arguments; this call gives 1
    export const due = vat(40);
cart.ts:3: likewise: export const refund = vat(-40);

Tests:
tax.test.ts: is a fifth
`,
  });
});

test('the limit hides no broken place from the count', async () => {
  expect(await json('check', '--limit', '1')).toMatchObject({ places: [{ line: 2 }], broken: 2, complete: true });
});

test('SARIF has each place with its cause, and --fail-on sets the status', async () => {
  const { status, stdout } = await run('check', '--sarif', '--fail-on', 'breaks');
  const at = (uri, startLine) => [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }];
  expect(status).toBe(1);
  expect(JSON.parse(stdout).runs[0].results[0]).toMatchObject({
    ruleId: 'check/breaks',
    level: 'error',
    locations: at('cart.ts', 2),
    relatedLocations: at('tax.ts', 1),
  });
});

test('SARIF has every place that breaks, unless a limit is given', async () => {
  const calls = { 'many.ts': `import { vat } from './tax';\n${'vat(1);\n'.repeat(15)}` };
  const scratch = Scratch.repository(FILES);
  scratch.commit(calls);
  const { run } = user(scratch.write(FILES.replace('net: number', 'net: number, rate: number')));
  const results = async (...flags) => JSON.parse((await run('check', '--sarif', ...flags)).stdout).runs[0].results;
  expect((await results()).filter(({ level }) => level === 'error')).toHaveLength(17);
  expect(await results('--limit', '3')).toHaveLength(3);
});

test('every call that breaks is counted, however many files hold one', async () => {
  const scratch = Scratch.repository(FILES);
  const caller = "import { vat } from './tax';\nvat(1);\n";
  scratch.commit(Object.fromEntries(Array.from({ length: 420 }, (_, i) => [`till${i}.ts`, caller])));
  scratch.write(FILES.replace('net: number', 'net: number, rate: number'));
  expect(await user(scratch).json('check')).toMatchObject({ broken: 422, complete: true });
});

test("in a linked work tree, a git hook's temporary index is the one that is checked", async () => {
  const [main, linked] = [Scratch.repository(FILES), Scratch.folder()];
  main.git('worktree', 'add', '--detach', linked.root);
  linked.write(FILES.replace('net: number', 'net: number, rate: number'));
  const env = { GIT_INDEX_FILE: `${linked.git('rev-parse', '--absolute-git-dir').trim()}/next-index` };
  execFileSync('git', ['add', '-A'], { cwd: linked.root, env: { ...process.env, ...env } });
  expect(await user(linked, { env }).json('check', '--staged')).toMatchObject({ broken: 2 });
});

test('a place that only needs a check fails --fail-on check alone', async () => {
  const { run } = user(withSignature('net: number, rate = 0.2'));
  const statusOn = async (certainty) => (await run('check', '--fail-on', certainty)).status;
  expect([await statusOn('breaks'), await statusOn('check')]).toEqual([0, 1]);
});

test('finding nothing says what was looked for', async () => {
  const { run } = user(Scratch.repository(FILES).write({ 'notes.txt': 'Hello\n' }));
  const { status, stdout } = await run('check', '--fail-on', 'check');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Nothing found in uncommitted .*Looked for strings/)]);
});

test('a change that could not be read never passes', async () => {
  const patch = '--- a/tax.ts\n+++ b/tax.ts\n@@ -1 +1 @@\n-const other = 1;\n+const other = 2;\n';
  const { status, stderr } = await user(Scratch.repository(FILES)).pipe(
    patch,
    'check',
    '--diff',
    '-',
    '--fail-on',
    'breaks',
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('does not match tax.ts')]);
});

test.each([['nowhere'], ['HEAD', '--staged']])('`check %s` fails as review does', async (...args) => {
  const [check, review] = [await run('check', ...args), await run('review', ...args)];
  expect(check).toEqual(review);
  expect(check.status).toBeGreaterThan(0);
});
