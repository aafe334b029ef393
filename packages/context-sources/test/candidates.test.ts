import { lineRange } from '@germane/core';
import { largestFirst, rendering } from '../src/renderings.js';
import { groupsByImports } from '../src/review/file-groups.js';
import { textRenderings } from '../src/stored/text-renderings.js';

test('a rendering that saves no line is dropped, and the first one left is worth 1', () => {
  const of = (worth, lines) => rendering('excerpt', worth, [lineRange(1, lines)]);
  expect(largestFirst(false, of(0.8, 9), of(0.6, 9), of(0.4, 2))).toEqual([of(1, 9), of(0.5, 2)]);
});

test('a long text keeps its start and end, or else its focus, in whole words', () => {
  const text = `First ${'filler '.repeat(20)}point ${'filler '.repeat(20)}last`;
  const shown = (focus?) => textRenderings(text, [1000, 30], focus).map((step) => step.text);
  expect(shown()).toEqual([text, 'First filler filler […] last']);
  expect(shown('point')).toEqual([text, '[…] filler point filler […]']);
});

test('changed files are grouped by their imports, each with its tests', () => {
  const paths = ['web/index.ts', 'api/index.ts', 'api/index.test.ts', 'api/tax.ts', 'lib/round.ts'];
  const imports = { 'api/index.ts': ['api/tax.ts', 'unchanged.ts'], 'api/tax.ts': ['lib/round.ts'] };
  const files = paths.map((path) => ({ diff: { path }, file: { path } }));
  const groups = groupsByImports(files, { importsOf: (path) => new Set(imports[path]) });
  expect(groups.map((group) => group.map((unit) => unit.map(({ diff }) => diff.path).join(' ')))).toEqual([
    ['api/index.ts api/index.test.ts', 'api/tax.ts', 'lib/round.ts'],
    ['web/index.ts'],
  ]);
});
