import fc from 'fast-check';
import { stemmer } from 'stemmer';
import { hashOf, Lexicon, namesIn, termsIn } from '../src/index.js';
import { stem } from '../src/terms.js';

const pieces = [
  'max',
  'Size',
  'HTTP',
  '_',
  '$',
  '7',
  '404',
  ' ',
  '.',
  '\n',
  'größe',
  '登录',
  '𠮷',
  '²',
  '😀',
  '𝟙',
  '\udfb7',
  '\ud800',
];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(''));

test('a lexicon finds on each line the names and terms that the plain functions do', () => {
  const lexicon = new Lexicon();
  const termsOf = (name) => [
    ...lexicon.termsOfNames.items.subarray(...lexicon.termStarts.items.subarray(name, name + 2)),
  ];
  const property = fc.property(text, (source) => {
    const { uses, ends } = lexicon.scan(source);
    for (const [i, line] of source.split('\n').entries()) {
      const found = [...uses.subarray(ends[i], ends[i + 1])];
      expect(found.map((name) => lexicon.names[name])).toEqual(namesIn(line));
      expect(found.flatMap(termsOf).map((term) => lexicon.terms[term])).toEqual(termsIn(line));
    }
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test('names that are nearly alike keep their own numbers and hashes', () => {
  const names = Array.from({ length: 200_000 }, (_, i) => `n${i.toString(36)}`);
  expect(new Set(new Lexicon().scan(names.join(' ')).uses).size).toBe(names.length);
  expect(new Set(names.map((name) => hashOf(name))).size).toBe(names.length);
});

test('no word that the stemmer would change is kept from it', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const words = letters.flatMap((a) =>
    letters.flatMap((b) => letters.flatMap((c) => ['relocat', 'developm'].map((start) => start + a + b + c))),
  );
  expect(words.filter((word) => stem(word) !== stemmer(word))).toEqual([]);
});
