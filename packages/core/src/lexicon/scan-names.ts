import { unitAt } from '../code-units.js';
import { NumberList } from '../number-list.js';
import type { LineRange } from '../positions.js';
import { mixHigh, mixLow } from './hash.js';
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

/** Kinds of character. A name continues while each character's kind is above `OTHER`, and at most its first character's. */
const OTHER = 1;
const DIGIT = 2;
const LETTER = 3;
const MIN_DIGITS = 3;
const NEWLINE = 10;

/** The kind of each UTF-16 unit, computed at first use. A surrogate's depends on its partner, so it stays 0. */
const kinds = new Uint8Array(0x10000);

const uses = new NumberList();
const ends = new NumberList();

/** Finds the names that `namesIn` does. */
export function scanNames(text: string, table: NameTable): LineNames {
  scanInPassing(text, table);
  ends.push(uses.length);
  return new LineNames(uses.items.slice(), ends.items.slice());
}

/** Returns the names in a shared buffer, which the next scan overwrites. Copying is most of the cost for a short text. */
export function scanInPassing(text: string, table: NameTable): Uint32Array {
  uses.length = ends.length = 0;
  ends.push(0);
  const { length } = text;
  for (let at = 0; at < length; ) {
    let unit = unitAt(text, at);
    const kind = kinds[unit] || kindAt(text, at);
    if (kind === OTHER) {
      if (unit === NEWLINE) ends.push(uses.length);
      at++;
      continue;
    }
    const start = at;
    let low = 0;
    let high = 0;
    for (let next = kind; next > OTHER && next <= kind; ) {
      low = mixLow(low, unit);
      high = mixHigh(high, unit);
      if (++at === length) break;
      unit = unitAt(text, at);
      next = kinds[unit] || kindAt(text, at);
    }
    if (kind === LETTER || isLongNumber(text, start, at)) uses.push(table.numberOf(low, high, text, start, at));
  }
  return uses.items;
}

function isLongNumber(text: string, start: number, end: number): boolean {
  return (
    end - start >= 2 * MIN_DIGITS || (end - start >= MIN_DIGITS && [...text.slice(start, end)].length >= MIN_DIGITS)
  );
}

/** Both halves of a surrogate pair have the kind of their character. */
function kindAt(text: string, at: number): number {
  const isSecondHalf = (text.codePointAt(at - 1) ?? 0) > 0xffff;
  const point = text.codePointAt(at - Number(isSecondHalf)) as number;
  const character = String.fromCodePoint(point);
  const [letter, digit] = point < 128 ? [/[A-Za-z_$]/, /\d/] : [/\p{L}/u, /\p{N}/u];
  const kind = letter.test(character) ? LETTER : digit.test(character) ? DIGIT : OTHER;
  if (point < 0xd800 || (point > 0xdfff && point <= 0xffff)) kinds[point] = kind;
  return kind;
}
