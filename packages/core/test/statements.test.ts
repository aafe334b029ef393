import { lineRange } from '../src/index.js';
import { betweenStatements, statementEndBefore } from '../src/internal.js';

/** The lines that start with `>` are the range. The result is the lines of the moved range. */
function moved(...marked) {
  const lines = marked.map((line) => line.replace(/^>/, ''));
  const isMarked = (line) => line.startsWith('>');
  const range = betweenStatements(lines, lineRange(marked.findIndex(isMarked) + 1, marked.findLastIndex(isMarked) + 1));
  return lines.slice(range.startLine - 1, range.endLine).join(' ');
}

test.each([
  ['closing braces and blank lines', ['a();', '>});', '>', '>b();', '>', 'c();'], 'b();'],
  ['arguments', ['x = f(', 'a,', '>b);', '>g(c, // why (', 'd);', 'h();'], 'x = f( a, b); g(c, // why ( d);'],
  ['a chain of calls', ['list', '>.map(f);', '>other', '.filter(g);', 'h();'], 'list .map(f); other .filter(g);'],
  ['members between braces', ['f({', 'a: 1,', '>b: "(",', '>c: 3,', 'd: 4,', '})'], 'b: "(", c: 3,'],
  ['a short comment', ['>a = 1', '># one', '# two', 'b = 2'], 'a = 1 # one # two'],
  ['a long comment', ['>a();', '>/**', '* 1', '* 2', '* 3', '* 4', '*/', 'b();'], 'a();'],
  ['a long statement', ['>a();', '>f(', '1,', '2,', '3,', '4,', ');'], 'a(); f('],
])('an excerpt is cut with regard to %s', (_, lines, expected) => {
  expect(moved(...lines)).toBe(expected);
});

test('a cut for room backs out of a statement', () => {
  const lines = ['a();', 'f(', '1,', '2);', 'b();'];
  expect([1, 2, 3, 4].map((line) => statementEndBefore(lines, line))).toEqual([1, 1, 1, 4]);
});
