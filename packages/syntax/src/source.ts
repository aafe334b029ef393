import { type LineRange, lineRange } from '@germane/core';
import { unitAt } from '@germane/core/internal';
import { blankOut, countUpTo, type Extent } from './extents.js';

/** A file's text with its comments blanked out, so that looking around a name never lands in one. */
export class Source {
  readonly code: string;
  private readonly lineStarts = [0];

  constructor(
    readonly text: string,
    comments: readonly Extent[] = [],
  ) {
    this.code = blankOut(text, comments);
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  textOf({ start, end }: Extent): string {
    return this.code.slice(start, end);
  }

  lineAt(offset: number): number {
    return countUpTo(this.lineStarts, offset);
  }

  /** Some grammars end a node after its newline or a trailing comment; those lines are left out. */
  linesOf({ start, end }: Extent): LineRange {
    return lineRange(this.lineAt(start), this.lineAt(Math.max(start, this.skipSpaceBack(end) - 1)));
  }

  /** In characters, of the line that holds the offset. */
  indentationAt(offset: number): number {
    const start = this.lineStarts[this.lineAt(offset) - 1] as number;
    return this.skipSpace(start) - start;
  }

  startsLine(offset: number): boolean {
    const end = this.skipSpaceBack(offset, this.lineStarts[this.lineAt(offset) - 1]);
    return end === 0 || this.code[end - 1] === '\n';
  }

  /** The first offset from here on that holds code. */
  skipSpace(offset: number): number {
    let at = offset;
    while (unitAt(this.code, at) <= 32) at++;
    return at;
  }

  /** The offset at which the code before this one ends. */
  skipSpaceBack(offset: number, limit = 0): number {
    let at = offset;
    while (at > limit && unitAt(this.code, at - 1) <= 32) at--;
    return at;
  }
}
