import { O200K_TOKEN_SPLIT_REGEX as WORDS } from 'gpt-tokenizer/encodingParams/constants';
import packed from '#o200k-table';
import { tokensIn } from './merge.js';
import { Vocabulary } from './vocabulary.js';

const REMEMBERED = { words: 100_000, longest: 64 };

const vocabulary = new Vocabulary(Buffer.from(packed, 'base64'));
const known = new Map<string, number>();

/** The tokens of a text in o200k_base. The vocabulary has no special tokens, so `<|endoftext|>` is plain text. */
export function countTokens(text: string): number {
  let tokens = 0;
  for (const word of text.match(WORDS) ?? []) tokens += known.get(word) ?? learn(word);
  return tokens;
}

function learn(word: string): number {
  const bytes = Buffer.from(word);
  const tokens = tokensIn(bytes, vocabulary);
  if (known.size >= REMEMBERED.words) known.clear();
  // The key is a copy, since a match keeps its whole text alive.
  if (word.length <= REMEMBERED.longest) known.set(bytes.toString(), tokens);
  return tokens;
}
