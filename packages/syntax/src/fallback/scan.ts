import { isCallable } from '@germane/core';
import { type Candidate, type Captures, noCaptures } from '../captures.js';
import { blankOut, type Extent, extentsOf } from '../extents.js';
import type { LineDialect } from '../grammar.js';
import { isTypeOrExtension } from '../outline/frames.js';
import { declarationIn } from './declarations.js';

const STRINGS = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'/;
const SUPERTYPES = /(?<=^(?:<.*>)?\s*)(?::|extends|implements|with)(?:(?!\bwhere\b).)*/gs;
const PARAMETERS = /\b[a-z_]\w*(?=\s*[:,)=])/g;
/** In characters. No declaration needs more to reach its name. */
const LONGEST_HEAD = 300;
/** In characters, between a name and its body. */
const LONGEST_HEADER = 2000;

/** A line that holds code, without its indentation, and the statement that it starts. */
interface Statement extends Extent {
  readonly head: string;
  readonly indentation: number;
  end: number;
}

/** Gives the captures that a query would, from keywords and indentation alone. */
export function scanLines(text: string, dialect: LineDialect): Captures {
  const captures = noCaptures();
  const literals = extentsOf(new RegExp(`${dialect.comments.source}|${STRINGS.source}`, 'g'), text);
  const code = blankOut(
    text,
    literals.map((literal) => (isString(literal, text) ? inside(literal) : literal)),
  );
  captures.marks.comment = literals.filter((literal) => !isString(literal, text));
  captures.marks.decorator = extentsOf(/@(?!interface|protocol|implementation|end)\w+(?:\([^()]*\))?/g, code);
  captures.marks.type = extentsOf(/\b[A-Z]\w*[a-z]\w*\b(?!\()/g, code);
  captures.marks.value = extentsOf(/(?<![\p{L}\d_$#])[\p{L}_][\p{L}\d_]*/gu, code);
  captures.marks.ignore = extentsOf(/\b(?<=[(,]\s{0,40})\w+(?=(?: \w+)?:)/g, code);
  for (const statement of statementsIn(code)) record(statement, code, dialect, captures);
  return captures;
}

function isString({ start }: Extent, text: string): boolean {
  return text[start] === '"' || text[start] === "'";
}

function inside({ start, end }: Extent): Extent {
  return { start: start + 1, end: end - 1 };
}

/** A statement goes on through the lines that are indented further, and those at its level that close or open it. */
function statementsIn(code: string): Statement[] {
  const statements: Statement[] = [];
  const open: Statement[] = [];
  for (const { 0: line, index } of code.matchAll(/^.+/gm)) {
    const head = line.trim();
    if (!head || /^#(?:if|else|endif)/.test(head)) continue;
    const indentation = line.search(/\S/);
    const continues = /^(?:[)\]{}"]|(?:end|where)\b)/.test(head);
    while ((open.at(-1)?.indentation ?? -1) >= indentation + Number(continues)) open.pop();
    const statement = { start: index + indentation, end: 0, head: head.slice(0, LONGEST_HEAD), indentation };
    if (!continues) {
      open.push(statement);
      statements.push(statement);
    }
    for (const outer of open) outer.end = index + line.trimEnd().length;
  }
  return statements;
}

function record(statement: Statement, code: string, dialect: LineDialect, captures: Captures): void {
  const { start, end, head } = statement;
  const found = declarationIn(head, dialect.typeFirst === true);
  if (/^(?:@\w+ )?#?import\b/.test(head)) {
    captures.marks.import.push({ start, end });
  } else if (found) {
    const name = { start: start + found.name.start, end: start + found.name.end };
    const candidate = { start, end, kind: found.kind, name, body: bodyOf(statement, name, code), pattern: 0 };
    captures.candidates.push(candidate);
    markHeader(candidate, code, captures);
  } else if (head.includes('{')) {
    captures.marks.block.push({ start, end });
  }
}

/** From the first brace outside the parameters, or else from the end of the first line. */
function bodyOf({ start, end, head }: Statement, name: Extent, code: string): Extent {
  const brace = code.slice(name.end, end).search(/\{(?![^()\n]*\))/);
  return { start: brace >= 0 ? name.end + brace : Math.min(end, start + head.length), end };
}

function markHeader({ kind, name, body }: Candidate & { body: Extent }, code: string, { marks }: Captures): void {
  const header = code.slice(name.end, Math.min(body.start, name.end + LONGEST_HEADER));
  if (isTypeOrExtension(kind)) marks.supertypes.push(...extentsOf(SUPERTYPES, header, name.end));
  else if (isCallable(kind)) marks.local.push(...extentsOf(PARAMETERS, header, name.end));
  else if (code[body.start] === '{') marks.block.push(body);
}
