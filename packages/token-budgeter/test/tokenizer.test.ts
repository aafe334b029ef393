import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import ranks from 'gpt-tokenizer/bpeRanks/o200k_base';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { loadTokenizer } from '../src/index.js';

const { count } = await loadTokenizer();
const reference = (text) => countTokens(text, { disallowedSpecial: new Set() });
const words = ranks.filter((token) => typeof token === 'string');

const signs = [0, 0x2010, 0x2190, 0x2500].flatMap((first, i) =>
  Array.from({ length: [128, 24, 112, 256][i] }, (_, offset) => String.fromCharCode(first + offset)),
);

test.each([
  ['nothing', ''],
  ['special tokens', 'a <|endoftext|> b <|im_start|>'],
  ['half a surrogate pair', 'a\ud83d b'],
  ['a byte order mark', '\ufeffusing System;'],
  ['every sign that counts as plain', signs.map((sign) => `a${sign}B ${sign}${sign} 1${sign}\n`).join('')],
  ['a long run', `${'a'.repeat(20_000)}${'='.repeat(5001)}${' '.repeat(3000)}`],
  ['a lock file', readFileSync(new URL('../../../pnpm-lock.yaml', import.meta.url), 'utf8')],
  ['every token', words.join('\n')],
])('counts %s as gpt-tokenizer does', (_, text) => {
  expect(count(text)).toBe(reference(text));
});

test('counts any text as gpt-tokenizer does', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.nat(words.length - 1).map((i) => words[i]),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => count(pieces.join('')) === reference(pieces.join(''))),
    { seed: 8, numRuns: 3000 },
  );
});

test('counts numbered lines, which it takes one by one, as gpt-tokenizer does', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary-ascii', maxLength: 3 }),
    fc.constantFrom(
      '\n',
      '\r\n',
      '\n1',
      '\n2345 ',
      ' ',
      '  ',
      '\t',
      '/',
      ');',
      'HTTP',
      'Url',
      'it',
      "'S",
      "'ll",
      "'Ve",
      '…',
    ),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => count(pieces.join('')) === reference(pieces.join(''))),
    { seed: 8, numRuns: 5000 },
  );
});
