import type { Block, Hunk, Row } from '../reply/edit.js';
import { blankEdges, fenceOf, isBlank, isProse } from '../reply/lines.js';

/** One way to read an edit. Its readings are tried in order, and the first that matches the file is used. */
export interface Reading {
  readonly search: readonly string[];
  readonly replace: readonly string[];
  /** Which lines stay, where the reply says so. */
  readonly rows?: readonly Row[];
  readonly line?: number;
  /** SEARCH must match whole lines. */
  readonly isWholeLines?: boolean;
  /** The file is a document, whose lines have words and no syntax. */
  readonly isProse?: boolean;
  /** The `=======` that was taken to end SEARCH, if a later one could have been meant. */
  readonly doubtedDivider?: string;
  /** A reading that is as likely, so that the edit is in doubt if both match. */
  readonly rival?: Reading;
}

/** Bounds the work for a block that is full of underlines. */
const MAX_DIVIDERS = 50;

/** The longest SEARCH first, since the start of a text matches wherever the whole does. */
export function* readingsOf(edit: Block | Hunk, path: string): Generator<Reading> {
  if (edit.kind === 'hunk') {
    const last = edit.rows.findLastIndex(({ mark, text }) => mark !== ' ' || !isBlank(text));
    const trimmed = edit.rows.slice(0, last + 1);
    const filled = withBlanksAdded(trimmed);
    const rival = filled && !edit.isCounted ? fromRows(filled, edit.line) : undefined;
    yield { ...fromRows(edit.rows, edit.line), rival };
    if (last < edit.rows.length - 1) yield { ...fromRows(trimmed, edit.line), rival };
    if (filled) yield fromRows(filled, edit.line);
    return;
  }
  const { body, dividers, line } = edit;
  for (const divider of dividers.slice(0, MAX_DIVIDERS).toReversed()) {
    const doubtedDivider = divider === dividers.at(-1) ? undefined : body[divider];
    const literal = {
      search: body.slice(0, divider),
      replace: body.slice(divider + 1),
      line,
      doubtedDivider,
      isProse: isProse(path),
    };
    const unfenced = withoutFences(literal, path);
    if (!unfenced || isFenced(literal.search)) yield literal;
    if (unfenced) yield unfenced;
    const unnumbered = withoutNumbers(unfenced ?? literal);
    if (unnumbered) yield unnumbered;
    const trimmed = withoutBlankEdges(unnumbered ?? unfenced ?? literal);
    if (trimmed) yield trimmed;
  }
}

function fromRows(rows: readonly Row[], line: number | undefined): Reading {
  const without = (other: Row['mark']): string[] => rows.filter(({ mark }) => mark !== other).map(({ text }) => text);
  return { search: without('+'), replace: without('-'), rows, line, isWholeLines: true };
}

/** Models forget the `+` of a blank line among added lines, which then reads as context. */
function withBlanksAdded(rows: readonly Row[]): Row[] | undefined {
  const marks = rows.map(({ mark, isBare }) => (isBare ? '_' : mark)).join('');
  const filled = marks.replace(/(?<=^|\+)_+(?=\+)/g, (blanks) => '+'.repeat(blanks.length));
  return filled === marks ? undefined : rows.map((row, i) => (filled[i] === '+' ? { ...row, mark: '+' } : row));
}

function isFenced(lines: readonly string[]): boolean {
  return lines.length >= 2 && fenceOf(lines[0] ?? '') !== undefined && fenceOf(lines.at(-1) ?? '')?.info === '';
}

/** Some models fence each half of a block. In prose, a fence around the new half alone is what they mean to add. */
function withoutFences(reading: Reading, path: string): Reading | undefined {
  const { search, replace } = reading;
  if (!isFenced(search) && !(isFenced(replace) && search.every(isBlank) && !isProse(path))) return undefined;
  const inner = (lines: readonly string[]): readonly string[] => (isFenced(lines) ? lines.slice(1, -1) : lines);
  return { ...reading, search: inner(search), replace: inner(replace) };
}

/** A prompt's gutter is `12 ` or, on a selected line, `>12 `. Models also write `12: ` and `12 | `. */
const GUTTER = /^ {0,6}[>+]?(\d{1,7})(?:(?: ?\||:)(?: |$)|[ \t]|$)/;

function withoutNumbers(reading: Reading): Reading | undefined {
  const { search, replace } = reading;
  const numberOf = (line = ''): number => Number(GUTTER.exec(line)?.[1]);
  const first = numberOf(search[0]);
  const isNumbered = (line: string): boolean =>
    numberOf(line) >= first && numberOf(line) <= first + search.length + replace.length;
  const bare = (line: string): string => (isNumbered(line) ? line.replace(GUTTER, '') : line);
  if (search.some((line, i) => numberOf(line) !== first + i) || search.map(bare).every(isBlank)) return undefined;
  const echoed = new Set(search);
  const fresh = replace.filter((line) => !echoed.has(line) && !isBlank(line));
  // Where only some new lines start with a number, nothing tells a gutter from code.
  if (fresh.some(isNumbered) && !fresh.every(isNumbered)) return undefined;
  return { ...reading, search: search.map(bare), replace: replace.map(bare), line: first, isWholeLines: true };
}

function withoutBlankEdges(reading: Reading): Reading | undefined {
  const { search, replace } = reading;
  const [[head, tail], [newHead, newTail]] = [blankEdges(search), blankEdges(replace)];
  if (head + tail === 0 || search.every(isBlank)) return undefined;
  return {
    ...reading,
    search: search.slice(head, search.length - tail),
    replace: replace.slice(Math.min(head, newHead), replace.length - Math.min(tail, newTail)),
    line: undefined,
  };
}
