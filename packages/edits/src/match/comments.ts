export interface Comment {
  /** Without the comment's own marks. */
  readonly text: string;
  /** The rest of the line. Empty if the line is only a comment. */
  readonly code: string;
}

/** These marks are also operators, directives or quotes, so they open a comment only before a space or an aside. */
const LINE_MARK = String.raw`(?:#+|--+|;+|%+|!|::|REM|'(?!.*'))(?=[\s(…]|\.\.\.|[^\0-~]|$)`;
/** Nothing but words after the mark, and no directive of the preprocessor. */
const TIGHT_MARK = '[#%](?!if|el|end|def|undef|pragma|region|error)(?=[A-Za-z ]+$)';
const BLOCK_MARK = String.raw`(?:\{\{?-? ?)?\/\*+|<!--|<%?#|\{#|\{\{(?:!-*|--)|\(\* |\{- |@\*|(?:"""|''')(?=.+(?:"""|''')$)`;
const WHOLE_LINE = new RegExp(String.raw`^(?:\/\/[/!]?|${BLOCK_MARK}|${LINE_MARK}|${TIGHT_MARK})(.*)$`);
const CLOSING_MARK = /(?:\*\/(?: ?-?\}\}?)?|-->|[%#]>|#\}|-*\}\}|\*\)|-\}|\*@|"""|''')$/;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
const AFTER_CODE = /\/\*(.*?)\*\/|<!--(.*?)-->|\s(?:\/\/|#|--) (.*)/;
/** Bounds what the patterns can cost. */
const MAX_LINE = 400;

/** The comment on a line, by the marks of any language: a model may use marks that its file's language lacks. */
export function commentIn(line: string): Comment | undefined {
  const text = line.trim().slice(0, MAX_LINE);
  const whole = WHOLE_LINE.exec(text)?.[1];
  if (whole !== undefined) return { text: whole.replace(CLOSING_MARK, '').trim(), code: '' };
  const found = AFTER_CODE.exec(text.replace(STRING, (string) => '_'.repeat(string.length)));
  if (!found) return undefined;
  const code = text.slice(0, found.index) + text.slice(found.index + found[0].length);
  return { text: (found[1] ?? found[2] ?? found[3] ?? '').trim(), code: code.trim() };
}

/** Whether what follows these first characters of a line is inside a comment or a string. */
export function endsInCommentOrString(start: string): boolean {
  const outsideStrings = start.slice(-MAX_LINE).replace(STRING, '');
  return /["'`]|(?:^|\s)(?:#|\/\/|-- )|^\s*[*;%] |\/\*(?!.*\*\/)|<!--(?!.*-->)/.test(outsideStrings);
}

/** For each line, whether it starts inside a block comment or a docstring. */
export function startsInBlockComment(lines: readonly string[]): boolean[] {
  let closer: string | undefined;
  return lines.map((line) => {
    const isInside = closer !== undefined;
    for (const [mark] of line.matchAll(/(?<!\S)\/\*|\*\/|"""/g)) {
      if (closer === undefined) closer = mark === '*/' ? undefined : mark.replace('/*', '*/');
      else if (mark === closer) closer = undefined;
    }
    return isInside;
  });
}

/** Has a word, and is neither a comment nor a line inside a block comment. */
export function isCode(line: string): boolean {
  return /[\p{L}\p{N}]/u.test(line) && commentIn(line)?.code !== '' && !/^\s*\* /.test(line);
}
