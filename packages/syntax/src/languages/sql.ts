import type { DefinitionKind } from '@germane/core';
import { type Candidate, type Captures, noCaptures } from '../captures.js';
import { blankOut, type Extent, extentsOf, regionOf } from '../extents.js';
import { wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';

const COMMENTS = /\/\*[\s\S]*?(?:\*\/|$)|--.*/g;

/** SQL's dialects differ too much for one grammar, but they all create and name things alike. */
export const sql: LanguageRecord = {
  ...code('sql', 'SQL', '.sql .pgsql .psql .tsql .pks .pkb'),
  ignoresCase: true,
  // Each migration that replaces a function defines the same one.
  typesReopen: true,
  lines: { comments: COMMENTS, accessors: [], isExported: () => true, readImport: () => [], scan },
};

const KINDS: Readonly<Record<string, DefinitionKind>> = {
  table: 'struct',
  view: 'struct',
  function: 'function',
  proc: 'function',
  procedure: 'function',
  trigger: 'function',
  aggregate: 'function',
  type: 'type',
  domain: 'type',
  index: 'variable',
  sequence: 'variable',
  package: 'module',
};
const KEYWORDS =
  wordSet(`add all alter and as asc begin between by call cascade case check column constraint create declare
  default delete desc distinct drop else end exec execute exists for foreign from function go group having if in index inner
  insert int integer into is join left like limit not null on or order outer primary procedure references replace return
  returns right select set table then trigger union unique update using values varchar view when where while with`);

const NAME = String.raw`(?:(?<![\w\]])\[\p{L}[^\]\n]*\]|"[^"\n]+"|\x60[^\x60\n]+\x60|(?<![\w@#$])[\p{L}_][\p{L}\d_$]*)`;
const PATH = String.raw`(?:(?<schema>${NAME})\.)*(?<name>${NAME})`;
const CREATION = new RegExp(
  String.raw`\b(?:create\s+(?:(?:definer\s*=\s*\S+|\w+(?:\s*=\s*\w+)?)\s+){0,6}?(?<kind>${Object.keys(KINDS).join('|')})\s+(?:(?:body|concurrently|if\s+not\s+exists)\s+)*(?!on\s))${PATH}`,
  'dgiu',
);
/** Oracle writes the routines of a package without `CREATE`. */
const PACKAGED = new RegExp(String.raw`(?<=^[ \t]*)(?<kind>function|procedure)\s+${PATH}`, 'dgimu');
const ADDED_COLUMN = new RegExp(
  String.raw`\balter\s+table\s+(?:only\s+|if\s+exists\s+)*(?:${NAME}\.)*(?<schema>${NAME})\s+add\s+(?:column\s+)?(?:if\s+not\s+exists\s+)?(?<name>${NAME})[^;,\n]*`,
  'dgiu',
);
const NO_COLUMN = /^(?:constraint|primary|foreign|unique|check|key|index|fulltext|spatial|exclude|like|period)$/i;
const KEYWORD_BEFORE =
  /\b(call|exec|execute|from|into|join|only|references|table|update)\s+(?:@\w+\s*=\s*)?(?:[^\s(]+\.)?$/i;
/** What ends a batch: T-SQL's `GO`, Oracle's `/`, MySQL's `DELIMITER`, or the next statement that creates something lasting. */
const END_OF_BATCH = String.raw`^[ \t]*(?:go|\/)[ \t]*$|^(?:delimiter|grant)\b|^create\s+(?!temp|table\s+#)`;
const END_OF_STATEMENT = new RegExp(`(?<=;)|${END_OF_BATCH}`, 'gim');
const END_OF_ROUTINE = new RegExp(
  String.raw`\bas\s+(?<quote>\$\w*\$)[\s\S]*?\k<quote>[^;]*;?|(?<=^end\b.*;)|${END_OF_BATCH}`,
  'gim',
);

function scan(text: string): Captures {
  const captures = noCaptures();
  const { marks, candidates } = captures;
  const literals = extentsOf(new RegExp(String.raw`${COMMENTS.source}|'(?:\\[^']|[^'])*'`, 'g'), text);
  const code = blankOut(text, literals);
  marks.comment = literals.filter(({ start }) => text[start] !== "'");
  const created = [...code.matchAll(CREATION)].map((match) => candidateOf(match, code));
  const inPackage = regionOf(created.filter(({ kind }) => kind === 'module'));
  const packaged = [...code.matchAll(PACKAGED)].filter(({ index }) => inPackage(index));
  const added = [...code.matchAll(ADDED_COLUMN)].map((match) => onItsLine(match, 'variable', code));
  for (const found of [
    ...created,
    ...packaged.map((match) => onItsLine(match, 'function', code)),
    ...[...created.flatMap((table) => columnsOf(table, code)), ...added].filter(
      ({ name }) => !NO_COLUMN.test(code.slice(name.start, name.end)),
    ),
  ])
    candidates.push(found);
  for (const written of extentsOf(new RegExp(NAME, 'gu'), code)) {
    if (KEYWORDS.has(code.slice(written.start, written.end).toLowerCase())) continue;
    marks[roleOf(written, code)].push(unquoted(written, code));
  }
  return captures;
}

/** A table counts as a type, which tells it from a column of the same name. */
function roleOf({ start, end }: Extent, code: string): 'call' | 'type' | 'value' {
  if (code[end] === '.') return 'value';
  const keyword = KEYWORD_BEFORE.exec(code.slice(Math.max(0, start - 60), start))?.[1] ?? '';
  if (/^(?:into|references|table)$/i.test(keyword)) return 'type';
  if (/^(?:call|exec)/i.test(keyword) || /^ ?\(/.test(code.slice(end, end + 2))) return 'call';
  return keyword ? 'type' : 'value';
}

function candidateOf(match: RegExpExecArray, code: string): Candidate {
  const kind = KINDS[match.groups?.kind?.toLowerCase() ?? ''] as DefinitionKind;
  const nameEnd = match.index + match[0].length;
  const ending = kind === 'function' || kind === 'module' ? END_OF_ROUTINE : END_OF_STATEMENT;
  ending.lastIndex = nameEnd;
  const found = ending.exec(code);
  const end = found ? found.index + (found.groups?.quote ? found[0].length : 0) : code.length;
  const head = onItsLine(match, kind, code);
  return { ...head, end, body: { start: Math.min(head.end, end), end }, prefix: '' };
}

function onItsLine(match: RegExpExecArray, kind: DefinitionKind, code: string): Candidate {
  const [name, container] = ['name', 'schema'].map((group) => {
    const [start, end] = match.indices?.groups?.[group] ?? [];
    return start === undefined || end === undefined ? undefined : unquoted({ start, end }, code);
  });
  const lineEnd = code.indexOf('\n', match.index + match[0].length);
  return {
    start: match.index,
    end: lineEnd < 0 ? code.length : lineEnd,
    kind,
    name: name as Extent,
    container,
    pattern: 0,
  };
}

/** The first name of each item in the parentheses that follow a table's name. */
function columnsOf({ kind, name, end }: Candidate, code: string): Candidate[] {
  const rest = code.slice(name.end, end);
  if (kind !== 'struct' || !/^[\]"`]?\s*\(/.test(rest)) return [];
  const columns: Candidate[] = [];
  let depth = 0;
  for (const { 1: mark, indices } of rest.matchAll(new RegExp(String.raw`([(),])(?:\s*(${NAME}))?`, 'dgu'))) {
    depth += Number(mark === '(') - Number(mark === ')');
    if (depth === 0) break;
    const [from, to] = indices?.[2] ?? [];
    if (depth > 1 || mark === ')' || from === undefined || to === undefined) continue;
    const written = { start: name.end + from, end: name.end + to };
    columns.push({ ...written, kind: 'field', name: unquoted(written, code), pattern: 0 });
  }
  return columns;
}

function unquoted({ start, end }: Extent, code: string): Extent {
  return /["`[]/.test(code.charAt(start)) ? { start: start + 1, end: end - 1 } : { start, end };
}
