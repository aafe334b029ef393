import { lineRange, mergeRanges, splitLines, widen } from '../src/index.js';

test.each([
  ['', []],
  ['a', ['a']],
  ['a\n', ['a']],
  ['a\n\n', ['a', '']],
  ['é😀\r\nb\r\n', ['é😀', 'b']],
  ['a\u2028b\fc', ['a\u2028b\fc']],
])('splitLines(%j)', (text, lines) => expect(splitLines(text)).toEqual(lines));

test('widening stops at the bounds', () => {
  expect(widen(lineRange(2, 9), 3, lineRange(1, 10))).toEqual(lineRange(1, 10));
});

test('ranges merge across a gap only when asked to', () => {
  const ranges = [lineRange(5, 6), lineRange(1, 2), lineRange(3)];
  expect(mergeRanges(ranges)).toEqual([lineRange(1, 3), lineRange(5, 6)]);
  expect(mergeRanges(ranges, 1)).toEqual([lineRange(1, 6)]);
});
