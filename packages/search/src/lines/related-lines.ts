import type { IndexedFile, IndexView } from '@germane/code-index';
import { groupBy, Lexicon, type Span, sumOf } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { informativeTerms, scoreRows } from '../keywords.js';
import { type Signals, weigh } from '../signals.js';
import { type ChangeQuery, type Clue, isDefinedByChange } from './change.js';
import { type Evidence, explain } from './explain.js';
import { relatedFileSignals } from './file-signals.js';
import { type MeasuredLine, measureLines, strengthOf } from './line-signals.js';
import { isNameClash } from './name-clash.js';
import { NameMatcher } from './name-matcher.js';
import { bestLines, roughScores } from './rough-scores.js';
import { ScannedFile } from './scanned-file.js';
import { type ChangedName, Vocabulary } from './vocabulary.js';
import { CLUE_WEIGHTS, LINE_WEIGHTS, RELATED_FILE_WEIGHTS, RELATED_LINES, type RelatedFileSignal } from './weights.js';

export interface LineHit {
  readonly file: IndexedFile;
  readonly line: number;
  /** If the change should have touched one more line, the chance that it is this one. */
  readonly chance: number;
  /** `use`: it names something that the change defines, removes or lies inside. `likeness`: any other relation. */
  readonly tie: 'use' | 'likeness';
  readonly reason: string;
  /** The name that it shares with the change. */
  readonly name?: string;
  /** The hunk that it has most to do with. */
  readonly hunk?: Span;
  /** Unlike `chance`, it is low for every line where nothing has much to do with the change. */
  readonly logOdds: number;
  /** The weightiest of the query's clues on the line. */
  readonly clue?: Clue;
  /** What its reason rests on: code that the change replaces, one of the change's own names, or only common words. */
  readonly evidence: Evidence;
}

export interface MeasuredFile {
  readonly file: IndexedFile;
  readonly signals: Signals<RelatedFileSignal>;
  readonly lines: readonly MeasuredLine[];
}

/** The lines outside a change that have most to do with it: uses of what it touches, and the same edit not yet made. */
export function relatedLines(view: IndexView, resolver: NameResolver, change: ChangeQuery, limit: number): LineHit[] {
  const scored = measureChange(view, resolver, change).flatMap(({ file, signals, lines }) => {
    const fileScore = weigh(signals, RELATED_FILE_WEIGHTS);
    const oddsOf = (line: MeasuredLine): number =>
      Math.exp(
        fileScore + weigh(line.signals, LINE_WEIGHTS) + (line.clues.length && weigh(line.clueSignals, CLUE_WEIGHTS)),
      );
    return lines.map((measured) => ({ file, measured, odds: oddsOf(measured) }));
  });
  const isClash = (file: IndexedFile, line: number, name: ChangedName): boolean =>
    isDefinedByChange(name.role) && isNameClash(view, resolver, file, line, name);
  const isCoincidence = ({ file, measured: { line, name, signals, clues } }: (typeof scored)[number]): boolean =>
    clues.length === 0 && name !== undefined && signals.likeRemoved < RELATED_LINES.copy && isClash(file, line, name);
  const total = sumOf(scored, ({ odds }) => odds);
  return scored
    .filter(({ odds, measured }) => odds >= Math.exp(RELATED_LINES.minLogOdds) || measured.clues.length > 0)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, limit)
    .filter((hit) => !isCoincidence(hit))
    .map(({ file, measured, odds }) => ({
      file,
      line: measured.line,
      chance: odds / total,
      logOdds: Math.log(odds),
      name: measured.name?.name,
      clue: measured.clues.toSorted((a, b) => weightOf(b) - weightOf(a))[0],
      ...explain(measured, view, (name) => isClash(file, measured.line, name)),
    }));
}

export function measureChange(view: IndexView, resolver: NameResolver, change: ChangeQuery): MeasuredFile[] {
  const { hunks } = change;
  const vocabulary = new Vocabulary(hunks, view.chunkTerms);
  const terms = informativeTerms(view.chunkTerms, vocabulary.terms, RELATED_LINES.maxTerms);
  const paths = new Set(hunks.map(({ span }) => span.path));
  const chunkScores = scoreRows(view.chunkTerms, terms);
  const bestChunk = chunkScores.most((id) => !paths.has(view.fileOfChunk(id).path)) || 1;
  const related = [...relatedFileSignals(view, resolver, change, vocabulary, terms)];
  const matcher = new NameMatcher(vocabulary, Lexicon.current);
  const files = related.map(([file, signals]) => {
    const shareOf = paths.has(file.path) ? () => 0 : (chunk: number) => chunkScores.of(chunk) / bestChunk;
    return { signals, scanned: new ScannedFile(file, view, matcher, shareOf) };
  });
  const chosen = bestLines(
    files.map(({ scanned, signals }) => roughScores(scanned, weigh(signals, RELATED_FILE_WEIGHTS), hunks)),
    RELATED_LINES.maxLinesMeasured,
  );
  const clues = groupBy(change.clues ?? [], ({ path }) => path);
  const withClues = files.map(({ scanned: file }, i) => {
    const found = (clues.get(file.file.path) ?? []).slice(0, RELATED_LINES.maxCluesInFile).map(({ line }) => line);
    return { file, lines: [...new Set([...(chosen[i] ?? []), ...found])] };
  });
  const measured = measureLines(withClues, change, matcher);
  return files.map(({ scanned, signals }, i) => ({ file: scanned.file, signals, lines: measured[i] ?? [] }));
}

function weightOf(clue: Clue): number {
  return CLUE_WEIGHTS[clue.signal] * strengthOf(clue);
}
