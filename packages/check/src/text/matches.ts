import type { BareCode } from './bare-code.js';

/** A `match`, `switch` or `when`. */
export interface Match {
  readonly line: number;
  /** From the start of its line to its first arm. */
  readonly header: string;
  /** What each arm matches. All that stands in brackets is blank. */
  readonly labels: readonly { readonly text: string; readonly offset: number }[];
  /** The code of the arm that takes all other values, if it has one. */
  readonly fallback?: string;
}

const KEYWORD = /(?<![\w.$])(?:match|switch|when)\b(?!\s*[:=.,)!])|(?<=\w )switch\b/g;
const CASE_LABEL = /(?<=\bcase\s)(?:::|[^:])*?(?=:(?!:)|->|=>)|\bdefault(?=\s*(?::|->))/g;
/** After an arrow: a block, or else an expression up to the comma or the line's end. */
const ARM_VALUE = /^\s*(?:\{\s*\}\s*,?|[^,;\n]*[,;\n])/;
const CATCH_ALL = /(?:^|[,|}\n])\s*(?:(?:ref|mut|var|let)\s+)*(?:[a-z_]\w*)\s*$/;
const MAX_HEADER = 300;

export function matchesIn(code: BareCode): Match[] {
  return [...code.text.matchAll(KEYWORD)].flatMap(({ index }): Match | [] => {
    const line = code.lineAt(index);
    const { start, end } = bodyAfter(code, index, line) ?? {};
    if (start === undefined || end === undefined) return [];
    const labels = labelsIn(code.outerText(start, end)).map(({ text, offset }) => ({ text, offset: start + offset }));
    const last = labels.find(({ text }) => CATCH_ALL.test(text) && !/^\s*null\s*$/.test(text));
    const header = code.text.slice(code.startOf(line), start);
    return { line, header, labels, fallback: last && code.text.slice(last.offset, end) };
  });
}

/** What stands in braces or, where the line ends in a colon, the lines indented below it. */
function bodyAfter(code: BareCode, keyword: number, line: number): { start: number; end: number } | undefined {
  const first = code.linesIn({ startLine: line, endLine: line });
  if (/^\s*match\b.*:\s*$/.test(first)) {
    const start = code.startOf(line + 1);
    const length = code.text.slice(start).search(new RegExp(`^[ \\t]{0,${first.search(/\S/)}}\\S`, 'm'));
    return { start, end: length < 0 ? code.text.length : start + length };
  }
  for (let at = keyword; at < keyword + MAX_HEADER && code.text[at] !== '}'; at++) {
    const close = code.closerOf(at);
    if (close !== undefined && code.text[at] === '{') return { start: at + 1, end: close };
    at = close ?? at;
  }
  return undefined;
}

function labelsIn(body: string): Match['labels'] {
  if (/^\s*case\s/.test(body))
    return [...body.matchAll(CASE_LABEL)].map(({ 0: text, index }) => ({ text, offset: index }));
  let start = 0;
  return [...body.matchAll(body.includes('=>') ? /=>/g : /->/g)].map(({ index }) => {
    const offset = start + (start > 0 ? (ARM_VALUE.exec(body.slice(start, index))?.[0].length ?? 0) : 0);
    start = index + 2;
    return { text: body.slice(offset, index), offset };
  });
}
