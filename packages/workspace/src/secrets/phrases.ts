import type { Detector, Secret } from './detector.js';
import { type Literal, placeOf, quotedAt, unquotedAt } from './literals.js';
import { isRandom } from './randomness.js';
import { describesPassword, isHarmless } from './values.js';

const SAME_COMMAND = /(?:[^\n|;]|\\\n){0,300}?/.source;

/** What leads up to a password, with its cues. */
const LEADS: readonly [cues: string, lead: string][] = [
  ['curl ', String.raw`\bcurl${SAME_COMMAND}\s(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{1,100}:`],
  ['mysql|mariadb', String.raw`\b(?:mysql|mariadb)\w{0,5} ${SAME_COMMAND}(?<= )-p(?!\d+:\d)`],
  [
    'sshpass| login |mongo',
    String.raw`\b(?:sshpass|(?:(?:docker|podman|az|oc) login|mongo\w{0,7} )${SAME_COMMAND}) -p ?(?!\d+:\d)`,
  ],
  ['redis-cli', String.raw`\bredis-cli${SAME_COMMAND} -a `],
  ['-password ', String.raw` --(?:[a-z]+-){0,2}password (?![A-Z_]+\b)(?=\S{1,200}(?:\n|$| [-\\<>|&]))`],
  ['requirepass|masterauth', String.raw`\b(?:requirepass|masterauth) `],
  ['PASSWORD ', String.raw`\bENV \w{0,40}PASSWORD `],
  ['machine ', String.raw`\bmachine \S{1,200}\s+login \S{1,100}\s+password `],
  ["IDENTIFIED |identified by '", String.raw`\b(?:IDENTIFIED (?:WITH \w+ )?BY|identified by) (?=')`],
  ["PASSWORD '|password '", String.raw`\b(?:PASSWORD|with password) (?=')`],
  ['word is ', String.raw`\b[Pp]assword is (?=["']?(?=[^\s"']{0,40}\d)[A-Za-z]\S{5})`],
  ['auth=(|BasicAuth(', String.raw`(?:\bauth=|BasicAuth)\(["'][^"'\n]{1,100}["'], ?(?=["'])`],
];

/** Passwords that are known by their place in a command or a statement. */
export const PHRASES: readonly Detector[] = LEADS.map(([cues, lead]) => passwordAfter(cues, new RegExp(lead, 'g')));

function passwordAfter(cues: string, lead: RegExp): Detector {
  const find = (text: string): Secret[] =>
    [...text.matchAll(lead)]
      .map((match) => argumentAt(text, match.index + match[0].length))
      .filter(({ value }) => isPassword(value))
      .map(({ start, end }) => ({ kind: 'password', start, end }));
  return { cues: cues.split('|'), find };
}

function argumentAt(text: string, offset: number): Literal {
  const word = quotedAt(text, offset) ?? unquotedAt(placeOf(text, 'message', offset), offset);
  // After a word in a sentence, punctuation is the sentence's.
  const value = word.isQuoted || isRandom(word.value) ? word.value : word.value.replace(/[.,;)]+$/, '');
  return { ...word, value, end: word.start + value.length };
}

function isPassword(value: string): boolean {
  if (value.length < 3 || /\s/.test(value) || isHarmless(value)) return false;
  return isRandom(value) || !(/^[-$%[{<(\\]/.test(value) || describesPassword(value));
}
