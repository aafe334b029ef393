import {
  type Definition,
  type DefinitionKind,
  headOf,
  type LineRange,
  lineCount,
  lineRange,
  linesIn,
  qualifiedName,
  type Span,
  splitLines,
  widen,
} from '@germane/core';
import { enclosingDefinitions, languageOf, parseSource } from '@germane/syntax';
import type { Confidence, Hit, Surroundings } from './inquiry.js';

/** A hit with the code around it. The range is that of the snippet. */
export interface SourceContext extends Span {
  readonly line: number;
  /** The root of the other repository that it is in, which `path` starts with. */
  readonly repository?: string;
  /** The definition that the hit is, or lies in. Absent at the top level of a file. */
  readonly symbol?: string;
  readonly kind?: DefinitionKind;
  readonly signature?: string;
  readonly docComment?: string;
  readonly snippet: string;
  readonly confidence: Confidence;
  /** Marks a possible use: it names this member of an interface or a base class, which the subject implements. */
  readonly dispatch?: string;
  /** In the answer to `path`: the number of the chain that this call is in, from 1, and what it calls. */
  readonly chain?: number;
  readonly calls?: string;
  /** It only hands that function to other code, which may call it. */
  readonly isCallback?: true;
}

export interface ParsedLines {
  readonly lines: readonly string[];
  readonly language: string;
  readonly definitions: readonly Definition[];
}

const MAX_DEFINITION_LINES = 200;
/** A use is shown in its whole function if that is no longer than this, and otherwise with a margin. */
const MAX_CALLER_LINES = 25;
const MARGIN = 3;
const MAX_DOC_LINES = 40;

/** A file of the index, or else of a library. Undefined where the gate withholds it. */
export async function parsedLines(
  path: string,
  { view, servers, libraries }: Surroundings,
): Promise<ParsedLines | undefined> {
  const file = view.file(path);
  if (file) return { lines: view.lines(path), language: file.language, definitions: view.syntax(path).definitions };
  const source = (await libraries?.read(path)) ?? (await servers.read(path));
  if (!source) return undefined;
  const language = languageOf(path, source.text).id;
  return {
    lines: splitLines(source.text),
    language,
    definitions: (await parseSource(source.text, language)).definitions,
  };
}

export function sourceContext(
  hit: Hit,
  shows: 'definition' | 'use',
  { lines, definitions }: ParsedLines,
): SourceContext {
  const { path, line, confidence, dispatch } = hit;
  const own = shows === 'definition' ? definitionAt(hit, definitions) : undefined;
  const around = enclosingDefinitions(definitions, lineRange(line));
  const home =
    own ??
    around.findLast(
      ({ local, kind }) => !(local && /variable|constant/.test(kind)) && (kind !== 'field' || around.length < 3),
    );
  const excerpt = widen(lineRange(line), MARGIN, home ?? lineRange(1, Math.max(line, lines.length)));
  const range = own ? headOf(own, MAX_DEFINITION_LINES) : home && lineCount(home) <= MAX_CALLER_LINES ? home : excerpt;
  const textOf = (part: LineRange): string => dedented(linesIn(lines, part));
  return {
    path,
    line,
    startLine: range.startLine,
    endLine: range.endLine,
    symbol: home && qualifiedName(home),
    kind: home?.kind,
    signature: home && textOf(home.signature),
    docComment: home?.doc && textOf(headOf(home.doc, MAX_DOC_LINES)),
    snippet: linesIn(lines, range).join('\n'),
    confidence,
    dispatch,
  };
}

function definitionAt(
  { line, name }: Pick<Hit, 'line' | 'name'>,
  definitions: readonly Definition[],
): Definition | undefined {
  const there = definitions.filter(({ nameLine }) => nameLine === line);
  return there.find((definition) => definition.name === name) ?? there[0];
}

function dedented(lines: readonly string[]): string {
  const indent = /^\s*/.exec(lines[0] ?? '')?.[0] ?? '';
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)).join('\n');
}
