import { Scratch } from '@germane/test-kit';
import { SHOP, user } from './support.js';

const scratch = Scratch.repository(SHOP);
scratch.commit({
  '.germaneignore': 'plan.ts\n',
  'plan.ts': 'export const plan = 1;\n',
  'empty.diff': '',
  'short.diff': '--- a/tax.ts\n+++ b/tax.ts\n@@ -1,3 +1,3 @@\n-a\n',
});
const { run } = user(scratch);

test.each([
  ['edit tax.ts tax.ts:2 round it', 2, /tax\.ts:2 looks like a second target.* --also tax\.ts:2/],
  ['edit taxx.ts why', 1, /taxx\.ts.* Did you mean tax\.ts\?/],
  ['edit tax.ts:2-9 why', 1, /has 3 lines.* Choose lines from 1 to 3/],
  ['edit plan.ts why', 1, /\.germaneignore.* Remove the rule/],
  ['review nowhere', 1, /nowhere/],
  ['review', 1, /no uncommitted/i],
  ['review --diff empty.diff', 1, /empty/],
  ['review --diff short.diff', 1, /hunk/],
  ['review --diff absent.diff', 1, /absent\.diff does not exist/],
  ['ask why --budget 20', 1, /too small.* at least \d+/],
  ['-C absent ask why', 1, /absent/],
  ['ask why --budget lots', 2, /--budget.*whole number/],
  ['ask why --policy best', 2, /value, waterfall, shares/],
  ['ask why --without histroy', 2, /Did you mean history\?/],
  ['review HEAD --staged', 2, /Give only one/],
  ['edit tax.ts', 2, /instruction/],
  ['serach vat', 2, /Did you mean search\?/],
])('`%s` exits with %i and one line', async (line, status, words) => {
  const result = await run(...line.split(' '));
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^error: .+\n$/) });
  expect(result.stderr).toMatch(words);
});

test('a wrong setting is named, with its file and what it should be', async () => {
  const folder = Scratch.folder({ '.germane.json': '{ "context.maxTokens": -1 }' });
  expect(await user(folder).run('ask', 'why')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^error: context\.maxTokens is -1 in .*\.germane\.json\. Set it to a whole number.*\n$/,
    ),
  });
});

test('a home that cannot be written to is named', async () => {
  const { status, stderr } = await user(scratch, { env: { GERMANE_HOME: scratch.path('tax.ts') } }).run('ask', 'why');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot use .*GERMANE_HOME.*\n$/)]);
});

test.each([
  ['edit absent.ts:3 why --json', 1, 'file-not-found'],
  ['--json review nowhere', 1, 'unknown-revision'],
  ['search vat --limit 0 --json', 2, 'usage'],
  ['--json', 2, 'usage'],
])('`%s` exits with %i and prints the error as JSON', async (line, status, code) => {
  const result = await run(...line.split(' '));
  expect(result).toMatchObject({ status, stderr: expect.not.stringContaining('error:') });
  expect(JSON.parse(result.stdout)).toEqual({
    error: expect.objectContaining({ code, message: expect.any(String), remedy: expect.any(String) }),
  });
});
