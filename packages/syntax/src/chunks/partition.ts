import { type LineRange, lineRange } from '@germane/core';

const TARGET_CHARACTERS = 1500;
const TARGET_LINES = 50;
const MAX_CHARACTERS = 3000;
const MAX_LINES = 80;

/** The cost of a cut above a line. A chunk of twice the target size costs 1, and so does an empty one. */
export type CutCost = (line: number) => number;

/** A file's lines, which it can cut into chunks. */
export class Page {
  /** The number of characters in the first n lines, newlines included. */
  private readonly sizes = [0];

  constructor(readonly lines: readonly string[]) {
    for (const line of lines) this.sizes.push((this.sizes.at(-1) ?? 0) + line.length + 1);
  }

  textAt(line: number): string {
    return this.lines[line - 1] ?? '';
  }

  isBlank(line: number): boolean {
    return !/\S/.test(this.textAt(line));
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
    // The inner loop runs some fifty times for each line of a file, so it reads typed arrays and calls nothing.
    const lines = Int32Array.from(filled);
    const starts = lines.map((line) => this.sizes[line - 1] ?? 0);
    for (let last = 0; last < lines.length; last++) {
      const endLine = lines[last] as number;
      const end = (this.sizes[endLine] ?? 0) - 1;
      let best = Number.POSITIVE_INFINITY;
      for (let first = last; first >= 0; first--) {
        const height = endLine - (lines[first] as number);
        const characters = end - (starts[first] as number);
        if (first < last && (height >= MAX_LINES || characters > MAX_CHARACTERS)) break;
        const misfit = Math.max(characters / TARGET_CHARACTERS, height / TARGET_LINES) - 1;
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

/** What the layout alone says: cut after a blank line or a block, at little indentation, and not above a closing bracket. */
export function layoutCost(page: Page, line: number): number {
  const text = page.textAt(line);
  const indentation = text.slice(0, text.search(/\S/)).replaceAll('\t', '    ').length;
  const continues = /^\s*(?:[)\]}.?:|&{]|<\/|(?:end|else|elif|elsif|except|catch|finally|fi|done)\b)/.test(text);
  const followsBreak = /^\s*(?:[)\]}]+[;,]?|end)?\s*$/.test(page.textAt(line - 1).slice(0, 200));
  return (followsBreak ? 0 : 1.5) + Math.min(indentation, 40) * 0.08 + (continues ? 3 : 0);
}
