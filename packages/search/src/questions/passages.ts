import type { IndexedFile, IndexView } from '@germane/code-index';
import {
  type Definition,
  type FileSyntax,
  hasLine,
  isCallable,
  isType,
  type LineRange,
  lineCount,
  lineRange,
  linesIn,
} from '@germane/core';

/** The unit that a question ranks: a short definition, a few statements of a long one, or what lies between definitions. */
export interface Passage extends LineRange {
  readonly file: IndexedFile;
  /** The innermost definition around it. What a function defines inside itself does not count. */
  readonly definition?: Definition;
  readonly makeup: Makeup;
}

/** How many of a passage's lines are not blank, are comments, and start a condition or a loop. */
interface Makeup {
  readonly filled: number;
  readonly comments: number;
  readonly branches: number;
}

const LINES = { least: 4, usual: 16, most: 20, searched: 30 };
/** A field or a constant of this many lines stands alone. Shorter ones share a passage. */
const MIN_LINES_ALONE = 4;
/** A doc comment of this many lines is ranked apart from its code. */
const MIN_LINES_OF_LONG_DOC = 6;

/** What counts against a cut above a line. */
const COSTS = { noBreak: 1.5, perIndent: 0.15, continuation: 4, belowComment: 2, edge: -3, perLineOffTarget: 0.1 };
const BREAK = /^\s*(?:[)\]}]+[;,]?|end)?\s*$/;
const CONTINUATION = /^\s*(?:[)\]}.?:|&{*]|(?:end|else|elif|except|catch|finally)\b)/;
const COMMENT_OR_DIRECTIVE = /^\s*(?:\/\/|#|\/?\*)/;
const COMMENT = /^(?:\/\/|\/?\*|# )/;
const BRANCH = /^\W*(?:else )?(?:if|elif|for|while|case|match|switch)\b/;

/** It outlasts a view, as the parse does. */
const passagesByParse = new WeakMap<FileSyntax, readonly Omit<Passage, 'file'>[]>();

/** In order and disjoint. They hold every line that has a word. */
export function passagesOf(view: IndexView, file: IndexedFile): Passage[] {
  const syntax = view.syntax(file.path);
  const passages = passagesByParse.get(syntax) ?? passagesIn(view.lines(file.path), syntax);
  passagesByParse.set(syntax, passages);
  return passages.map(({ startLine, endLine, definition, makeup }) => ({
    file,
    startLine,
    endLine,
    definition,
    makeup,
  }));
}

function passagesIn(lines: readonly string[], syntax: FileSyntax): Omit<Passage, 'file'>[] {
  const owners = ownersByLine(syntax, lines.length);
  const edges = new Set(syntax.definitions.map((definition) => withComment(definition).startLine));
  const passages: Omit<Passage, 'file'>[] = [];
  for (let start = 1, line = 2; start <= lines.length; line++) {
    const definition = owners[start];
    if (line <= lines.length && owners[line] === definition && !followsLongDoc(definition, line)) continue;
    for (const range of split(lines, lineRange(start, line - 1), edges)) {
      const makeup = makeupOf(lines, range, definition?.doc);
      passages.push({ startLine: range.startLine, endLine: range.endLine, definition, makeup });
    }
    start = line;
  }
  return passages;
}

function makeupOf(lines: readonly string[], { startLine, endLine }: LineRange, doc?: LineRange): Makeup {
  const makeup = { filled: 0, comments: 0, branches: 0 };
  for (let line = startLine; line <= endLine; line++) {
    const text = lines[line - 1]?.trim();
    if (!text) continue;
    makeup.filled++;
    if ((doc && hasLine(doc, line)) || COMMENT.test(text)) makeup.comments++;
    else if (BRANCH.test(text)) makeup.branches++;
  }
  return makeup;
}

function withComment({ startLine, endLine, doc }: Definition): LineRange {
  return lineRange(Math.min(startLine, doc?.startLine ?? startLine), endLine);
}

function ownersByLine({ definitions }: FileSyntax, lines: number): (Definition | undefined)[] {
  const owners = new Array<Definition | undefined>(lines + 2).fill(undefined);
  for (const definition of definitions) {
    const { kind, local, nameLine } = definition;
    const standsAlone = isCallable(kind) || isType(kind) || lineCount(definition) >= MIN_LINES_ALONE;
    if (standsAlone && !local && !isCallable(owners[nameLine]?.kind))
      owners.fill(definition, withComment(definition).startLine, definition.endLine + 1);
  }
  return owners;
}

function followsLongDoc(definition: Definition | undefined, line: number): boolean {
  return definition?.doc?.endLine === line - 1 && lineCount(definition.doc) >= MIN_LINES_OF_LONG_DOC;
}

function split(lines: readonly string[], range: LineRange, edges: ReadonlySet<number>): LineRange[] {
  const parts: LineRange[] = [];
  for (let rest = trimmed(lines, range); rest.startLine <= rest.endLine; ) {
    const next = lineCount(rest) <= LINES.most ? rest.endLine + 1 : bestCut(lines, rest, edges);
    parts.push(trimmed(lines, lineRange(rest.startLine, next - 1)));
    rest = trimmed(lines, lineRange(next, rest.endLine));
  }
  return parts.filter((part) => linesIn(lines, part).some((text) => /[\p{L}\p{N}]/u.test(text)));
}

/** The line at which the second passage of a range starts. */
function bestCut(lines: readonly string[], { startLine, endLine }: LineRange, edges: ReadonlySet<number>): number {
  const target = Math.min((startLine + endLine) / 2, startLine + LINES.usual);
  let best = { line: startLine + LINES.most, cost: Number.POSITIVE_INFINITY };
  for (
    let line = startLine + LINES.least;
    line <= Math.min(endLine + 1 - LINES.least, startLine + LINES.searched);
    line++
  ) {
    const [above = '', text = ''] = [lines[line - 2], lines[line - 1]];
    if (!text.trim()) continue;
    const cost =
      COSTS.perLineOffTarget * Math.abs(line - target) +
      COSTS.perIndent * text.replaceAll('\t', '    ').search(/\S/) +
      COSTS.noBreak * Number(!BREAK.test(above)) +
      COSTS.continuation * Number(CONTINUATION.test(text)) +
      COSTS.belowComment * Number(COMMENT_OR_DIRECTIVE.test(above)) +
      COSTS.edge * Number(edges.has(line));
    if (cost < best.cost) best = { line, cost };
  }
  return best.line;
}

function trimmed(lines: readonly string[], { startLine, endLine }: LineRange): LineRange {
  let [first, last] = [startLine, endLine];
  while (first <= last && !lines[first - 1]?.trim()) first++;
  while (last >= first && !lines[last - 1]?.trim()) last--;
  return lineRange(first, last);
}
