import type { IndexedFile, IndexView } from '@germane/code-index';
import type { Definition, LineNames } from '@germane/core';
import { keyOf } from '../keywords.js';
import { Tally } from '../tally.js';
import type { NameMatch, NameMatcher } from './name-matcher.js';
import type { ChangedName } from './vocabulary.js';
import { RELATED_LINES } from './weights.js';

const NEAR = RELATED_LINES.near;

/** The cheap measurements of each line of a file, quick enough for 100,000 lines. Arrays are indexed by line number. */
export class ScannedFile {
  readonly names: LineNames;
  /** The total weight of the change's names on a line. */
  readonly weights: Float64Array;
  /** The weight of the words that its other names share with the change. */
  readonly words: Float64Array;
  /** The weight of the name of the innermost definition around it. */
  readonly enclosingWeights: Float64Array;
  readonly chunkScores: Float64Array;
  /** How many lines hold each of the change's names. */
  readonly repeats = new Tally<ChangedName | undefined>();
  private readonly symbols: readonly Definition[];
  /** These two hold an index in `symbols` plus 1, or 0 for none. */
  private readonly enclosingSymbols: Uint32Array;
  private readonly defined: Uint32Array;
  private lines?: readonly string[];

  constructor(
    readonly file: IndexedFile,
    private readonly view: IndexView,
    private readonly matcher: NameMatcher,
    scoreOfChunk: (id: number) => number,
  ) {
    const size = file.lines + 1;
    const all = new Float64Array(5 * size);
    const part = (i: number): Float64Array => all.subarray(i * size, (i + 1) * size);
    [this.weights, this.words, this.enclosingWeights] = [part(0), part(1), part(2)];
    this.chunkScores = part(3);
    this.enclosingSymbols = new Uint32Array(all.buffer, part(4).byteOffset, size);
    this.defined = new Uint32Array(
      all.buffer,
      this.enclosingSymbols.byteOffset + this.enclosingSymbols.byteLength,
      size,
    );
    this.names = view.names(file, matcher.lexicon);
    this.symbols = view.definitionsOf(file);
    this.readLines();
    this.readSymbols();
    for (const { id, startLine, endLine } of view.chunksOf(file))
      this.chunkScores.fill(scoreOfChunk(id), startLine, endLine + 1);
  }

  /** Trimmed. */
  text(line: number): string {
    this.lines ??= this.view.lines(this.file.path);
    return this.lines[line - 1]?.trim() ?? '';
  }

  isBlank(line: number): boolean {
    return this.names.ends[line - 1] === this.names.ends[line] && this.text(line) === '';
  }

  /** What a line's names share with the change, each match once, in order. */
  matchesOn(line: number, into: NameMatch[] = []): NameMatch[] {
    const { uses, ends } = this.names;
    for (let use = ends[line - 1] as number; use < (ends[line] as number); use++) {
      const match = this.matcher.of(uses[use] as number);
      if (match && !into.includes(match)) into.push(match);
    }
    return into;
  }

  /** The innermost definition around a line. */
  enclosing(line: number): Definition | undefined {
    return this.enclosingSymbols[line] ? this.symbols[this.enclosingSymbols[line] - 1] : undefined;
  }

  definedOn(line: number): Definition | undefined {
    return this.defined[line] ? this.symbols[this.defined[line] - 1] : undefined;
  }

  private readLines(): void {
    const found: NameMatch[] = [];
    for (let line = 1; line <= this.file.lines; line++) {
      this.matchesOn(line, found);
      for (let match = found.pop(); match; match = found.pop()) {
        (this.weights[line] as number) += match.weight;
        (this.words[line] as number) += match.words;
        if (match.changed) this.repeats.add(match.changed, 1);
      }
    }
  }

  private readSymbols(): void {
    this.symbols.forEach(({ name, nameLine, startLine, endLine }, i) => {
      this.defined[nameLine] = i + 1;
      if (endLine <= startLine) return;
      const weight = this.matcher.vocabulary.weightOf(keyOf(name));
      this.enclosingSymbols.fill(i + 1, startLine, endLine + 1);
      this.enclosingWeights.fill(weight, startLine, endLine + 1);
    });
  }
}

/** The largest value of the lines near one, itself left out. */
export function mostAround(line: number, values: Float64Array): number {
  const last = Math.min(values.length - 1, line + NEAR);
  let most = 0;
  for (let other = Math.max(1, line - NEAR); other <= last; other++)
    if (other !== line && (values[other] as number) > most) most = values[other] as number;
  return most;
}

/** `mostAround` for every line, where few have a value. */
export function allAround(values: Float64Array): Float64Array {
  const most = new Float64Array(values.length);
  for (let line = 1; line < values.length; line++) {
    const value = values[line] as number;
    if (value === 0) continue;
    for (let other = Math.max(1, line - NEAR); other <= line + NEAR && other < most.length; other++)
      if (other !== line && value > (most[other] as number)) most[other] = value;
  }
  return most;
}
