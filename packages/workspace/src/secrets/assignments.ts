import { anyOf, matchAt } from './detector.js';
import { LINE_END, LINE_START, type Literal, type Place, quotedAt, unquotedAt } from './literals.js';
import { isRandom } from './randomness.js';
import type { SecretName } from './secret-names.js';
import {
  describesPassword,
  isCertainKey,
  isHarmless,
  isLikelyKey,
  isPassphrase,
  isWords,
  mayBeCode,
  mayBeTranslation,
} from './values.js';
import { type Assignment, areWordsSecret, isAboutPassword } from './weak-passwords.js';

/** The value that is assigned to a name, as in `password = "…"` or `API_KEY=…`. Here even a weak password is a secret. */
export function assignedTo(name: SecretName, place: Place): Assigned | undefined {
  const unquoted = unquotedValue(name, place);
  // In configuration, quotes after the first character are part of the value.
  const isWhole =
    place.dialect === 'config' && unquoted && !unquoted.value.startsWith('\\"') && isRandom(unquoted.value);
  const literal = isWhole ? unquoted : (quotedValue(name, place) ?? unquoted);
  if (!literal) return undefined;
  const assignment = { literal, place, name, operator: place.text.slice(name.end, literal.start) };
  if (literal.value.length < MIN_LENGTH || isHarmless(literal.value) || !isSecret(assignment))
    return { literal, isSecret: false };
  return {
    literal: !literal.isQuoted && fillsLine(assignment) ? restOfLine(place.text, literal.start) : literal,
    isSecret: true,
  };
}

export interface Assigned {
  readonly literal: Literal;
  readonly isSecret: boolean;
}

const MIN_LENGTH = 4;
/** A shorter value with punctuation in it is more often a format or an operator. */
const MIN_MIXED_LENGTH = 6;

/** What may lead from a name to a string that is its value. */
const OPERATOR = anyOf(
  '',
  /\\?["']?\]?(?:: ?[\w&][\w&<>[\]|?' ]{0,23}?| string)?[ \t]*(?::=|=>|\??=|:)/,
  // A constant or a default: `define('DB_PASSWORD', '…')`, `env.DB_PASSWORD ?? '…'`.
  /(?<=\( ?["'][A-Z]{1,30}(?:_[A-Z]{1,30}){1,8})["'],|(?<=_[A-Z]{3,10})(?:["'][)\]])? (?:\|\||\?\?|\?:|or)/,
  /(?<=(?:\.|\bset|\bwith)[Pp]assword)\(|(?<=#define \w{1,60}) /,
);
const TO_STRING = new RegExp(`(?:${OPERATOR.source})\\s{0,40}[bfruL@]{0,2}(?=\\\\?["'\`])`, 'y');
/** The name and the value are two fields, as in a container's `env` or in `<add key="…" value="…"/>`. */
const TO_VALUE_FIELD = /["']?,?\s{1,40}"?value"?(?:: *|=)/y;
const TO_UNQUOTED = /(?<=\$\{[\w.]{1,60}):[-=]?|(?:[ \t]*[:?]?=|:(?!:)|[ \t]+:(?= ))[ \t]*/y;
/** A quote, a list or map of strings, or the rest of an operator such as `==` or `=>`. */
const NO_VALUE = /["'`]|[[({]+["'][^"'\n]{0,200}["'][,:)\]}]|(?<==)(?:==?|[>~])(?:\s|["'][^"'\n]{0,200}["'])/y;

function quotedValue({ end }: SecretName, { text, before, openQuote }: Place): Literal | undefined {
  const operator = (matchAt(TO_STRING, text, end) ?? matchAt(TO_VALUE_FIELD, text, end))?.[0];
  if (operator === undefined) return text[end] === '>' && before.endsWith('<') ? quotedAt(text, end) : undefined;
  const isBranch = /\? ?["']?$/.test(before) && /^["']? :/.test(operator);
  const closesString = openQuote === text[end + operator.length] && !operator.includes(openQuote);
  // In a template, `:password="typed"` binds an expression.
  const isBinding = operator === '=' && /(?:^|\s)(?:v-\w+)?:$/.test(before);
  return isBranch || closesString || isBinding ? undefined : quotedAt(text, end + operator.length);
}

function unquotedValue({ end }: SecretName, place: Place): Literal | undefined {
  const field = matchAt(TO_VALUE_FIELD, place.text, end)?.[0];
  const operator = field ?? matchAt(TO_UNQUOTED, place.text, end)?.[0];
  if (operator === undefined || matchAt(NO_VALUE, place.text, end + operator.length)) return undefined;
  const fieldPlace = field && { ...place, before: field.includes(',') ? ', ' : '', openQuote: '' };
  return unquotedAt(fieldPlace || place, end + operator.length);
}

/** In YAML, INI and their like a value may hold spaces. After `NAME=value` in a shell, a command may follow. */
function fillsLine({ name, operator, place: { text, dialect, before } }: Assignment): boolean {
  const isShell = operator === '=' && !/[a-z]/.test(text.slice(name.start, name.end));
  return dialect === 'config' && /^[\s-]*$/.test(before) && !isShell && !operator.includes(',');
}

function restOfLine(text: string, start: number): Literal {
  const value = matchAt(/\S+(?:[ \t]+(?![#;\\]|&&|\|\|)\S+)*/y, text, start)?.[0] ?? '';
  return { value, start, end: start + value.length, isQuoted: false };
}

function isSecret(assignment: Assignment): boolean {
  const { name, literal, place } = assignment;
  const { value } = literal;
  const isWholeLine = !literal.isQuoted && fillsLine(assignment);
  if (isWholeLine && name.expects === 'chosen' && isPassphrase(restOfLine(place.text, literal.start).value))
    return true;
  const isText = literal.isQuoted || isUnquotedText(assignment);
  if (!isText && (mayBeCode(value) || (place.dialect === 'code' && place.text[literal.end] === ','))) return false;
  if (isCertainKey(value)) return true;
  if (name.expects === 'long' || (!isRandom(value) && isAboutPassword(assignment))) return false;
  if (place.dialect === 'translation' && (isWords(value) || mayBeTranslation(value))) return false;
  if (isLikelyKey(value)) return true;
  if (name.expects === 'random' || (!isText && name.kind !== 'password') || describesPassword(value)) return false;
  if (isRandom(value)) return true;
  if (/\s/.test(value)) return isPassphrase(value) || value.split(' ').every(isRandom);
  if (!isWords(value)) return value.length >= MIN_MIXED_LENGTH || (isText && /^\w+$/.test(value));
  return isText && areWordsSecret(assignment);
}

/** An alias, a tag, an option, a variable, or the start of a list or a map. */
const NO_TEXT = /^[$*!@%=:~+?&|>{[(<\\-]+[\w.:/"'%@-]*[,;)\]}]*$/;

/** Whether a value without quotes is text all the same, and no variable or type. */
function isUnquotedText({ name, operator, place, literal: { value, end } }: Assignment): boolean {
  const { text, dialect, before, openQuote } = place;
  const endsLine = matchAt(LINE_END, text, end) !== null;
  const isOwnLine = endsLine && LINE_START.test(before);
  if (isRandom(value) && (openQuote || ((dialect !== 'code' || isOwnLine) && !isExpression(value, dialect))))
    return true;
  if (NO_TEXT.test(value) || dialect === 'translation' || (!openQuote && isExpression(value, dialect))) return false;
  if (dialect === 'config') return endsLine || /^(?: ?}|,)/.test(text.slice(end, end + 2)) || !operator.endsWith(' ');
  const isVariable = operator === '=' && /^[A-Z_]+$/.test(text.slice(name.start, name.end));
  const isInString = operator === '=' && /\w=[^\s=]+[; &]$|\w\?$/.test(before) && !/,\s*$/.test(before);
  if (isInString && openQuote) return true;
  if ((isVariable || isInString) && !/[._,]/.test(value) && text[end] !== ',') return true;
  if (!/^[a-z]+\d*[.?!]?$/.test(value) || operator.includes(' =')) return false;
  if (dialect === 'message') return text[end] !== ';';
  return endsLine && (dialect === 'document' ? /^[\s*#>-]*$/ : /^\s*(?:\/\/|#|\*) *$/).test(before);
}

/** Whether a value is names joined as code joins them. Its punctuation can make it look random, but its names do not. */
function isExpression(value: string, dialect: Place['dialect']): boolean {
  const shape =
    dialect === 'config'
      ? /^[a-z_.]{3,}[([].*[)\]],?$/
      : /^[*&!$@([{]*[A-Za-z_][\w$]*(?:(?:[([<]|\??\.|::|->)[^#%^~\\]*|[;,)]+)$/;
  if (/^[A-Za-z[][\w.:[\]]{2,}\(["'].*["']\)|^[a-z_]{2,}\.[a-z][\w.]+\(/.test(value)) return true;
  return shape.test(value) && !isRandom(value.replace(/\W+/g, '-'));
}
