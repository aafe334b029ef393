import { hashOf, Lexicon, type LineNames, type LineRange, NumberList } from '@germane/core';
import { type InvertedIndex, invert } from './inverted-index.js';
import { MAX_ROWS, postingOf } from './postings.js';
import { type Member, type RowKind, type Segment, segmentOf } from './segment.js';

/** Collects the terms of some files. */
export class SegmentBuilder {
  readonly lexicon = Lexicon.current;
  readonly members: Member[] = [];
  readonly rows: Readonly<Record<RowKind, RowWriter>> = {
    file: new RowWriter(this.lexicon),
    chunk: new RowWriter(this.lexicon),
    symbol: new RowWriter(this.lexicon),
  };

  hasRoomFor(chunks: number, symbols: number): boolean {
    const { file, chunk, symbol } = this.rows;
    return Math.max(file.count + 1, chunk.count + chunks, symbol.count + symbols) <= MAX_ROWS;
  }

  build(): Segment {
    return segmentOf(this.members, (kind) => this.rows[kind].invert());
  }
}

/** Writes rows of one kind, a column at a time. */
export class RowWriter {
  /** How many terms all the finished rows hold. */
  totalLength = 0;
  private readonly terms = new NumberList();
  private readonly postings = new NumberList();
  private readonly lengths = new NumberList();
  private readonly labelKeys: number[] = [];
  private readonly labelRows: number[] = [];
  private length = 0;
  private offset = 0;
  private weight = 0;

  constructor(private readonly lexicon: Lexicon) {}

  get count(): number {
    return this.lengths.length;
  }

  /** A weight is 1, 2 or 3. No phrase runs from one column into the next. */
  beginColumn(weight: number): void {
    this.offset++;
    this.weight = weight;
  }

  addText(text: string): void {
    this.addNames(this.lexicon.scanInPassing(text));
  }

  addLines(names: LineNames, range: LineRange): void {
    this.addNames(names.on(range));
  }

  addNames(uses: Uint32Array): void {
    const { termStarts, termsOfNames } = this.lexicon;
    const { terms, postings, count, weight } = this;
    let { offset } = this;
    for (let i = 0; i < uses.length; i++) {
      const name = uses[i] as number;
      for (let at = termStarts.at(name), end = termStarts.at(name + 1); at < end; at++) {
        terms.push(termsOfNames.at(at));
        postings.push(postingOf(count, offset++, weight));
      }
    }
    this.length += offset - this.offset;
    this.offset = offset;
  }

  /** A label finds its rows as a term does, but is not split, has no weight and adds nothing to their length. */
  addLabel(label: string, kind: number): void {
    this.labelKeys.push(hashOf(label, kind));
    this.labelRows.push(this.count);
  }

  endRow(): void {
    this.lengths.push(this.length);
    this.totalLength += this.length;
    this.length = this.offset = 0;
  }

  /** Call it last. Each use of a label is numbered as a term of its own, after those of the lexicon. */
  invert(): InvertedIndex {
    const { terms } = this.lexicon;
    this.labelRows.forEach((row, i) => {
      this.terms.push(terms.length + i);
      this.postings.push(postingOf(row, 0, 0));
    });
    return invert({
      terms: this.terms.items,
      postings: this.postings.items,
      lengths: this.lengths.items,
      termCount: terms.length + this.labelKeys.length,
      keyOf: (term) =>
        term < terms.length ? hashOf(terms[term] as string) : (this.labelKeys[term - terms.length] as number),
    });
  }
}
