import { CitationStream } from '../src/chat/citation-stream.js';

const PATHS = ['src/tax.ts', 'src/index.ts', 'lib/index.ts', 'Makefile'];

/** A character at a time, as the worst of models streams. */
function linked(text) {
  const stream = new CitationStream(
    () => PATHS,
    (place) => Object.values(place).join(' '),
  );
  return [...text].map((character) => stream.take(character)).join('') + stream.rest();
}

test.each([
  ['See src/tax.ts:3.', 'See [src/tax.ts:3](src/tax.ts 3 3).'],
  ['(tax.ts:3–9) and tax.ts.', '([tax.ts:3–9](src/tax.ts 3 9)) and [tax.ts](src/tax.ts).'],
  ['`./src/tax.ts#L2-L4`\n', '[`./src/tax.ts#L2-L4`](src/tax.ts 2 4)\n'],
  ['tax.ts, line 7', '[tax.ts, line 7](src/tax.ts 7 7)'],
  ['[the rate](src/tax.ts:3:14)', '[the rate](src/tax.ts 3 3)'],
  ['Makefile:2, in the Makefile', '[Makefile:2](Makefile 2 2), in the Makefile'],
  ['```\n```\ntax.ts', '```\n```\n[tax.ts](src/tax.ts)'],
])('%j has links', (text, expected) => expect(linked(text)).toBe(expected));

test.each([
  'index.ts:3, other.ts:3 and syntax.ts:3',
  '`read("src/tax.ts")`',
  '````ts\n// src/tax.ts:3\n```\nsrc/tax.ts\n````',
  '[src/tax.ts](https://example.com/a) https://example.com/?tax.ts',
])('%j has none', (text) => expect(linked(text)).toBe(text));

test('a sentence is passed on before its line ends, unless it is inside code', () => {
  const stream = new CitationStream(
    () => PATHS,
    ({ path }) => path,
  );
  expect(['See tax.ts. Then `a. ', 'b` ends. And'].map((text) => stream.take(text))).toEqual([
    '',
    'See [tax.ts](src/tax.ts). Then `a. b` ends.',
  ]);
});
