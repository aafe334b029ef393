import { matchAt } from './detector.js';
import type { Dialect } from './dialect.js';
import { isRandom } from './randomness.js';

/** A value as it is written, without its quotes. The end is exclusive. */
export interface Literal {
  readonly value: string;
  readonly start: number;
  readonly end: number;
  /** Whether quotes or tags enclose it, so that it cannot be a variable or a type. */
  readonly isQuoted: boolean;
}

/** Where a name stands. That tells which format its value is in, and so where the value ends. */
export interface Place {
  readonly text: string;
  readonly dialect: Dialect;
  /** What stands on the line before the name. */
  readonly before: string;
  /** The quote of the string in which the name stands, or the empty string. */
  readonly openQuote: string;
}

/** No more of a line is read before a name, so that many names on one long line take linear time. */
const MAX_BEFORE = 200;
const MAX_LENGTH = 5000;
/** Longer values are keys, which hold no quotes. */
const MAX_PASSWORD = 100;

export function placeOf(text: string, dialect: Dialect, offset: number): Place {
  const lead = text.slice(Math.max(0, offset - MAX_BEFORE), offset);
  const before = lead.slice(lead.lastIndexOf('\n') + 1);
  let openQuote = '';
  for (const [mark] of before.matchAll(QUOTE_OR_ESCAPE)) {
    if (mark.length === 1 && (openQuote === '' || openQuote === mark)) openQuote = openQuote ? '' : mark;
  }
  return { text, dialect, before, openQuote };
}

/** The first alternative passes over an apostrophe. */
const QUOTE_OR_ESCAPE = /[a-z]'(?:[stdm]|re|ll|ve) |\\.|["'`]/g;

/** A value in quotes or tags. `next` is the offset after those. */
export interface Quoted extends Literal {
  readonly next: number;
}

/** The string that opens at an offset, or the text of the XML element whose opening tag ends there. */
export function quotedAt(text: string, offset: number): Quoted | undefined {
  const character = text.charAt(offset);
  if (character === '' || !'"\'`\\>'.includes(character)) return undefined;
  const [start, end] = matchAt(ENCLOSED, text, offset)?.indices?.slice(1).find(Boolean) ?? [];
  if (start !== undefined && end !== undefined) return quoted(text, start, end, ENCLOSED.lastIndex);
  if (character === '\\' || character === '>') return undefined;
  // In some formats a backslash escapes nothing. What follows the closing quote tells which reading is right.
  const escaped = closingQuote(text, offset, true);
  const isSound = escaped !== undefined && matchAt(AFTER_STRING, text, escaped + 1);
  const close = isSound ? escaped : (closingQuote(text, offset, false) ?? escaped);
  return close === undefined ? undefined : quoted(text, offset + 1, close, close + 1);
}

/** Triple quotes, escaped quotes as in JSON within a string, CDATA, and an element's text. */
const ENCLOSED =
  /"""(.{1,5000}?)"""(?!")|'{3}([^'\n]{1,5000})'{3}|\\"(.{1,5000}?)(?<!\\\\)\\"|><!\[CDATA\[(\S{1,500}?)\]\]>|>\s{0,40}([^\s<>]{1,5000}|(?:[^\s<]|<(?!\/\w|\w+>)){1,100})\s{0,40}(?=<\/)/dy;
/** A quote that does not end its string: as a shell escapes it, doubled, or with a word going on after it. */
const INNER_QUOTE = /'\\''|'"'"'|(.)\1|.(?=\w)/y;
const AFTER_STRING = /[,;)\]}]*(?:[\s"']|$)|[.:+]|[,;)\]}]+\.?\w+[(:=]/y;

function closingQuote(text: string, open: number, hasEscapes: boolean): number | undefined {
  for (let at = open + 1; at < text.length && text[at] !== '\n'; at++) {
    if (hasEscapes && text[at] === '\\') at++;
    else if (text[at] === text[open]) {
      const inner = at - open < MAX_PASSWORD && matchAt(INNER_QUOTE, text, at)?.[0];
      if (!inner) return at;
      at += inner.length - 1;
    }
    if (at - open > MAX_LENGTH || text[at] === '\n') break;
  }
  return undefined;
}

function quoted(text: string, start: number, end: number, next: number): Quoted {
  return { value: text.slice(start, end), start, end, isQuoted: true, next };
}

/** The value without quotes that starts at an offset. It runs to the next space, unless the format ends it sooner. */
export function unquotedAt(place: Place, offset: number): Literal {
  // Only a random word is read to its end, or many names in one long word would take quadratic time.
  const head = matchAt(WORD_HEAD, place.text, offset)?.[0] ?? '';
  const word = isRandom(head) ? (matchAt(WORD, place.text, offset)?.[0] ?? '') : head;
  const isLast = matchAt(LINE_END, place.text, offset + word.length) !== null;
  const length = Math.min(
    word.length,
    ...endingsOf(word, place, isLast).map((ending) => ending.exec(word)?.index ?? Infinity),
  );
  return { value: word.slice(0, length), start: offset, end: offset + length, isQuoted: false };
}

const WORD_HEAD = /\S{1,100}/y;
const WORD = /\S{1,5000}/y;
export const LINE_END: RegExp = /[ \t]*(?:\r?\n|$)|[ \t]+(?:#|;|\/\/)/y;
/** Only indentation, the mark of a list or a comment, or a keyword such as `export` stands before the name. */
export const LINE_START: RegExp = /^[\s*#>/;-]*(?:(?:export|set|env|arg) +)?$/i;

/** What ends a value before the next space, given what stands before its name. */
function endingsOf(word: string, { before, openQuote }: Place, isLastOnLine: boolean): RegExp[] {
  const endings = isRandom(word) ? [] : [/;$|\\n/];
  if (LINE_START.test(before)) return endings;
  // A connection string.
  if (openQuote || /;\s?$/.test(before)) endings.push(/;(?:[A-Za-z]{3,}=|[A-Z][a-z]+$|$)/);
  if (/\$\{$/.test(before)) endings.push(/\}(?:[^}]*\$\{.*|[^}]*)$/);
  if (/[\w/][?&](?:amp;)?$/.test(before)) endings.push(/&(?:amp;)?(?:[a-z_]{3,}&)*[a-z][\w[\]]*=/);
  if (/[{[(,] ?$/.test(before)) endings.push(isLastOnLine ? /[}\])],?$|,$/ : /,$/);
  // The string that holds both the name and the value ends, or a line in it does.
  if (openQuote)
    endings.push(new RegExp(String.raw`;?(?:\\n)?(?<!\\)${openQuote}(?![^${openQuote}]*\w.*${openQuote})(?!\w)`));
  return endings;
}
