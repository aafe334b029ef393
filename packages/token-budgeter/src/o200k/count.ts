// Counts with gpt-tokenizer's ranks, in a table that needs no loading.
// An `ask` on Vite, as a command alone, keeps the main thread busy for 0.89 s with it, and for 1.2 s with that library.
import { sumOf } from '@germane/core';
import { table } from '#o200k-table';
import { tokensIn } from './merge.js';
import { Vocabulary } from './vocabulary.js';
import { wordsIn } from './words.js';

/** Lines of code start with their numbers. No token spans a newline and a digit, so a split there changes no count. */
const BEFORE_A_LINE_NUMBER = /(?<=\n)(?=\d)/;
const REMEMBERED = { words: 100_000, longest: 64, lines: 20_000 };

const vocabulary = new Vocabulary(table);
const known = new Map<string, number>();

/** Counts as `countTokens` does, and remembers lines of code, which the drafts of one prompt mostly share. */
export function cachingCounter(): (text: string) => number {
  const lines = new Map<string, number>();
  const countLine = (line: string): number => {
    if (lines.size >= REMEMBERED.lines) lines.clear();
    const tokens = lines.get(line) ?? countTokens(line);
    lines.set(line, tokens);
    return tokens;
  };
  return (text) => (text.includes('\n') ? sumOf(text.split(BEFORE_A_LINE_NUMBER), countLine) : countTokens(text));
}

/** The tokens of a text in o200k_base. The vocabulary has no special tokens, so `<|endoftext|>` is plain text. */
export function countTokens(text: string): number {
  let tokens = 0;
  for (const word of wordsIn(text)) tokens += known.get(word) ?? countWord(word);
  return tokens;
}

function countWord(word: string): number {
  const bytes = Buffer.from(word);
  const tokens = tokensIn(bytes, vocabulary);
  if (known.size >= REMEMBERED.words) known.clear();
  // The key is a copy, since a match keeps its whole text alive.
  if (word.length <= REMEMBERED.longest) known.set(bytes.toString(), tokens);
  return tokens;
}
