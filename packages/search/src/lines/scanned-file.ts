import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import type { LineRange } from '@germane/core';
import { keyOf } from '../keywords.js';
import type { Scores } from '../scores.js';
import { Tally } from '../tally.js';
import type { Reading } from './readings.js';
import type { Vocabulary } from './vocabulary.js';

/** How many lines on each side count as being around a line. */
const NEAR = 3;

/** A file after a first look at each line. Lines are given by number. */
export class ScannedFile {
  readonly lines: readonly string[];
  /** How many lines hold each of the change's names. */
  readonly repeats = new Tally<string>();
  private readonly defined: ReadonlyMap<number, string>;
  private readonly readings: readonly Reading[];
  private readonly homes: readonly ({ symbol: IndexedSymbol; weight: number } | undefined)[];
  private readonly chunkScores: readonly (number | undefined)[];

  constructor(
    readonly file: IndexedFile,
    view: IndexView,
    vocabulary: Vocabulary,
    read: (lines: readonly string[]) => Reading[],
    chunkScores: Scores<number>,
  ) {
    this.lines = view.lines(file.path);
    this.readings = read(this.lines);
    for (const { keys } of this.readings) for (const key of keys) this.repeats.add(key, 1);
    this.defined = new Map(view.symbolsOf(file).map(({ nameLine, name }) => [nameLine, name]));
    const blocks = view.symbolsOf(file).filter(({ startLine, endLine }) => endLine > startLine);
    this.homes = byLine(blocks, file.lines, (symbol) => ({ symbol, weight: vocabulary.weightOf(keyOf(symbol.name)) }));
    this.chunkScores = byLine(view.chunksOf(file), file.lines, ({ id }) => chunkScores.of(id));
  }

  reading(line: number): Reading {
    return this.readings[line - 1] ?? { keys: [], weight: 0, words: 0 };
  }

  /** The innermost definition around a line, and the weight of its name. */
  home(line: number): { symbol: IndexedSymbol; weight: number } | undefined {
    return this.homes[line];
  }

  nameDefinedOn(line: number): string | undefined {
    return this.defined.get(line);
  }

  chunkScore(line: number): number {
    return this.chunkScores[line] ?? 0;
  }

  /** The largest measure of the lines near one, itself left out. */
  mostAround(line: number, measure: (line: number) => number): number {
    let most = 0;
    for (let other = line - NEAR; other <= line + NEAR; other++)
      if (other !== line) most = Math.max(most, measure(other));
    return most;
  }
}

/** For each line number, a value of the last range that holds it. */
function byLine<R extends LineRange, V>(
  ranges: readonly R[],
  lines: number,
  valueFor: (range: R) => V,
): (V | undefined)[] {
  const values = new Array<V | undefined>(lines + 1).fill(undefined);
  for (const range of ranges) values.fill(valueFor(range), range.startLine, range.endLine + 1);
  return values;
}
