import type { IndexedSymbol, IndexView } from '@germane/code-index';
import { qualifiedName, sumOf, wordsOf } from '@germane/core';
import { Tally } from './tally.js';
import { MENTION_CERTAINTY, MENTION_FIT, MENTION_SHARING } from './weights.js';

const DOTTED_NAME = /[A-Za-z_$][\w$]*(?:(?:\.|::|#|->)[A-Za-z_$][\w$]*)*/g;
const MAX_NAMES = 150;

/** The definitions that a text names. A name's certainty is divided among the files that define it. */
export function symbolsMentioned(text: string, view: IndexView): Tally<IndexedSymbol> {
  const mentioned = new Tally<IndexedSymbol>();
  for (const [written, certainty] of [...namesWritten(text)].slice(0, MAX_NAMES)) {
    const parts = written.split(/\W+/);
    for (const [i, name] of parts.entries()) {
      // Amid other text, one letter is a variable of the writer's, a flag or an escape.
      if (name.length === 1 && name !== text.trim()) continue;
      const fits = symbolsSpelledLike(name, view).map((symbol) => ({ symbol, fit: fitOf(symbol, parts[i - 1]) }));
      const fitByFile = new Tally<unknown>();
      for (const { symbol, fit } of fits) fitByFile.raise(symbol.file, fit);
      const total = sumOf(fitByFile.values(), (fit) => fit);
      for (const { symbol, fit } of fits)
        mentioned.raise(symbol, (certainty * fit) / Math.max(1, total) ** MENTION_SHARING);
    }
  }
  return mentioned;
}

/** `signCookie` also means `sign_cookie`, where nothing has the name as it is written. */
function symbolsSpelledLike(name: string, view: IndexView): readonly IndexedSymbol[] {
  const exact = view.symbolsNamed(name);
  const words = wordsOf(name);
  if (exact.length > 0 || words.length < 2) return exact;
  const pascal = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  const snake = words.join('_');
  return [snake, snake.toUpperCase(), pascal, pascal.charAt(0).toLowerCase() + pascal.slice(1)].flatMap(
    view.symbolsNamed,
  );
}

function namesWritten(text: string): Tally<string> {
  const names = new Tally<string>();
  for (const { 0: name, index } of text.matchAll(DOTTED_NAME)) {
    const isQuoted = text[index - 1] === '`' || text[index + name.length] === '(' || name === text.trim();
    names.raise(name, isQuoted ? MENTION_CERTAINTY.quoted : certaintyOf(name));
  }
  return names;
}

function certaintyOf(name: string): number {
  if (wordsOf(name).length > 1 || name.includes('_')) return MENTION_CERTAINTY.compound;
  return /^[A-Z]/.test(name) ? MENTION_CERTAINTY.capitalised : MENTION_CERTAINTY.plain;
}

function fitOf(symbol: IndexedSymbol, qualifier: string | undefined): number {
  const { file, kind, declaration } = symbol;
  const qualifies =
    qualifier === undefined || [...qualifiedName(symbol).split('.'), ...file.path.split(/[/.]/)].includes(qualifier);
  const isMinor = kind === 'field' || kind === 'variable' || kind === 'extension' || declaration;
  return (
    (qualifies ? 1 : MENTION_FIT.wrongQualifier) *
    (isMinor ? MENTION_FIT.minor : 1) *
    (file.role === 'source' ? 1 : MENTION_FIT.notSource)
  );
}
