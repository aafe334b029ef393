import { formatRange, type LineRange, lineRange, mergeRanges } from '@germane/core';
import type { Block } from './text-reply.js';

/** A line's number, after the mark of a selection or a diff. A removed line has no number. */
const GUTTER = /^(?:[>+]?(\d+)|-)(?: |$)/;
/** Pointing to fewer lines saves nothing. */
const MIN_RUN = 4;
const MAX_REMEMBERED = 200_000;

/** The lines of code that one client has been sent. A line counts as the same only with the same file, number and text. */
export class SentLines {
  private readonly sent = new Set<string>();

  /** Replaces each run of lines that were sent before by a pointer. */
  withoutRepeats(block: Block): Block {
    const { codeOf: path } = block;
    if (path === undefined) return block;
    const lines: string[] = [];
    let run: string[] = [];
    const endRun = (): void => {
      lines.push(...pointerTo(run));
      run = [];
    };
    for (const line of block.lines) {
      if (GUTTER.test(line) && this.sent.has(keyOf(path, line))) {
        if (!follows(line, run)) endRun();
        run.push(line);
      } else {
        endRun();
        lines.push(line);
      }
    }
    endRun();
    return { ...block, lines };
  }

  remember({ codeOf: path, lines }: Block): void {
    if (path === undefined) return;
    if (this.sent.size > MAX_REMEMBERED) this.sent.clear();
    // A marked line stands for the plain one too. The reverse would hide what a diff added.
    for (const line of lines) this.sent.add(keyOf(path, line)).add(keyOf(path, line.replace(/^[>+]/, '')));
  }
}

function keyOf(path: string, line: string): string {
  return `${path}\0${line}`;
}

export function numberOf(line: string): number | undefined {
  return Number(GUTTER.exec(line)?.[1]) || undefined;
}

/** The runs of consecutive numbers among some lines. */
export function rangesIn(lines: readonly string[]): LineRange[] {
  return mergeRanges(lines.flatMap((line) => numberOf(line) ?? []).map((number) => lineRange(number)));
}

function follows(line: string, run: readonly string[]): boolean {
  const [number, last] = [numberOf(line), numberOf(run.findLast(numberOf) ?? '')];
  return number === undefined || last === undefined || number === last + 1;
}

function pointerTo(run: readonly string[]): readonly string[] {
  const numbers = run.flatMap((line) => numberOf(line) ?? []);
  const [first] = numbers;
  if (first === undefined || run.length < MIN_RUN) return run;
  return [`${formatRange(lineRange(first, numbers.at(-1)))} (sent earlier)`];
}
