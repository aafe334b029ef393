import { anyOf } from './detector.js';
import { isRandom, TECHNICAL_TERM } from './randomness.js';

/** Whether a value is plainly no secret, whatever its name: it stands for one, or is written in some other notation. */
export function isHarmless(value: string): boolean {
  if (isPlaceholder(value) || FIXED_NOTATION.test(value) || /\P{ASCII}{2}/u.test(value)) return true;
  return NOTATION.test(value) && !isRandom(value.replace(/\W+/g, '-'));
}

/** Whether a value is a variable, a blank to fill in, or a word such as `secret` itself. */
export function isPlaceholder(value: string): boolean {
  return FILLER.test(value) || STOCK.test(value) || /^(.)\1*$/.test(value) || isTemplate(value);
}

/** Random punctuation can spell a variable by chance, but then more punctuation or random text stands around it. */
function isTemplate(value: string): boolean {
  const rest = value.replace(VARIABLE, '');
  if (rest === value) return false;
  if (rest.length <= 2 || /\$\{\w+\}.{0,40}\$\{\w+\}/.test(value)) return true;
  const mayBeChance = /[\dA-Z]/.test(rest) && !/\{\{ |\{[A-Za-z_$]{3}/.test(value) && isRandom(value);
  if (mayBeChance || isRandom(rest)) return false;
  return /^[\w./:@ -]*$/.test(rest) || (/^[${]|\s|=[${]/.test(value) && !isRandom(value));
}

const FILLER =
  /example|placeholder|redacted|change[-_ ]?(?:me|this)|dummy|your[-_ ]|[-_]here$|x{5}|^[\w /+=:-]*(?:\*{3}|\.{3})[\w /+=:*.-]*$|…/i;
const STOCK =
  /^(?:my|the|some|test|fake)?[-_]?(?:pass(?:word|wd)?|pwd?|secret|token|user(?:name)?|test|foo|bar)[*:]?$/i;
const VARIABLE = anyOf(
  'g',
  /(?:\$?\{\{|<%|\{%|<\?)[-=]?(?: .*|$)|\$?\{\{[\w.-]+\}\}|\$\([a-z][\w./-]*(?: .*|$)/,
  /^\$\{[A-Z_]{2}\w*:?\?.*|^\$\{[\w.]{2,}(?::.*\}|:?)$|[$#%]\{[ :!#'"]?[A-Za-z_][\w .,:'"()[\]|?/=#%+-]{0,200}\}/,
  /[$%\\]\([\w.-]+\)|\{(?:\$?[a-z_][\w.[\]()'>$-]*|[A-Z_]+|\d*)\}|<[a-z][\w-]+>/,
  /(?<![A-Za-z\d])\$(?:env:)?(?:[A-Z_][A-Z\d_]+|[a-z_]{2,}(?:[A-Z][a-z]+)*\d?|\d)\b|^%\w+%$|%[A-Z_]{4,}%|^%env\(.*|^<[\w .-]+>$|^\[[\w .-]+\]$/,
);

/** Notations that may look random. Each pattern is too particular for random text to match it. */
const FIXED_NOTATION = anyOf(
  'i',
  // A URL, a version, a date, a checksum or a number.
  /^(?:[a-z]{2,}:\/\/|[~^v<>=]*\d+\.\d+(?:\.\d|\|)|\d{4}-\d\d-\d\d|yyyy|sha\d+[-:]|0(?:b[01]+|x[\da-f]{1,16})[,;]?$)/,
  // A colour, or a combination of keys.
  /^(?:#(?:[\da-f]{3}|[\da-f]{6}|[\da-f]{8});?$|(?:rgba?|hsla?|var)\(|\\(?:x1b|033|e|u001b)\[)|(?:ctrl|cmd|shift)\+/,
  // A regular expression or a glob.
  /\*\*\/\*|^regex:|\(\?(?:=\.|<\w{2,}>)|\(\?:.*\[\^|\[\^?(?:a-z|0-9|\\[dsw]\])|\(\.[*+]\??\)|\{\d+,\d*\}/,
  // JSON or markup.
  /^[{[]+"[^"]+":|<\/[a-z]{2,}>/,
);

/** A path, a CSS or XPath selector, a rule such as `required|min:8`, a query, or code between two joined strings. */
const NOTATION = anyOf(
  '',
  /^(?:\.{1,2}\/[\w.]|~?\/[a-z])[\w.-]*(?:\/[\w.:{}-]+)*\/?$/,
  /^(?:(?:[a-z]*#|\.)[a-z][A-Za-z]*(?:[-_.]+[A-Za-z]+\d?)*|[/a-z]*\[@?[a-z-]+[*^$]?=.+\])+$/,
  /^#(?:pass|pw)\w*$|^(?:id|name|css)=|\binput[#.[]/,
  /^[a-z_]+(?::[^|]+)?(?:\|[a-z_]+(?::[^|]+)?)+$|^(?:required|min|max|size|between|same)\w*[:,=]/,
  /^(?:\/[\w./-]*)?\?\w+=|^[\w.=-]*&[a-z][\w[\]]*=/,
  /^["']? ?[+.,] ?\$?[A-Za-z][\w.()]* ?[+.,] ?["']?$/,
);

/** Whether a text without quotes may be a name, a type, a number or an expression. */
export function mayBeCode(value: string): boolean {
  if (/^[\w$.]+(?:[([].*[)\]]|[([])[;,]?$/.test(value)) return true;
  if (!NAME.test(value)) return /^[\d._]+$/.test(value) || /[;,(){}<>[\]]/.test(value) || !/\d|\w[@#%^!]\w/.test(value);
  const isMemberOrType = /[.:]|->|^[A-Za-z]+(?:16|32|64|128|256|512)$|pass(?:word)?\d$/i.test(value);
  return isMemberOrType || !/\d\d|\d[A-Za-z]+\d|^[A-Za-z]{6,}\d!?$/.test(value);
}

const NAME = /^[*@$!:=&]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*[?!:]?$/;

/** Whether a value is words, perhaps joined into a name, as a label, a message or the name of a field is. */
export function isWords(value: string): boolean {
  return WORDS.test(value.replace(TECHNICAL_TERM, '-').replace(/[\u00c0-\u024f]/g, 'e'));
}

const WORDS =
  /^[-_.:$@#]*(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z]))(?:[-_.:/]+(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z]))|[A-Z][a-z]+)*[-_.:?!]*$/;

/** Whether a value is four or more plain words that make no sentence. */
export function isPassphrase(value: string): boolean {
  return /^[a-z]+(?:[- ][a-z]+){3,}$/.test(value) && !value.split(/[- ]/).some(describesPassword);
}

/** Whether a word after `password:` says something about a password, as a type, a rule or a sentence does. */
export function describesPassword(word: string): boolean {
  return (
    DESCRIPTIONS.has(word.toLowerCase().replace(/[.?!]$/, '')) ||
    /^(?:new|old|the|user|plain|raw|hashed)[-_]?(?:password|pwd?)$/i.test(word) ||
    word.replace(TECHNICAL_TERM, '') === ''
  );
}

const DESCRIPTIONS = new Set(
  [
    'string str text char varchar bytes byte int integer number bool boolean any unknown never object symbol buffer',
    'true false null nil none undefined empty blank yes off auto default unset missing present absent self this',
    'required mandatory sometimes optional nullable enabled disabled hidden visible masked filtered readonly sensitive secure confirm confirmed confirmation',
    'hash hashed digest encrypted encoded plain plaintext cleartext bcrypt scrypt',
    'value input field param arg data form prompt ask stdin file env random generated credential credentials lock key',
    'invalid incorrect wrong expired mismatch error failed denied rejected weak short long reset change changed forgot',
    'the a an and or not for from with without that to of in is was are be must should can cannot will does then when if',
    'kennwort senha wachtwoord salasana adgangskode parola clave',
    'see use used using enter please authentication option flag argument',
  ].flatMap((group) => group.split(' ')),
);

/** Words of another language can look random, but they hold no digits and seldom change case. */
export function mayBeTranslation(value: string): boolean {
  return !/\d/.test(value) && (value.match(/[a-z][A-Z]/g) ?? []).length < 2;
}

/** Whether a value looks like a token or a key: random, or a long name with a serial number in it. */
export function isLikelyKey(value: string): boolean {
  if (/[^!-~]/.test(value)) return false;
  const switches = value.replace(TECHNICAL_TERM, '-').match(/\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z](?![a-z]{2})/g) ?? [];
  if (value.length < MIN_KEY_LENGTH) return switches.length >= 2 && hasDigitsAndBothCases(value) && isRandom(value);
  const hasSerialNumber = value.length >= 16 && /\d{3}/.test(value) && /[A-Za-z]/.test(value) && !value.includes(':');
  return isRandom(value) || (!isWords(value) && (switches.length >= 3 || hasSerialNumber));
}

/** A shorter value needs more evidence that it is a key. */
const MIN_KEY_LENGTH = 12;

/** Whether a value is too long and too random to be the key of a list's item or a cache's entry. */
export function isCertainKey(value: string): boolean {
  return (hasDigitsAndBothCases(value) ? value.length >= 16 : /^[\w+/]{24,}=*$/.test(value)) && isRandom(value);
}

function hasDigitsAndBothCases(value: string): boolean {
  return /\d/.test(value) && /[a-z]/.test(value) && /[A-Z]/.test(value);
}
