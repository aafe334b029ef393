import type { IndexedFile, IndexView } from '@germane/code-index';
import { Lexicon, type Span, sumOf } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { informativeTerms, scoreRows } from '../keywords.js';
import { type Signals, weigh } from '../signals.js';
import { type ChangeQuery, isDefinedByChange, type Role } from './change.js';
import { relatedFileSignals } from './file-signals.js';
import { lineMeasurer, type MeasuredLine } from './line-signals.js';
import { isNameClash } from './name-clash.js';
import { NameMatcher } from './name-matcher.js';
import { bestLines, roughScores } from './rough-scores.js';
import { ScannedFile } from './scanned-file.js';
import { Vocabulary } from './vocabulary.js';
import { LINE_WEIGHTS, RELATED_FILE_WEIGHTS, RELATED_LINES, type RelatedFileSignal } from './weights.js';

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
}

export interface MeasuredFile {
  readonly file: IndexedFile;
  readonly signals: Signals<RelatedFileSignal>;
  readonly lines: readonly MeasuredLine[];
}

const ROLE_PHRASES: Record<Role, string> = {
  redefined: 'whose definition changed',
  introduced: 'which the change defines',
  enclosing: 'whose body changed',
  gone: 'which the change removes',
  fresh: 'which the change adds',
  kept: 'which is on a changed line',
  nearby: 'which is next to a changed line',
  tested: 'which a changed test uses',
  described: 'which a changed comment or string names',
};

/** The lines outside a change that have most to do with it: uses of what it touches, and the same edit not yet made. */
export function relatedLines(view: IndexView, resolver: NameResolver, change: ChangeQuery, limit: number): LineHit[] {
  const scored = measureChange(view, resolver, change).flatMap(({ file, signals, lines }) => {
    const fileScore = weigh(signals, RELATED_FILE_WEIGHTS);
    const oddsOf = (line: MeasuredLine): number => Math.exp(fileScore + weigh(line.signals, LINE_WEIGHTS));
    return lines.map((measured) => ({ file, measured, odds: oddsOf(measured) }));
  });
  const isCoincidence = ({ file, measured: { line, name, signals } }: (typeof scored)[number]): boolean =>
    name !== undefined &&
    isDefinedByChange(name.role) &&
    signals.likeRemoved < RELATED_LINES.copy &&
    isNameClash(view, resolver, file, line, name);
  const total = sumOf(scored, ({ odds }) => odds);
  return scored
    .filter(({ odds }) => odds >= Math.exp(RELATED_LINES.minLogOdds))
    .sort((a, b) => b.odds - a.odds)
    .slice(0, limit)
    .filter((hit) => !isCoincidence(hit))
    .map(({ file, measured, odds }) => ({
      file,
      line: measured.line,
      chance: odds / total,
      name: measured.name?.name,
      ...explain(measured),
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
  const measure = lineMeasurer(hunks, matcher);
  return files.map(({ scanned, signals }, i) => ({
    file: scanned.file,
    signals,
    lines: (chosen[i] ?? []).map(measure(scanned)),
  }));
}

function explain({ signals, name, twin }: MeasuredLine): Pick<LineHit, 'tie' | 'reason' | 'hunk'> {
  const isUse = name !== undefined && isDefinedByChange(name.role);
  if (!isUse && twin && signals.likeRemoved >= RELATED_LINES.similar)
    return { tie: 'likeness', reason: 'resembles a removed line', hunk: twin.span };
  if (!name) return { tie: 'likeness', reason: 'is somewhat like a changed line', hunk: twin?.span };
  const reason = `${signals.names > 0 ? 'mentions' : 'lies inside'} ${name.name}, ${ROLE_PHRASES[name.role]}`;
  return { tie: isUse ? 'use' : 'likeness', reason, hunk: name.hunk.span };
}
