import type { IndexedFile, IndexView } from '@germane/code-index';
import { Lexicon, type Span, sumOf } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { scoreRows, tellingTerms } from '../keywords.js';
import { type Signals, weigh } from '../signals.js';
import type { ChangeQuery, Role } from './change.js';
import { neighbourSignals } from './file-signals.js';
import { lineMeasurer, type MeasuredLine } from './line-signals.js';
import { isNamesake } from './namesakes.js';
import { mostPromising, prospectsOf } from './prospects.js';
import { ScannedFile } from './scanned-file.js';
import { Ties } from './ties.js';
import { type ChangedName, Vocabulary } from './vocabulary.js';
import { LINE_WEIGHTS, NEIGHBOUR_WEIGHTS, type NeighbourSignal } from './weights.js';

export interface LineHit {
  readonly file: IndexedFile;
  readonly line: number;
  /** If the change should have touched one more line, the chance that it is this one. */
  readonly chance: number;
  /** `use`: it names something that the change defines, removes or lies inside. `likeness`: any other tie. */
  readonly tie: 'use' | 'likeness';
  readonly reason: string;
  /** The name that ties it to the change. */
  readonly name?: string;
  /** The hunk that it has most to do with. */
  readonly hunk?: Span;
}

export interface MeasuredFile {
  readonly file: IndexedFile;
  readonly signals: Signals<NeighbourSignal>;
  readonly lines: readonly MeasuredLine[];
}

const MAX_TERMS = 120;
const MAX_LINES_MEASURED = 2500;
/** A line at least this like a removed one is explained as its twin. */
const TWIN = 0.6;
/** A line this like a removed one is worth seeing, whatever its names mean. */
const COPY = 0.85;
/** The best of a poor lot is still poor: under this, a line stays out however few rivals it has. */
const MIN_LOG_ODDS = 5.8;

const PARTS_PLAYED: Record<Role, string> = {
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
    const fileScore = weigh(signals, NEIGHBOUR_WEIGHTS);
    return lines.map((measured) => ({
      file,
      measured,
      odds: Math.exp(fileScore + weigh(measured.signals, LINE_WEIGHTS)),
    }));
  });
  const isCoincidence = ({ file, measured: { line, name, signals } }: (typeof scored)[number]): boolean =>
    name !== undefined &&
    isDefinedByChange(name) &&
    signals.likeRemoved < COPY &&
    isNamesake(view, resolver, file, line, name);
  const total = sumOf(scored, ({ odds }) => odds);
  return scored
    .filter(({ odds }) => odds >= Math.exp(MIN_LOG_ODDS))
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
  const terms = tellingTerms(view.chunkTerms, vocabulary.terms, MAX_TERMS);
  const paths = new Set(hunks.map(({ span }) => span.path));
  const chunkScores = scoreRows(view.chunkTerms, terms);
  const bestChunk = chunkScores.most((id) => !paths.has(view.fileOfChunk(id).path)) || 1;
  const neighbours = [...neighbourSignals(view, resolver, change, vocabulary, terms)];
  const ties = new Ties(vocabulary, Lexicon.current);
  const files = neighbours.map(([file, signals]) => {
    const shareOf = paths.has(file.path) ? () => 0 : (chunk: number) => chunkScores.of(chunk) / bestChunk;
    return { signals, scanned: new ScannedFile(file, view, ties, shareOf) };
  });
  const chosen = mostPromising(
    files.map(({ scanned, signals }) => prospectsOf(scanned, weigh(signals, NEIGHBOUR_WEIGHTS), hunks)),
    MAX_LINES_MEASURED,
  );
  const measure = lineMeasurer(hunks, ties);
  return files.map(({ scanned, signals }, i) => ({
    file: scanned.file,
    signals,
    lines: (chosen[i] ?? []).map(measure(scanned)),
  }));
}

function explain({ signals, name, twin }: MeasuredLine): Pick<LineHit, 'tie' | 'reason' | 'hunk'> {
  const isUse = name !== undefined && isDefinedByChange(name);
  if (!isUse && twin && signals.likeRemoved >= TWIN)
    return { tie: 'likeness', reason: 'resembles a removed line', hunk: twin.span };
  if (!name) return { tie: 'likeness', reason: 'is somewhat like a changed line', hunk: twin?.span };
  const reason = `${signals.names > 0 ? 'mentions' : 'lies inside'} ${name.name}, ${PARTS_PLAYED[name.role]}`;
  return { tie: isUse ? 'use' : 'likeness', reason, hunk: name.hunk.span };
}

function isDefinedByChange(name: ChangedName): boolean {
  return ['redefined', 'introduced', 'enclosing'].includes(name.role);
}
