/** A stretch of a review's reply that holds JSON. */
export interface Block {
  /** The offsets include any fence around it. */
  readonly start: number;
  readonly end: number;
  readonly json: string;
}

const FINDINGS_KEY = /["']?\b(?:findings|issues)["']?\s*:\s*(?:[[{]|null)/i;
const SEVERITY_KEY = /["']?\b(?:severity|suggested_?fix)["']?\s*:/i;
const SUBJECT_KEY = /["']?\b(?:file|path|line|location|title|reason|description|message)["']?\s*:/i;
const EMPTY_LIST = /^\s*\[\s*\]\s*$/;
/** The prompt's example, which a model may repeat word for word. */
const EXAMPLE = /"file": path, "line": number/;
/**
 * A fenced block. A fence may share a line with the JSON, and an unclosed block runs to the end of the reply. A fence
 * followed by `",` or `"}` does not close the block: it is inside a JSON string whose line breaks were not escaped.
 */
const FENCED = /^[ \t]*(`{3,})[^`\n[{]*\n?([\s\S]*?)(?:(?:^|(?<=[\]}]))[ \t]*\1[ \t]*\r?$(?!\s*"\s*[,}])|(?![\s\S]))/gm;
const BARE = /(?:^[ \t]*[[{]\s*[{"'\]]|\{\s*"findings"|\[\s*\{\s*")/m;

/** Every block counts, since a model may write one for each file or finding. If any has a `findings` key, those without are example code. */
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
  // What follows the last bracket is prose, unless it looks like the rest of unfinished JSON.
  const end = last < start || /^\s*[,{"]/.test(reply.slice(last + 1)) ? reply.length : last + 1;
  return { start, end, json: reply.slice(start, end) };
}

function holdsFindings({ json }: Block): boolean {
  if (!/^\s*[[{]/.test(json) || EXAMPLE.test(json)) return false;
  return FINDINGS_KEY.test(json) || EMPTY_LIST.test(json) || (SEVERITY_KEY.test(json) && SUBJECT_KEY.test(json));
}
