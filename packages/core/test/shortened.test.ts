import { shortened } from '../src/index.js';

test.each([
  ['abc', 'abc'],
  ['abcd', 'abc…'],
  ['a😀b', 'a😀…'],
  ['ab😀', 'ab…'],
])('%s in three units is %s', (text, expected) => expect(shortened(text, 3)).toBe(expected));
