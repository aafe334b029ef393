import type { LineRange } from '@germane/core';

const TOKENS = {
  slashComment: /\/\/.*|\/\*[\s\S]*?\*\//,
  hashComment: /(?<=^|\s)#(?=[\s#!]).*/,
  longString: /"""[\s\S]*?"""|'''[\s\S]*?'''|\br(#+)"[\s\S]*?"\1|`(?:\\[\s\S]|[^`\\])*`/,
  string: /"(?:\\[\s\S]|[^"\\])*"/,
  // A quote after `&` or `<` starts a lifetime, and one after a word is an apostrophe.
  quoted: /(?<![&<]|\w{3})'(?:\\.|[^'\\\n])*'(?!\w)/,
};
const COMMENT_OR_STRING = new RegExp(
  Object.values(TOKENS)
    .map(({ source }) => source)
    .join('|'),
  'gm',
);
const QUOTED_WORD = /^(["'])[\w./-]*\1$/;

/**
 * A file's text with its comments and strings blanked, so that its brackets pair up. A string of one word is kept. It
 * answers the few questions about a block's shape that the index has no facts for.
 */
export class BareCode {
  readonly text: string;
  private readonly lineStarts: number[] = [0];
  private readonly closers = new Map<number, number>();

  constructor(lines: readonly string[]) {
    for (const { length } of lines) this.lineStarts.push((this.lineStarts.at(-1) as number) + length + 1);
    this.text = lines
      .join('\n')
      .replace(COMMENT_OR_STRING, (token) => (QUOTED_WORD.test(token) ? token : token.replace(/[^\n]/g, ' ')));
    const open: number[] = [];
    for (const { 0: bracket, index } of this.text.matchAll(/[()[\]{}]/g)) {
      if ('([{'.includes(bracket)) open.push(index);
      else if (this.text[open.at(-1) ?? -1] === '([{'[')]}'.indexOf(bracket)])
        this.closers.set(open.pop() as number, index);
    }
  }

  startOf(line: number): number {
    return this.lineStarts[line - 1] ?? this.text.length;
  }

  lineAt(offset: number): number {
    return this.lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  linesIn({ startLine, endLine }: LineRange): string {
    return this.text.slice(this.startOf(startLine), this.startOf(endLine + 1));
  }

  /** Undefined for a bracket that is never closed. */
  closerOf(open: number): number | undefined {
    return this.closers.get(open);
  }

  /** The innermost bracket that is open at an offset. */
  openerAround(offset: number): number | undefined {
    // An inner pair closes before the pair around it, so it was stored first.
    for (const [open, close] of this.closers) if (open < offset && offset < close) return open;
    return undefined;
  }

  /** The text between two offsets, with spaces for all that stands in brackets. */
  outerText(start: number, end: number): string {
    let outer = '';
    for (let at = start; at < end; at++) {
      const close = this.closers.get(at);
      outer += this.text[at] ?? '';
      if (close === undefined || close >= end) continue;
      outer += ' '.repeat(close - at - 1);
      at = close - 1;
    }
    return outer;
  }

  outerTextOf({ startLine, endLine }: LineRange): string {
    return this.outerText(this.startOf(startLine), this.startOf(endLine + 1));
  }

  /** The `outerText` within a pair of brackets. */
  inside(open: number): string | undefined {
    const close = this.closers.get(open);
    return close === undefined ? undefined : this.outerText(open + 1, close);
  }
}
