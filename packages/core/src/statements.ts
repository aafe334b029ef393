// Where code may be cut, judged from its text alone, so that it holds for any language and for a diff without its file.
import { type LineRange, lineCount, lineRange } from './positions.js';

/** How many lines a cut moves in search of a statement's edge. A longer statement is cut where it stands. */
const REACH = 3;

const COMMENT = /^(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s)/;
const TRAILING_COMMENT = /\s(\/\/|#\s).*/;
const STRING = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g;
const ONLY_CLOSES = /^([)\]};,\s]*|end|fi|done|\*\/)$/;
const NEEDS_LINE_BEFORE = /^([)\]]|\.\w|[?:+]\s|\?\.|&&|\|\||\{$)/;
const NEEDS_LINE_AFTER = /([([=+\\]|&&|\|\||=>)$/;

/** Moves a range's ends so that it splits no short statement or comment, and opens on no blank line or closing brace. */
export function betweenStatements(lines: readonly string[], range: LineRange): LineRange {
  if (lineCount(range) === 1) return range;
  let { startLine, endLine } = range;
  while (startLine < endLine && ONLY_CLOSES.test(textOf(lines, startLine))) startLine++;
  while (startLine < endLine && textOf(lines, endLine) === '') endLine--;

  const first = nearestStart(lines, startLine, -1);
  const next = nearestStart(lines, endLine + 1, 1);
  // A comment too long to complete is left out, unless the range holds nothing else.
  const code = Array.from({ length: endLine - startLine + 1 }, (_, i) => startLine + i).filter(
    (line) => !isComment(textOf(lines, line)) && textOf(lines, line) !== '',
  );
  return lineRange(first ?? code[0] ?? startLine, next === undefined ? (code.at(-1) ?? endLine) : next - 1);
}

/** The last line, at or shortly before `line`, that ends a statement or a comment. */
export function statementEndBefore(lines: readonly string[], line: number): number {
  return (nearestStart(lines, line + 1, -1) ?? line + 1) - 1;
}

function nearestStart(lines: readonly string[], from: number, step: 1 | -1): number | undefined {
  for (let moved = 0; moved <= REACH; moved++) if (!continues(lines, from + moved * step)) return from + moved * step;
  return undefined;
}

/** Whether a line belongs to the same statement or comment as the one before it. */
function continues(lines: readonly string[], line: number): boolean {
  if (textOf(lines, line) === '' || textOf(lines, line - 1) === '') return false;
  if (isComment(textOf(lines, line - 1))) return isComment(textOf(lines, line));
  const before = codeOf(lines, line - 1);
  if (NEEDS_LINE_BEFORE.test(textOf(lines, line)) || NEEDS_LINE_AFTER.test(before)) return true;
  return before.endsWith(',') && isInParentheses(lines, line);
}

/** Arguments belong together. The members between braces may be parted, as statements may. */
function isInParentheses(lines: readonly string[], line: number): boolean {
  let depth = 0;
  for (let above = line - 1; above >= Math.max(1, line - 2 * REACH); above--) {
    for (const bracket of codeOf(lines, above)
      .match(/[()[\]{}]/g)
      ?.reverse() ?? []) {
      depth += ')]}'.includes(bracket) ? 1 : -1;
      if (depth < 0) return bracket !== '{';
    }
  }
  return false;
}

export function isComment(line: string): boolean {
  return COMMENT.test(line.trim());
}

function codeOf(lines: readonly string[], line: number): string {
  return textOf(lines, line).replace(STRING, '""').replace(TRAILING_COMMENT, '');
}

function textOf(lines: readonly string[], line: number): string {
  return lines[line - 1]?.trim() ?? '';
}
