import fc from 'fast-check';
import { ProseStream, readReview } from '../src/index.js';

const FINDING = {
  file: 'a.ts',
  line: 2,
  severity: 'high',
  title: 'Off by one',
  reason: 'Use ```<```.',
  suggestedFix: 'f({"file": 1})\n}',
};
const ONE = JSON.stringify(FINDING);
const PRETTY = JSON.stringify({ findings: [FINDING] }, undefined, 2);
const fence = (text, language = 'json') => `\`\`\`${language}\n${text}\n\`\`\``;

const REPLIES = [
  ['a fence', `Risky.\n\n${fence(PRETTY)}\n`, 'Risky.'],
  ['a fence with no language', `Risky.\n${fence(PRETTY, '')}`, 'Risky.'],
  ['CRLF', `Risky.\n${fence(PRETTY)}\n`.replaceAll('\n', '\r\n'), 'Risky.'],
  ['words after it', `Risky.\n${fence(PRETTY)}\nBye.`, 'Risky.\n\nBye.'],
  ['other code before it', `${fence('{"a": [1]}')}\n${fence(PRETTY)}`, fence('{"a": [1]}')],
  ['JSON alone', PRETTY, ''],
  ['a bare list', `Risky:\n[${ONE}]\nBye.`, 'Risky:\n\nBye.'],
  ['a summary inside', `{"summary": "Risky.", "findings": [${ONE}]}`, 'Risky.'],
  ['one object a line', ONE, ''],
  ['a fence on the same line', `Risky.\n\`\`\`json {"findings": [${ONE}]} \`\`\``, 'Risky.'],
  ['a fence that closes after the bracket', `\`\`\`json\n${PRETTY}\`\`\`\nBye.`, '\nBye.'],
  ['a list of another name', fence(`{"summary": "Risky.", "comments": [${ONE}]}`), 'Risky.'],
  ['a wrapper', fence(`{"review": {"Findings": [${ONE}]}}`), ''],
  ['a list for each file', fence(JSON.stringify({ findings: { 'a.ts': [{ ...FINDING, file: undefined }] } })), ''],
  ['an empty list after it', `${fence(PRETTY)}\nAs for b.ts:\n${fence('{"findings": []}')}`, '\nAs for b.ts:'],
  ['other code after it', `${fence(PRETTY)}\n${fence('[]', 'js')}`, `\n${fence('[]', 'js')}`],
  ['trailing commas', fence(`{"findings": [${ONE},],}`), ''],
  ['a fence that never closes', `Risky.\n\`\`\`json\n{"findings": [${ONE}`, 'Risky.'],
];

test.each(REPLIES)('findings are read from %s', async (name, reply, prose) => {
  const doubt = name.includes('never closes') ? 'ends inside its list of findings' : undefined;
  expect(await readReview(reply)).toEqual({ prose, claims: [FINDING], doubt });
});

test.each(REPLIES)('of %s, only the prose streams', (_, reply, prose) =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), (size) => {
      const stream = new ProseStream();
      const shown = reply.match(new RegExp(`.{1,${size}}`, 'gs')).map((piece) => stream.take(piece));
      expect((shown.join('') + stream.rest(prose)).trim()).toBe(prose.trim());
    }),
    { seed: 5 },
  ),
);

test('prose streams before its line has ended', () => {
  expect(new ProseStream().take('The `total` is')).toBe('The `total` is');
});

test('other names for the fields are understood', async () => {
  const reply = fence(
    '[{"path": "a.ts:7", "Severity": "Warning", "description": "It leaks. Close it.", "suggested_fix": "close()"}]',
  );
  expect((await readReview(reply)).claims).toEqual([
    {
      file: 'a.ts',
      line: 7,
      severity: 'medium',
      title: 'It leaks.',
      reason: 'It leaks. Close it.',
      suggestedFix: 'close()',
    },
  ]);
});

test.each([
  '"just words"',
  '{"line": "soon", "severity": 4}',
  '{"file": "b.ts" "line" 3 "title: {{ }',
  '{"title": "a "quoted" word"}',
])('the malformed finding %s costs no other, and is kept', async (malformed) => {
  const { claims } = await readReview(fence(`{"findings": [${ONE}, ${malformed}, ${ONE}]}`));
  expect(claims).toEqual([
    FINDING,
    expect.objectContaining({ severity: 'medium', title: expect.stringMatching(/\w/) }),
    FINDING,
  ]);
});

test.each([
  [{ severity: '**High** 🔴' }, { severity: 'high' }],
  [{ severity: 'P0' }, { severity: 'critical' }],
  [{ severity: 'High/Critical' }, { severity: 'critical' }],
  [{ severity: 'Critical error' }, { severity: 'critical' }],
  [{ severity: 'low (non-blocking)' }, { severity: 'low' }],
  [{ location: { path: 'b.ts', start_line: 4 } }, { file: 'b.ts', line: 4 }],
  [
    { file: 'b.ts', line: { start: 4, end: 6 } },
    { file: 'b.ts', line: 4 },
  ],
  [{ fix: { before: 'a', after: 'b' } }, { suggestedFix: 'before: a\nafter: b' }],
])('%j is understood', async (fields, claim) => {
  const { claims } = await readReview(fence(JSON.stringify({ findings: [{ reason: 'Why.', ...fields }] })));
  expect(claims).toEqual([expect.objectContaining(claim)]);
});

test.each([
  ['a block each', `One:\n${fence(ONE)}\nTwo:\n${fence('{"line": 3, "severity": "critical"}')}`],
  ['broken JSON with any key first', fence(`{"findings": [${ONE}, {"id": 2, "severity": "critical"},]}`)],
  [
    'a string with a fence and raw line breaks',
    fence(`[${ONE}, {"severity": "critical", "line": 3, "fix": "\n${fence('x', 'ts')}\n"}]`),
  ],
  ['a finding past mending', fence(`[${ONE}, {"severity": "critical", "line" 3 "title: {{ }]`)],
])('no finding is lost or softened in %s', async (_, reply) => {
  expect((await readReview(reply)).claims.map(({ severity }) => severity)).toEqual(['high', 'critical']);
});

test('drafts in reasoning that has no opening tag are not findings', async () => {
  expect((await readReview(`Maybe:\n${fence(PRETTY)}\n</think>\n${fence('{"findings": []}')}`)).claims).toEqual([]);
});

test('a reply cut inside a finding keeps those before it', async () => {
  expect((await readReview(`\`\`\`json\n{"findings": [${ONE}, {"file": "b.ts", "li`)).claims[0]).toEqual(FINDING);
});

test('an empty list is not a missing one', async () => {
  expect((await readReview(fence('{"findings": []}'))).claims).toEqual([]);
  expect((await readReview('[]')).claims).toEqual([]);
  expect((await readReview('[1] Looks fine: {}')).claims).toBeUndefined();
});

test.each([fence('[]'), fence('[]', ''), fence('{"issues": []}')])(
  'beside prose, %j may be an example',
  async (code) => {
    const reply = `The query returns every row instead of:\n${code}`;
    expect(await readReview(reply)).toEqual({ prose: reply });
  },
);

const NONE = fence('{"findings": []}');

test.each([
  [fence('[{"line": 1, "severity": "catastrophic", "title": "Injection"}]'), 'no known severity for "Injection"'],
  [fence('[{"line": 1, "severity": 9.8, "title": "Injection"}]'), 'no known severity'],
  [fence('{"findings": [{"line": 1, "title": "Injection"}]}'), 'no known severity'],
  ['```json\n{"findings": [', 'ends inside'],
  [`1. **Critical**: a.ts allows injection.\n${NONE}`, 'calls something critical'],
  [`🔴 [HIGH] It leaks.\n${NONE}`, 'calls something high'],
  [`It leaks.\n**Severity:** Critical\n${fence(PRETTY)}`, 'calls something critical'],
  [`${fence(ONE)}\n${NONE}`, 'calls something high'],
  [fence(`{"findings": [], "security": [${ONE}]}`), 'calls something high'],
])('the findings of %j are in doubt', async (reply, words) => {
  expect((await readReview(reply)).doubt).toContain(words);
});

test.each([
  'No critical issues.',
  'High-level summary: fine.\n- **Critical:** none\n- High: 0',
  `It adds an alert with \`severity: critical\`:\n${fence('severity: critical', 'yaml')}`,
])('%j casts no doubt on an empty list', async (prose) => {
  expect(await readReview(`${prose}\n${NONE}`)).toEqual({ prose, claims: [] });
});

test('no reply makes it throw', () => {
  const pieces = fc.constantFrom(
    '```json\n',
    '\n```\n',
    '{',
    '}',
    '[',
    ']',
    ',',
    '"findings":',
    '"severity":',
    '"',
    'null',
    '\n',
    ONE,
  );
  return fc.assert(
    fc.asyncProperty(fc.array(pieces, { maxLength: 20 }), async (some) => {
      const { claims = [] } = await readReview(some.join(''));
      expect(claims.every(({ title }) => typeof title === 'string')).toBe(true);
    }),
    { seed: 5, numRuns: 2000 },
  );
});
