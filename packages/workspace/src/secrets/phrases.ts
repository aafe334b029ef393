import { type Detector, detector } from './detector.js';
import { isPlaceholder } from './placeholders.js';
import { describesPassword, isAddressOrProse } from './values.js';

const WORD = /["']?(?<value>[^\s"'`;,()<>\\]{3,200})/.source;
const SAME_COMMAND = /(?:[^\n|;]|\\\n){0,300}?/.source;

const SOURCES: readonly [cues: string, source: string][] = [
  [
    'curl ',
    String.raw`\bcurl${SAME_COMMAND}\s(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{1,100}:${WORD}`,
  ],
  ['mysql|mariadb', String.raw`\b(?:mysql|mariadb)\w{0,5} ${SAME_COMMAND}(?<= )-p(?!\d+:\d)${WORD}`],
  ['sshpass|docker login', String.raw`\b(?:sshpass|docker login${SAME_COMMAND}) -p ?${WORD}`],
  ['redis-cli', String.raw`\bredis-cli${SAME_COMMAND} -a ${WORD}`],
  ['-password ', String.raw` --(?:[a-z]+-){0,2}password (?![A-Z_]+\b)${WORD}(?=["']?(?:\n|$| [-\\<>|&]))`],
  ['requirepass|masterauth', String.raw`\b(?:requirepass|masterauth) ${WORD}`],
  ['PASSWORD ', String.raw`\bENV \w{0,40}PASSWORD ${WORD}`],
  ['machine ', String.raw`\bmachine \S{1,200}\s+login \S{1,100}\s+password ${WORD}`],
  [
    "IDENTIFIED |identified by '",
    String.raw`\b(?:IDENTIFIED (?:WITH \w+ )?BY|identified by) '(?<value>[^\s']{3,200})'`,
  ],
  ["PASSWORD '|password '", String.raw`\b(?:PASSWORD|with password) '(?<value>[^\s']{3,200})'`],
  ['word is ', String.raw`\b[Pp]assword is ["']?(?<value>(?=[^\s"']{0,40}\d)[A-Za-z][^\s"'\x60,;]{4,200}\w)`],
  ['@tcp(', String.raw`\w:(?<value>[^\s:"'\x60]{3,200})@tcp\(`],
  ['jdbc:oracle', String.raw`\bjdbc:oracle:\w+:\w+/(?<value>[^\s@]{3,200})@`],
  ['auth=(|BasicAuth(', String.raw`(?:\bauth=|BasicAuth)\(["'][^"'\n]{1,100}["'], ?["'](?<value>[^\s"']{3,200})["']`],
];

/** Passwords that are known by their place in a command, a statement or a connection string. */
export const PHRASES: readonly Detector[] = SOURCES.map(([cues, source]) =>
  detector('password', cues, new RegExp(source), isSomethingElse),
);

function isSomethingElse(value: string): boolean {
  return /^[-$%[{]/.test(value) || isPlaceholder(value) || describesPassword(value) || isAddressOrProse(value);
}
