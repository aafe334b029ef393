import { isCallable, type LineRange, lineRange } from '@germane/core';
import type { Captures } from '../captures.js';
import { outerFirst } from '../extents.js';
import type { Source } from '../source.js';
import { type Member } from './frames.js';

/** Finds what leads up to a definition's body: comment, decorators and signature. */
export class Headers {
  private readonly decoratorEnds = new Map<number, number>();
  private readonly decoratorStarts = new Map<number, number>();
  /** For the last line of each run of comments that stand on lines of their own, its first line. */
  private readonly commentStarts = new Map<number, number>();

  /** The last lines of `/**` blocks that one blank line follows, as some styles have it. */
  private readonly spacedDocEnds = new Set<number>();

  constructor(
    { marks }: Captures,
    private readonly source: Source,
    text: string,
  ) {
    for (const { start, end } of marks.decorator.filter((mark) => mark.end > mark.start)) {
      this.decoratorEnds.set(start, end);
      this.decoratorStarts.set(Math.max(start + 1, source.skipSpaceBack(end)), start);
    }
    for (const { start, end } of marks.comment.toSorted(outerFirst)) {
      if (!source.startsLine(start) || text.startsWith('#!', start)) continue;
      const first = source.lineAt(start);
      const isDocBlock = text.startsWith('/**', start);
      if (isDocBlock && start > 0 && /^\n\n[ \t]*\S/.test(text.slice(end, end + 80)))
        this.spacedDocEnds.add(source.lineAt(end));
      this.commentStarts.set(source.lineAt(end - 1), isDocBlock ? first : (this.commentStarts.get(first - 1) ?? first));
    }
  }

  /** The offset of its first decorator, which some grammars put beside a definition and not in it. */
  startOf(member: Member): number {
    let start = member.start;
    for (
      let at: number | undefined = start;
      at !== undefined;
      at = this.decoratorStarts.get(this.source.skipSpaceBack(at))
    ) {
      start = at;
    }
    return start;
  }

  /** The offset at which its decorators end. */
  ownStartOf({ start, candidate }: Member): number {
    let at = start;
    for (let end = this.decoratorEnds.get(at); end !== undefined; end = this.decoratorEnds.get(at)) {
      at = this.source.skipSpace(end);
    }
    return Math.min(at, candidate.name.start);
  }

  signatureOf(member: Member): LineRange {
    const end = Math.max(this.signatureEndOf(member), member.candidate.name.start);
    return lineRange(this.source.lineAt(this.ownStartOf(member)), this.source.lineAt(end));
  }

  commentAbove(line: number): LineRange | undefined {
    const last = this.spacedDocEnds.has(line - 2) ? line - 2 : line - 1;
    const first = this.commentStarts.get(last);
    return first === undefined ? undefined : lineRange(first, last);
  }

  private signatureEndOf({ kind, candidate: { body, end } }: Member): number {
    if (!body) return isCallable(kind) ? this.source.skipSpaceBack(end) - 1 : 0;
    return this.source.code[body.start] === '{' ? body.start : this.source.skipSpaceBack(body.start) - 1;
  }
}
