import { type LineRange, lineRange } from '@germane/core';
import { diffArrays } from 'diff';

/** Versions that differ in more lines than this take long to compare, and have little to do with each other. */
const MAX_EDITS = 600;
const NEWLINE = 0x0a;

/** A passage in another version of its file. */
export interface Counterpart {
  /** Absent if that version has nothing in its place. */
  readonly passage?: Passage;
  readonly isSame: boolean;
}

/** Some whole lines of one version of a file. */
export class Passage {
  private constructor(
    private readonly file: Buffer,
    private readonly start: number,
    private readonly end: number,
  ) {}

  /** Lines past the end are left out, as the file may have grown since this version. */
  static at(file: Buffer, { startLine, endLine }: LineRange): Passage | undefined {
    const start = skipLines(file, 0, startLine - 1);
    const end = skipLines(file, start, endLine - Math.max(1, startLine) + 1);
    return start < end ? new Passage(file, start, end) : undefined;
  }

  /** The quick way, for lines that stand once in each version. */
  foundIn(other: Buffer): Passage | undefined {
    const bytes = this.file.subarray(this.start, this.end);
    const start = onlyPlaceOf(bytes, other);
    const isSure = start !== undefined && onlyPlaceOf(bytes, this.file) !== undefined;
    return isSure ? new Passage(other, start, start + bytes.length) : undefined;
  }

  /** Lines that took the place of some of these count as theirs. */
  counterpartIn(other: Buffer): Counterpart {
    if (other.equals(this.file)) return { passage: this, isSame: true };
    const lines = linesOf(this.file);
    const first = linesOf(this.file.subarray(0, this.start)).length;
    const last = first + linesOf(this.file.subarray(this.start, this.end)).length;
    const runs = runsBetween(lines, linesOf(other)).filter(({ here }) => here.from < last && first < here.to);
    const ranges = runs.map(({ here, there, isSame }) => ({
      from: there.from + (isSame ? Math.max(0, first - here.from) : 0),
      to: there.to - (isSame ? Math.max(0, here.to - last) : 0),
    }));
    const range = lineRange((ranges[0]?.from ?? 0) + 1, ranges.at(-1)?.to ?? 0);
    return { passage: Passage.at(other, range), isSame: runs.every(({ isSame }) => isSame) };
  }
}

/** Lines counted from 0, without the one at `to`. */
interface Stretch {
  readonly from: number;
  to: number;
}

/** Lines that two versions share, or all that differs between two such runs. */
interface Run {
  readonly here: Stretch;
  readonly there: Stretch;
  readonly isSame: boolean;
}

function runsBetween(lines: string[], others: string[]): Run[] {
  const changes = diffArrays(lines, others, { maxEditLength: MAX_EDITS }) ?? [
    { count: lines.length, added: false, removed: true },
  ];
  const runs: Run[] = [];
  for (const { count, added, removed } of changes) {
    const isSame = !added && !removed;
    let run = runs.at(-1);
    if (run?.isSame !== isSame) {
      const [here, there] = [run?.here.to ?? 0, run?.there.to ?? 0];
      run = { here: { from: here, to: here }, there: { from: there, to: there }, isSame };
      runs.push(run);
    }
    if (!added) run.here.to += count;
    if (!removed) run.there.to += count;
  }
  return runs;
}

function onlyPlaceOf(lines: Buffer, file: Buffer): number | undefined {
  const start = file.indexOf(lines);
  const isWhole = start === 0 || file[start - 1] === NEWLINE;
  const isEnded = lines.at(-1) === NEWLINE || start + lines.length === file.length;
  return isWhole && isEnded && file.indexOf(lines, start + 1) < 0 ? start : undefined;
}

function skipLines(file: Buffer, from: number, count: number): number {
  let at = from;
  for (let i = 0; i < count && at < file.length; i++) at = file.indexOf(NEWLINE, at) + 1 || file.length;
  return at;
}

/** Latin-1 keeps every byte apart, whatever the file's encoding. */
function linesOf(file: Buffer): string[] {
  return file.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
}
