import { type LineRange, lineRange } from '@germane/core';
import { twinsOf } from './twins.js';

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

  /** Whether a version has these lines, as far as can be told without a diff. */
  isPlainlyIn(other: Buffer): boolean {
    return other.equals(this.file) || this.foundIn(other) !== undefined;
  }

  /** Lines that took the place of some of these count as theirs. */
  counterpartIn(other: Buffer): Counterpart {
    if (other.length === 0) return { isSame: false };
    if (other.equals(this.file)) return { passage: this, isSame: true };
    const others = linesOf(other);
    const twins = twinsOf(linesOf(this.file), others);
    if (!twins) return { isSame: false };
    const first = linesOf(this.file.subarray(0, this.start)).length;
    const last = first + linesOf(this.file.subarray(this.start, this.end)).length - 1;
    const from = twins[first] ?? (twins.findLast((twin, i) => i < first && twin !== undefined) ?? -1) + 1;
    const to = twins[last] ?? (twins.find((twin, i) => i > last && twin !== undefined) ?? others.length) - 1;
    const isSame = twins.slice(first, last + 1).every((twin, i) => twin === from + i);
    return { passage: Passage.at(other, lineRange(from + 1, to + 1)), isSame };
  }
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
