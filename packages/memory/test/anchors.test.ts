import { anchorOf, follow } from '../src/index.js';

/** Each letter is a line, and the pinned ones stand in brackets. */
async function followed(before, after) {
  const range = { startLine: before.indexOf('[') + 1, endLine: before.indexOf(']') - 1 };
  const now = await follow(anchorOf([...before.replace(/[[\]]/g, '')], range), [...after]);
  return (
    now &&
    `${after.slice(0, now.startLine - 1)}[${after.slice(now.startLine - 1, now.endLine)}]${after.slice(now.endLine)}`
  );
}

test.each([
  ['stays where nothing changed', 'a[bcd]e', 'a[bcd]e'],
  ['moves down', 'a[bcd]e', 'xya[bcd]e'],
  ['moves up', 'xya[bcd]e', '[bcd]e'],
  ['follows a move across the file', '[bc]defghij', 'defghij[bc]'],
  ['grows with lines added inside', 'a[bcd]e', 'za[bxycd]e'],
  ['shrinks with lines removed', 'a[bcd]e', 'a[cd]e'],
  ['keeps a rewritten first and last line', 'a[bcd]e', 'za[XcY]e'],
  ['does not take in lines added at its edges', 'a[bcd]e', 'ax[bCd]ye'],
  ['keeps lines that were all rewritten in place', 'a[bc]e', 'za[XY]e'],
  ['stays on its own copy of repeated lines', 'abcd[bc]e', 'zabcd[bc]e'],
  ['does not jump to a twin when it is edited', 'abcd[bc]e', 'abcd[bX]e'],
])('a range %s', async (_, before, after) => {
  expect(await followed(before, after.replace(/[[\]]/g, ''))).toBe(after);
});

test.each([
  ['were deleted', 'a[bc]d', 'ad'],
  ['left only punctuation', 'a[bc}]d', 'a}d'],
  ['went with a rewrite of the file', 'a[b]c', 'uvwxyz'],
  ['went with all the others', 'a[b]c', ''],
])('a range is gone if its lines %s', async (_, before, after) => {
  expect(await followed(before, after)).toBeUndefined();
});

test('a change of indentation is no change', async () => {
  const anchor = anchorOf(['run()', 'stop()'], { startLine: 1, endLine: 2 });
  expect(await follow(anchor, ['try {', '  run()', '  stop()', '}'])).toEqual({ startLine: 2, endLine: 3 });
});
