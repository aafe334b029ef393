import { type LineRange, lineRange } from '@germane/core';

const TARGET_CHARACTERS = 1500;
const TARGET_LINES = 50;
const CHARACTERS_PER_LINE = TARGET_CHARACTERS / TARGET_LINES;
const MAX_CHARACTERS = 3000;
const MAX_LINES = 80;

/** The cost of a cut above a line. A chunk of twice the target size costs 1, and so does an empty one. */
export type CutCost = (line: number) => number;

/** A file's lines, which it can cut into chunks. */
export class Page {
  /** The number of characters in the first n lines, newlines included. */
  private readonly sizes: Int32Array;
  /** By line number, how much white space it starts with. */
  private readonly margins: Int32Array;

  constructor(readonly lines: readonly string[]) {
    this.sizes = new Int32Array(lines.length + 1);
    this.margins = new Int32Array(lines.length + 1);
    lines.forEach((line, i) => {
      this.sizes[i + 1] = (this.sizes[i] as number) + line.length + 1;
      this.margins[i + 1] = line.length - line.trimStart().length;
    });
  }

  marginOf(line: number): number {
    return this.margins[line] ?? 0;
  }

  /** Whether a sticky pattern matches after the line's margin. */
  startsWith(line: number, pattern: RegExp): boolean {
    pattern.lastIndex = this.marginOf(line);
    return pattern.test(this.textAt(line));
  }

  textAt(line: number): string {
    return this.lines[line - 1] ?? '';
  }

  isBlank(line: number): boolean {
    return this.marginOf(line) === this.textAt(line).length;
  }

  fits(startLine: number, endLine: number): boolean {
    return endLine - startLine < MAX_LINES && this.characters(startLine, endLine) <= MAX_CHARACTERS;
  }

  /** The chunks of least total cost, by dynamic programming. None starts or ends with a blank line. */
  partition(costOf: CutCost, range = lineRange(1, this.lines.length)): LineRange[] {
    const filled: number[] = [];
    for (let line = range.startLine; line <= range.endLine; line++) if (!this.isBlank(line)) filled.push(line);
    const firsts = this.bestFirsts(filled, costOf);
    const chunks: LineRange[] = [];
    for (let last = filled.length - 1; last >= 0; last = (firsts[last] ?? 0) - 1) {
      chunks.push(lineRange(filled[firsts[last] ?? 0] ?? 0, filled[last]));
    }
    return chunks.reverse();
  }

  /** For each line, the index of the line at which a chunk that ends there best begins. */
  private bestFirsts(filled: readonly number[], costOf: CutCost): Int32Array {
    const firsts = new Int32Array(filled.length);
    const costBefore = new Float64Array(filled.length + 1);
    // The inner loop runs some fifty times for each line of a file, so it calls nothing.
    const { sizes } = this;
    for (let last = 0; last < filled.length; last++) {
      const endLine = filled[last] as number;
      const end = (sizes[endLine] as number) - 1;
      let best = Number.POSITIVE_INFINITY;
      for (let first = last; first >= 0; first--) {
        const startLine = filled[first] as number;
        const height = endLine - startLine;
        const characters = end - (sizes[startLine - 1] as number);
        if (first < last && (height >= MAX_LINES || characters > MAX_CHARACTERS)) break;
        const misfit = Math.max(characters, height * CHARACTERS_PER_LINE) / TARGET_CHARACTERS - 1;
        const cost = (costBefore[first] as number) + misfit * misfit;
        if (cost >= best) continue;
        best = cost;
        firsts[last] = first;
      }
      costBefore[last + 1] = best + costOf(filled[last + 1] ?? endLine);
    }
    return firsts;
  }

  private characters(startLine: number, endLine: number): number {
    return (this.sizes[endLine] ?? 0) - (this.sizes[startLine - 1] ?? 0) - 1;
  }
}

const CONTINUATION = /[)\]}.?:|&{]|<\/|(?:end|else|elif|elsif|except|catch|finally|fi|done)\b/y;
const BREAK = /(?:[)\]}]+[;,]?|end)\s*$/y;

/** What the layout alone says: cut after a blank line or a block, at little indentation, and not above a closing bracket. */
export function layoutCost(page: Page, line: number): number {
  const text = page.textAt(line);
  const margin = page.marginOf(line);
  let indentation = margin;
  for (let i = 0; i < margin; i++) if (text[i] === '\t') indentation += 3;
  const followsBreak = page.isBlank(line - 1) || page.startsWith(line - 1, BREAK);
  return (followsBreak ? 0 : 1.5) + Math.min(indentation, 40) * 0.08 + (page.startsWith(line, CONTINUATION) ? 3 : 0);
}
