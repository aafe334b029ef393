import { lineRange } from '@germane/core';
import { editRequest } from '../src/edit/edit-request.js';
import { followPlace } from '../src/places/basis.js';
import { fingerprintOf, followRange } from '../src/places/fingerprint.js';

const TEXT = 'function a() {\n  one();\n}\n\nfunction b() {\n  two();\n}\n';
const B = lineRange(5, 7);

test.each([
  ['lines added above', `${'// x\n'.repeat(8)}${TEXT}`, 13, 15, 'same'],
  ['other line endings and indentation', TEXT.replaceAll('\n', '\r\n\t').trimEnd(), 5, 7, 'same'],
  ['lines that end in CR alone', TEXT.replaceAll('\n', '\r'), 5, 7, 'same'],
  ['a move', `${TEXT.slice(TEXT.indexOf('function b'))}\nfunction a() {\n  one();\n}\n`, 1, 3, 'same'],
  ['a line added inside', TEXT.replace('two();', 'two();\n  three();'), 5, 8, 'changed'],
  ['a new first line', TEXT.replace('b()', 'c()'), 5, 7, 'changed'],
])('a range follows %s', (_, text, startLine, endLine, state) => {
  expect(followRange(fingerprintOf(TEXT), B, text)).toEqual({ range: { startLine, endLine }, state });
});

test.each([
  ['deleted', 'function a() {\n  one();\n}\n'],
  ['left as a brace', 'function a() {\n  one();\n}\n\n}\n'],
  ['in an empty file', ''],
])('a range that is %s is gone', (_, text) => {
  expect(followRange(fingerprintOf(TEXT), B, text).state).toBe('gone');
});

test("a commit's line is followed to the files at the time of the review, and from there to today's", () => {
  const lines = ['function b() {', '  two();'].map((text, i) => ({ kind: 'added', text, oldLine: 1, newLine: i + 1 }));
  const diff = [{ path: 'a.ts', hunks: [{ lines }] }];
  const place = { path: 'a.ts', ...lineRange(2) };
  expect(followPlace(place, `// x\n${TEXT}`, [['a.ts', fingerprintOf(TEXT)]], diff)).toEqual({
    range: lineRange(7),
    state: 'same',
  });
  expect(followPlace(place, 'other();\n', [['a.ts', fingerprintOf('other();\n')]], diff).state).toBe('gone');
});

describe('an edit that is asked again', () => {
  const job = { intent: 'edit', instruction: 'Do', file: '/r/a.ts', fingerprint: fingerprintOf(TEXT), lines: B };
  const requestOf = (changes, text = TEXT) => editRequest({ ...job, ...changes }, 'a.ts', text).request;

  test('takes its lines, or its cursor, where they are now', () => {
    expect(requestOf({}, `\n${TEXT}`).target).toBe('/r/a.ts:6-8');
    expect(requestOf({ lines: lineRange(6), isCursor: true }, `\n${TEXT}`).target).toBe('/r/a.ts:7');
  });

  test('is refused once they are gone, unless the user accepted an edit that may have replaced them', () => {
    expect(() => requestOf({}, 'function a() {\n  one();\n}\n')).toThrow('a.ts:5-7 is no longer there');
    expect(requestOf({ isPartlyApplied: true }, 'function a() {\n  one();\n}\n').target).toBe('/r/a.ts:3-3');
  });

  test('has, as a follow-up, every instruction, the last reply and what was rejected', () => {
    const earlier = ['1', '2'].map((n) => ({ question: `ask ${n}`, answer: `reply ${n}` }));
    const { instruction } = requestOf({ earlier, rejected: ['a.ts:3'] });
    expect(instruction).toMatch(/^Do\n.*ask 1.*ask 2.*reply 2.*rejected its edits at a\.ts:3/s);
    expect(instruction).not.toContain('reply 1');
  });
});
