import type { Assigned } from './assignments.js';
import { matchAt } from './detector.js';
import { LINE_START, type Literal, type Place, quotedAt, unquotedAt } from './literals.js';
import { isRandom } from './randomness.js';
import { namesSomethingPublic, type SecretName } from './secret-names.js';
import { describesPassword, isCertainKey, isHarmless, isLikelyKey, isWords, mayBeTranslation } from './values.js';

/**
 * The random literals that follow a name in its statement or block, whatever the syntax between: a type, a call, tags,
 * a line break. `assigned` has been judged already.
 */
export function secretsNear(name: SecretName, place: Place, assigned: Assigned | undefined): Literal[] {
  const string = assigned?.literal.isQuoted ? assigned.literal : undefined;
  if (assigned?.isSecret && !string) return [];
  const from = string ? string.end + 1 : name.end;
  if (name.expects === 'long' && !(name.isSubject && matchAt(EQUALS, place.text, from))) return [];
  const secrets: Literal[] = [];
  let isFirst = !string;
  for (const literal of literalsAfter(name, place, from)) {
    if (isSecret(name, literal, isFirst, place)) secrets.push(literal);
    if (!name.isSubject || name.expects === 'long') break;
    isFirst = false;
  }
  return secrets;
}

/** A name as vague as `key` counts only before this. */
const EQUALS = / ?:?=/y;
/** In characters, from the name or the last literal. */
const REACH = 160;
/** How much of what stands before a word can make it a value. */
const MAX_LEAD = 20;
const MAX_LITERALS = 8;

interface Found extends Literal {
  /** All that stands between the name, or the last literal, and this one. */
  readonly gap: string;
}

/** Fields that hold the value of whatever they belong to. */
const VALUE_FIELD = /(?:value|default|fallback|data|content|text|string|str|plain|literal)$/i;
/** What often stands near a secret: the variable that holds it, the user's address, or the alphabet that makes it. */
const COMPANION = /^[\w.+-]+@[a-z\d.-]+\.[a-z]{2,}$|^[A-Z][A-Z\d]+(?:_[A-Z\d]+|_[a-z]\d+)+$|abcdefgh|ABCDEFGH/;
const LABEL = /([A-Za-z][\w-]{0,60})["']?(?:[ \t]*=>?|:)[ \t]*\w?["'`]?$/;

function isSecret(
  name: SecretName,
  { value, gap, start, end }: Found,
  isFirst: boolean,
  { text, dialect, before }: Place,
): boolean {
  const isFieldName = /^["']:\s/.test(text.slice(end, end + 3));
  if (value.length < 6 || /\s/.test(value) || isFieldName) return false;
  const label = LABEL.exec(text.slice(Math.max(name.end, start - 70), start))?.[1];
  const isType = /^\??: [^,\n]*=/.test(gap);
  if (label && !isType && !VALUE_FIELD.test(label) && (!name.isPlural || namesSomethingPublic(label))) return false;
  if (isHarmless(value) || COMPANION.test(value) || (dialect === 'translation' && mayBeTranslation(value)))
    return false;
  // The first argument of a call that logs in is an address or a user.
  if (name.words.length === 0 && isFirst && !gap.includes(',')) return false;
  if (name.expects === 'long') return OWN_VALUE.test(gap) && isCertainKey(value);
  if (name.expects !== 'chosen' && !isLikelyKey(value)) return false;
  if (isRandom(value) || (name.expects === 'chosen' && isLikelyKey(value))) return true;
  // Where nothing else can be meant, even a word with a number is a password.
  const isInList = gap.includes(',') && /, ?["']$/.test(before);
  const isOwnValue = label ? isType || /^(?:value|default)$/i.test(label) : isFirst && OWN_VALUE.test(gap) && !isInList;
  if (!isOwnValue || !name.isSubject || dialect === 'translation') return false;
  return name.expects === 'random' || isWeakPassword(value);
}

/** One space, the next argument, a wrapping call, a block of YAML, or the next tag. */
const OWN_VALUE =
  /^(?: +["']|["'], ?["']|["']?\)? ?(?:[:=]=*|=>) ?(?:[\w.[\]:]*\()?\s*["']|: [>|][-+]?\s+|["']>|<\/\w+>\s*<(?:string|value)>)$/;

function isWeakPassword(value: string): boolean {
  if (/[^!-~]|^\w*pass(?:word)?_?\d$|^\w*[./:=][\w./:=-]*$/i.test(value) || describesPassword(value)) return false;
  return /[A-Za-z]/.test(value) && /\d|\w[@!#$%^&*]|[a-z][A-Z]/.test(value) && !isWords(value);
}

function* literalsAfter(name: SecretName, place: Place, start: number): Generator<Found> {
  const { text, dialect, before } = place;
  let from = start;
  let openQuote = start === name.end ? place.openQuote : '';
  const isCode = dialect === 'code' && !COMMENT.test(before);
  for (let at = from, count = 0; count < MAX_LITERALS; ) {
    // In code, only a string has words without quotes, or a line of its own.
    at += matchAt(isCode && !openQuote ? TO_MARK : TO_MARK_OR_WORD, text, at)?.[0].length ?? 0;
    const character = text.charAt(at);
    if (character === '' || at > from + REACH || (isCode && !openQuote && matchAt(STATEMENT_END, text, at))) return;
    if (character === '\n' && !continuesAfter(name, place, at)) return;
    if (character === openQuote || character === '\n') {
      openQuote = '';
      at++;
      continue;
    }
    const quoted = quotedAt(text, at);
    const literal = quoted ?? wordAt(name, { ...place, openQuote }, at, isCode && !openQuote);
    if (literal) {
      yield { ...literal, gap: text.slice(from, literal.start) };
      from = quoted?.next ?? literal.end;
      count++;
    }
    at = Math.max(at + 1, from);
  }
}

const COMMENT = /(?:^|\s)(?:\/\/|#\s)|^\s*(?:\/?\*|--|#)/;
/** Not that of a C# property's `get;` or `set;`. */
const STATEMENT_END = /(?<![gs]et);/y;
const TO_MARK = /(?<=\n)[ \t]{0,160}|[^\n;"'`>]{0,161}/y;
const TO_MARK_OR_WORD = /(?<=\s)[ \t]{0,160}|[^\s;"'`>\\]{0,161}[ \t]{0,160}/y;

/** What may end a line whose value is on the next one. */
const OPENS_TEXT = /(?:[:=] ?|: [>|][-+]?\d?|"""|'''|`|<<[-~]?["']?\w+["']?|\\)\s*$/;
/** What may stand before a value without quotes: nothing but the name, or a word or mark that introduces a value. */
const INTRODUCES = /^\W*$|(?:\b(?:is|was|to|now)|[:=|>-]|!!\w+)\W*$/;
const MARKUP =
  /^[A-Za-z][\w:.-]{2,}[=(]+["'{]|^\(\w+\)\W?$|^\*\*\w|^<\w+>|(?:<|&lt;)\/[a-z]+(?:>|&gt)|\]\((?:http|[#./])|:\/\/|^--[a-z-]+=|^[\w-]+:$/;

/** The word without quotes that starts at an offset, if it may be a value there. */
function wordAt(name: SecretName, place: Place, offset: number, needsOwnLine: boolean): Literal | undefined {
  const { text, dialect, before } = place;
  if (!/\s\S/.test(text.slice(offset - 1, offset + 1))) return undefined;
  const gap = text.slice(Math.max(name.end, offset - REACH), offset);
  const lead = gap.trimEnd().slice(-MAX_LEAD);
  const isOwnLine = gap.includes('\n', gap.trimEnd().length) && OPENS_TEXT.test(lead);
  if (!isOwnLine && (needsOwnLine || !INTRODUCES.test(lead))) return undefined;
  const word = unquotedAt(isOwnLine || LINE_START.test(before) ? { ...place, before: '' } : place, offset);
  if (/^["'`]/.test(word.value) || MARKUP.test(word.value)) return undefined;
  if (dialect === 'config' && isOwnLine) return word;
  // After `=` and a line break, code goes on with an expression.
  return /[\dA-Z]/.test(word.value) &&
    isRandom(word.value) &&
    !(dialect === 'code' && isOwnLine && /[:=\\]$/.test(lead))
    ? word
    : undefined;
}

/** Whether a name's statement or block goes on after the line break at an offset. */
function continuesAfter(name: SecretName, { text, before }: Place, lineBreak: number): boolean {
  const [, indent = '', next = ''] = matchAt(/\n(?:\r?\n)?([ \t]{0,200})(.{0,30})/y, text, lineBreak) ?? [];
  if (next === '' || !name.isSubject) return false;
  const ownIndent = before.search(/[^\s-]|$/);
  if (indent.length > ownIndent || /^(?:["<]?(?:\w+:)?\w*values?\b|<string>)/i.test(next)) return true;
  // The items of a list, or the argument after an option.
  if (next.startsWith('- ')) return text[name.start] === '-' || (name.isPlural && !before.includes('-'));
  return (
    OPENS_TEXT.test(text.slice(Math.max(name.end, lineBreak - MAX_LEAD), lineBreak)) &&
    !/^[\w.-]+ ?[:=](?:\s|$)|^\w+=/.test(next)
  );
}
