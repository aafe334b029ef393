import { unitAt } from '@germane/core/internal';
import { type Extent, outermost } from '../extents.js';
import type { Source } from '../source.js';

/** By character code, 1 for a bracket that opens and -1 for one that closes. */
const BRACKETS = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return Number('([{'.includes(character)) - Number(')]}'.includes(character));
});

/** Pairs up a file's brackets and quotes, so that its text can be read without stepping into what they enclose. */
export class Brackets {
  /** For each end of a pair, the offset of the other end plus 1. */
  private readonly partners: Int32Array;
  /** For the start of a stretch whose commas separate nothing outside it, its end. */
  private readonly skips: Int32Array;

  /** `angles` are lists of type arguments. `units` have no brackets around them, such as `lambda a, b: a`. */
  constructor(
    private readonly source: Source,
    strings: readonly Extent[],
    angles: readonly Extent[],
    units: readonly Extent[],
  ) {
    this.partners = new Int32Array(source.code.length + 1);
    this.skips = new Int32Array(source.code.length + 1);
    const open: number[] = [];
    let at = 0;
    for (const string of outermost(strings)) {
      this.pairWithin(at, string.start, open);
      // The code in a template is paired apart, so that a lone bracket in its text harms nothing outside.
      this.pairWithin(string.start, string.end, []);
      at = string.end;
    }
    this.pairWithin(at, source.code.length, open);
    for (const { start, end } of strings.concat(angles)) if (end - start > 1) this.pair(start, end - 1);
    for (const { start, end } of units) this.skips[start] = Math.max(end, this.skips[start] as number);
  }

  /** The offset of the other bracket or quote, or -1. */
  partnerOf(offset: number): number {
    return (this.partners[offset] ?? 0) - 1;
  }

  /** What stands between the bracket at an offset and its partner. */
  inside(open: number): Extent {
    return { start: open + 1, end: Math.max(open + 1, this.partnerOf(open)) };
  }

  /** Whether a preprocessor chooses among the items of a list, so that they cannot be counted. */
  isConditional(list: Extent): boolean {
    return /\n\s*#\s*(?:if|el|endif)/.test(this.source.textOf(list));
  }

  /** The items of a list that may have parentheses or braces around it. */
  itemsOf(list: Extent): Extent[] {
    const isEnclosed =
      this.partnerOf(list.start) === list.end - 1 && '({'.includes(this.source.code.charAt(list.start));
    return this.split(isEnclosed ? this.inside(list.start) : list);
  }

  /** The items of a list, without the space around them. An empty one counts unless it is the last. */
  split({ start, end }: Extent, separator = ','): Extent[] {
    const items: Extent[] = [];
    for (let from = this.source.skipSpace(start); from < end; ) {
      const to = this.find(separator, { start: from, end }) ?? end;
      items.push({ start: from, end: this.source.skipSpaceBack(to, from) });
      from = this.source.skipSpace(to + 1);
    }
    return items;
  }

  /** Where a character first stands that no pair within the extent encloses. */
  find(character: string, { start, end }: Extent): number | undefined {
    const wanted = unitAt(character, 0);
    for (let at = start; at < end; at++) {
      if (unitAt(this.source.code, at) === wanted) return at;
      const skip = this.skips[at] as number;
      at = skip > at && skip <= end ? skip - 1 : Math.max(at, this.partnerOf(at));
    }
    return undefined;
  }

  /** The innermost bracket that is open at an offset, or -1 where none is within `reach` steps. */
  openerAround(offset: number, reach: number): number {
    for (let at = offset - 1, steps = 0; at >= 0 && steps < reach; at--, steps++) {
      const partner = this.partnerOf(at);
      if (partner > at) return at;
      if (partner >= 0) at = partner;
    }
    return -1;
  }

  private pairWithin(start: number, end: number, open: number[]): void {
    const { code } = this.source;
    for (let at = start; at < end; at++) {
      const bracket = BRACKETS[unitAt(code, at)];
      if (bracket === 1) open.push(at);
      else if (bracket === -1 && open.length > 0) this.pair(open.pop() as number, at);
    }
  }

  private pair(first: number, last: number): void {
    this.partners[first] = last + 1;
    this.partners[last] = first + 1;
  }
}
