/** Where a review's reply has its JSON. */
export interface Block {
  /** With any fence around it. */
  readonly start: number;
  readonly end: number;
  readonly json: string;
}

const FINDINGS_KEY = /["']?\b(?:findings|issues)["']?\s*:\s*(?:[[{]|null)/i;
const SEVERITY_KEY = /["']?\b(?:severity|suggested_?fix)["']?\s*:/i;
const SUBJECT_KEY = /["']?\b(?:file|path|line|location|title|reason|description|message)["']?\s*:/i;
const EMPTY_LIST = /^\s*\[\s*\]\s*$/;
/** The form that the prompt shows, repeated as it stands. */
const EXAMPLE = /"file": path, "line": number/;
/**
 * A fence may share a line with the JSON, and one that was cut short runs to the end. One that is followed by the end of
 * a string is inside a string whose line breaks were not escaped.
 */
const FENCED = /^[ \t]*(`{3,})[^`\n[{]*\n?([\s\S]*?)(?:(?:^|(?<=[\]}]))[ \t]*\1[ \t]*\r?$(?!\s*"\s*[,}])|(?![\s\S]))/gm;
const BARE = /(?:^[ \t]*[[{]\s*[{"'\]]|\{\s*"findings"|\[\s*\{\s*")/m;

/** Every block counts, since a model may write one for each file or finding. Beside a named list, other JSON is code. */
export function findingsBlocks(reply: string): Block[] {
  const fenced = [...reply.matchAll(FENCED)]
    .map(({ 0: whole, 2: json = '', index }): Block => ({ start: index, end: index + whole.length, json }))
    .filter(holdsFindings);
  const named = fenced.filter(({ json }) => FINDINGS_KEY.test(json));
  return [named, fenced].find(({ length }) => length > 0) ?? [bareBlock(reply)].filter(holdsFindings);
}

function bareBlock(reply: string): Block {
  const start = BARE.exec(reply)?.index ?? reply.length;
  const last = [...reply.matchAll(/[\]}](?=[ \t]*\r?$)/gm)].at(-1)?.index ?? -1;
  // What follows the last bracket is a farewell, unless it is more of the JSON, cut short.
  const end = last < start || /^\s*[,{"]/.test(reply.slice(last + 1)) ? reply.length : last + 1;
  return { start, end, json: reply.slice(start, end) };
}

function holdsFindings({ json }: Block): boolean {
  if (!/^\s*[[{]/.test(json) || EXAMPLE.test(json)) return false;
  return FINDINGS_KEY.test(json) || EMPTY_LIST.test(json) || (SEVERITY_KEY.test(json) && SUBJECT_KEY.test(json));
}
