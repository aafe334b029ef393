import { memoizeWeakly, namesIn } from '@germane/core';

/** The names on each line of a file. Each is stored once, so whatever is asked about it need be asked only once. */
export class FileNames {
  /** They last as long as the lines do, so a resident host reads a file's names for its first review alone. */
  static readonly of = memoizeWeakly((lines: readonly string[]) => new FileNames(lines));

  readonly distinct: readonly string[];
  /** Positions in `distinct`, line after line. */
  readonly uses: Uint32Array;
  /** By line number, where that line's uses end and the next line's start. */
  readonly ends: Uint32Array;

  private constructor(lines: readonly string[]) {
    const positions = new Map<string, number>();
    const uses: number[] = [];
    this.ends = new Uint32Array(lines.length + 1);
    for (const [i, line] of lines.entries()) {
      for (const name of namesIn(line)) uses.push(positions.get(name) ?? positions.set(name, positions.size).size - 1);
      this.ends[i + 1] = uses.length;
    }
    this.distinct = [...positions.keys()];
    this.uses = Uint32Array.from(uses);
  }
}
