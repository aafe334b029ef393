/** Where a review's reply has its JSON. */
export interface Block {
  /** With any fence around it. */
  readonly start: number;
  readonly end: number;
  readonly json: string;
}

const FINDINGS_KEY = /["']?\bfindings["']?\s*:\s*\[/;
const FINDING_KEY = /["']?\b(?:severity|suggested_?fix)["']?\s*:/i;
const EMPTY_LIST = /^\s*\[\s*\]\s*$/;
/** A fence that was cut short runs to the end. In JSON, a fence inside a string never starts a line. */
const FENCED = /^[ \t]*(`{3,})[^`\n]*\n([\s\S]*?)(?:^[ \t]*\1[ \t]*\r?$|(?![\s\S]))/gm;
const BARE = /(?:^[ \t]*[[{]\s*[{"'\]]|\{\s*"findings")/m;

/** The last block counts, since a model may repeat the example or correct itself. */
export function findingsBlock(reply: string): Block | undefined {
  const fenced = [...reply.matchAll(FENCED)].map(
    ({ 0: whole, 2: json = '', index }): Block => ({ start: index, end: index + whole.length, json }),
  );
  return fenced.findLast(holdsFindings) ?? [bareBlock(reply)].find(holdsFindings);
}

function bareBlock(reply: string): Block {
  const start = BARE.exec(reply)?.index ?? reply.length;
  const last = [...reply.matchAll(/[\]}](?=[ \t]*\r?$)/gm)].at(-1)?.index ?? -1;
  // What follows the last bracket is a farewell, unless it is more of the JSON, cut short.
  const end = last < start || /^\s*[,{"]/.test(reply.slice(last + 1)) ? reply.length : last + 1;
  return { start, end, json: reply.slice(start, end) };
}

function holdsFindings({ json }: Block): boolean {
  return /^\s*[[{]/.test(json) && [FINDINGS_KEY, FINDING_KEY, EMPTY_LIST].some((sign) => sign.test(json));
}

const OPENING = /^[ \t]*(?:```+[ \t]*json|(?:```+\s*)?(?:\{|\[[ \t]*[{\]\r\n]))/im;
const MAY_BECOME_OPENING = /(?<=^|\n)[ \t]*(?:`{1,2}|```+[ \t\w]*\r?|```+\s*\[?|\[[ \t]*)?$/;

/** Passes a review's prose on as it streams, and holds back whatever may be its block. */
export class ProseStream {
  private reply = '';
  private shown = 0;
  private isHolding = false;

  /** The text that can be shown now. */
  take(text: string): string {
    this.reply += text;
    if (this.isHolding) return '';
    const lineStart = this.reply.lastIndexOf('\n', this.shown - 1) + 1;
    const fresh = this.reply.slice(lineStart);
    const opening = OPENING.exec(fresh);
    this.isHolding = opening !== null;
    const undecided = MAY_BECOME_OPENING.exec(fresh);
    return this.show(lineStart + (opening?.index ?? undecided?.index ?? fresh.length));
  }

  /** What was held back and belongs to `prose`, which is the whole reply less its block. */
  rest(prose: string): string {
    return prose.startsWith(this.reply.slice(0, this.shown)) ? prose.slice(this.shown) : '';
  }

  private show(until: number): string {
    const text = this.reply.slice(this.shown, until);
    this.shown += text.length;
    return text;
  }
}
