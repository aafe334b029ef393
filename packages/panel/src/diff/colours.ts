import { type DiffLine, type Hunk, sumOf } from '@germane/core';
import { type ChangeObject, diffWordsWithSpace } from 'diff';
import { highlight, type Token } from '../text/highlight.js';
import { pairsOf } from './rows.js';

/** Lines that differ by more words, or that share less of their text, are not versions of each other. */
const MAX_WORD_EDITS = 16;
const MIN_SHARED = 0.5;

/**
 * The tokens of each line of a hunk. Each version is highlighted whole, for its comments and strings that span lines,
 * once a line is first asked for. Words are compared only for the lines that are asked for.
 */
export function hunkHighlighter(hunk: Hunk, language: string): (line: DiffLine) => readonly Token[] {
  const partners = new Map<DiffLine, DiffLine>();
  for (const { before, after } of pairsOf(hunk)) {
    if (before && after && before !== after) partners.set(before, after).set(after, before);
  }
  let tokens: Map<DiffLine, readonly Token[]> | undefined;
  return (line) => {
    tokens ??= new Map([...highlighted(hunk, 'added', language), ...highlighted(hunk, 'removed', language)]);
    const own = tokens.get(line) ?? [];
    const partner = partners.get(line);
    return partner ? withChangedWords(own, line, partner) : own;
  };
}

function highlighted({ lines }: Hunk, without: DiffLine['kind'], language: string): [DiffLine, Token[]][] {
  const version = lines.filter(({ kind }) => kind !== without);
  const texts = version.map(({ text }) => text);
  const tokens = highlight(texts, language);
  return version.map((line, index) => [line, tokens[index] ?? []]);
}

function withChangedWords(tokens: readonly Token[], line: DiffLine, partner: DiffLine): readonly Token[] {
  const [before, after] = line.kind === 'removed' ? [line, partner] : [partner, line];
  const words = diffWordsWithSpace(before.text, after.text, { maxEditLength: MAX_WORD_EDITS }) ?? [];
  const shared = sumOf(words, ({ added, removed, value }) => (added || removed ? 0 : value.trim().length));
  if (!words.length || shared < MIN_SHARED * Math.max(before.text.trim().length, after.text.trim().length)) {
    return tokens;
  }
  const own = words.filter(({ added, removed }) => (line.kind === 'removed' ? !added : !removed));
  return [...cutAt(own, tokens)];
}

/** Splits a line at every boundary of its changed words and of its highlighted tokens. */
function* cutAt(words: readonly ChangeObject<string>[], tokens: readonly Token[]): Generator<Token> {
  const rest = tokens.toReversed();
  for (const { value, added, removed } of words) {
    for (let left = value.length; left > 0; ) {
      const token = rest.pop();
      if (!token) return;
      yield { ...token, text: token.text.slice(0, left), changed: added || removed };
      if (token.text.length > left) rest.push({ ...token, text: token.text.slice(left) });
      left -= token.text.length;
    }
  }
}
