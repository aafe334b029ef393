import { NumberList } from '../number-list.js';
import type { LineRange } from '../positions.js';
import type { NameTable } from './name-table.js';

/** The names of a text, by their numbers in a lexicon. */
export class LineNames {
  constructor(
    /** In order, with repeats. */
    readonly uses: Uint32Array,
    /** The uses on line `n` run from `ends[n - 1]` to before `ends[n]`. */
    readonly ends: Uint32Array,
  ) {}

  on({ startLine, endLine }: LineRange): Uint32Array {
    return this.uses.subarray(this.ends[startLine - 1] ?? this.uses.length, this.ends[endLine]);
  }
}

const UNKNOWN = 0;
const OTHER = 1;
const DIGIT = 2;
const LETTER = 3;
const MIN_DIGITS = 3;
const NEWLINE = 10;

/** By code point, filled as they are met. */
const kinds = new Uint8Array(0x110000);

const [uses, ends] = [new NumberList(), new NumberList()];

/** Finds the names that `namesIn` does. */
export function scanNames(text: string, table: NameTable): LineNames {
  uses.length = ends.length = 0;
  ends.push(0);
  for (let at = 0; at < text.length; ) {
    const point = text.codePointAt(at) as number;
    const kind = kindOf(point);
    if (kind === OTHER) {
      if (point === NEWLINE) ends.push(uses.length);
      at += point > 0xffff ? 2 : 1;
      continue;
    }
    const start = at;
    let length = 0;
    for (; at < text.length; length++) {
      const next = text.codePointAt(at) as number;
      const nextKind = kindOf(next);
      if (nextKind === OTHER || nextKind > kind) break;
      at += next > 0xffff ? 2 : 1;
    }
    if (kind === LETTER || length >= MIN_DIGITS) uses.push(table.numberOf(text, start, at));
  }
  ends.push(uses.length);
  return new LineNames(uses.items.slice(), ends.items.slice());
}

function kindOf(point: number): number {
  const kind = kinds[point] as number;
  return kind === UNKNOWN ? learnKind(point) : kind;
}

function learnKind(point: number): number {
  const character = String.fromCodePoint(point);
  const [letter, digit] = point < 128 ? [/[A-Za-z_$]/, /\d/] : [/\p{L}/u, /\p{N}/u];
  kinds[point] = letter.test(character) ? LETTER : digit.test(character) ? DIGIT : OTHER;
  return kinds[point] as number;
}
