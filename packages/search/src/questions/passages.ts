import type { IndexedFile, IndexView } from '@germane/code-index';
import {
  type Definition,
  type FileSyntax,
  isCallable,
  isType,
  type LineRange,
  lineCount,
  lineRange,
  linesIn,
  memoizeWeakly,
} from '@germane/core';

/** The unit that a question ranks: a short definition, a few statements of a long one, or what lies between definitions. */
export interface Passage extends LineRange {
  readonly file: IndexedFile;
  /** The innermost definition around it. What a function defines inside itself does not count. */
  readonly definition?: Definition;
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
const COMMENT = /^\s*(?:\/\/|#|\/?\*)/;

/** In order and disjoint. They hold every line that has a word. */
export function passagesOf(view: IndexView, file: IndexedFile): readonly Passage[] {
  return passagesIn(view)(file);
}

const passagesIn = memoizeWeakly((view: IndexView) =>
  memoizeWeakly((file: IndexedFile): Passage[] => {
    const lines = view.lines(file.path);
    const syntax = view.syntax(file.path);
    const owners = ownersByLine(syntax, lines.length);
    const edges = new Set(syntax.definitions.map((definition) => withComment(definition).startLine));
    const passages: Passage[] = [];
    for (let start = 1, line = 2; start <= lines.length; line++) {
      if (line <= lines.length && owners[line] === owners[start] && !followsLongDoc(owners[line], line)) continue;
      for (const { startLine, endLine } of split(lines, lineRange(start, line - 1), edges))
        passages.push({ file, startLine, endLine, definition: owners[start] });
      start = line;
    }
    return passages;
  }),
);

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
      COSTS.belowComment * Number(COMMENT.test(above)) +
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
