import { byPlace, type IndexedFile, type IndexView } from '@germane/code-index';
import { groupBy, hasLine, type Neighbour, sumOf } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import type { Evidence } from '../chunks/evidence.js';
import { measureFiles } from '../chunks/search-chunks.js';
import { FILE_WEIGHTS } from '../chunks/weights.js';
import { weigh } from '../signals.js';
import { Tally } from '../tally.js';
import { isParagraph, parseQuestion } from './grammar.js';
import type { Passage } from './passages.js';
import { type Start, type Step, walk } from './walk.js';
import { MIN_CERTAINTY_OF_QUESTION, PASSAGE_WEIGHTS, type QuestionShape, SHORTLIST, WALK } from './weights.js';
import { type MeasuredPassage, WordSignals } from './word-signals.js';

export interface Measurements {
  readonly shape: QuestionShape;
  readonly passages: readonly MeasuredPassage[];
  /** The strongest step of the walk to each passage that it reached. */
  readonly steps: ReadonlyMap<Passage, Step>;
  readonly evidence: Evidence;
}

const KEYWORD_SCORES = ['definitionMatch', 'vocabularyMatch', 'codeMatch'] as const;
/** The log-odds of a file that the search did not shortlist, or ranked lower than this. */
const LOWEST_ODDS = -10;

/** Measures every passage of the best files by the question's words, then walks the graph from the best definitions. */
export function measurePassages(
  view: IndexView,
  names: NameResolver,
  question: string,
  neighbours: readonly Neighbour[] = [],
): Measurements {
  const query = parseQuestion(question);
  const { evidence, files } = measureFiles(view, query, { limit: SHORTLIST.files, neighbours });
  const shape = shapeOf(question, evidence);
  const odds = new Tally([...files].map(([file, signals]) => [file, weigh(signals, FILE_WEIGHTS[query.shape])]));
  const bestOdds = Math.max(...odds.values());
  const words = new WordSignals(view, query, evidence);
  const measure = (file: IndexedFile): MeasuredPassage[] =>
    words.measure(file, {
      odds: Math.max(LOWEST_ODDS, (odds.get(file) ?? Number.NEGATIVE_INFINITY) - bestOdds),
      usedByMatches: files.get(file)?.usedByMatches ?? 0,
    });

  const { mentioned } = evidence;
  const named = mentioned.top(SHORTLIST.mentions, byPlace).filter((one) => mentioned.of(one) >= SHORTLIST.minCertainty);
  const shortlist = new Set([...odds.top(SHORTLIST.files, byPlace), ...named.map(({ file }) => file)]);
  const matching = [...shortlist].flatMap(measure);
  const asShares = scalerFor(matching);
  matching.forEach(asShares);
  const scores = matching.map(({ signals }) => weigh(signals, PASSAGE_WEIGHTS[shape]));
  markNeighbours(matching, scores);

  const steps = walk(view, names, startsAmong(matching, scores), shortlist);
  const reached = filesReached(steps, shortlist).flatMap(measure);
  reached.forEach(asShares);
  const passages = [...matching, ...reached];
  return { shape, passages, steps: markSteps(passages, steps), evidence };
}

function shapeOf(question: string, { mentioned }: Evidence): QuestionShape {
  if (!isParagraph(question)) return 'issue';
  return [...mentioned.values()].some((certainty) => certainty >= MIN_CERTAINTY_OF_QUESTION) ? 'question' : 'topic';
}

/** Turns a passage's keyword scores into shares of the best among some passages. */
function scalerFor(passages: readonly MeasuredPassage[]): (one: MeasuredPassage) => void {
  const [definition, vocabulary, code] = KEYWORD_SCORES.map(
    (name) => passages.reduce((most, { signals }) => Math.max(most, signals[name]), 0) || 1,
  ) as [number, number, number];
  return ({ signals }) => {
    signals.definitionMatch = Math.min(1, signals.definitionMatch / definition);
    signals.vocabularyMatch = Math.min(1, signals.vocabularyMatch / vocabulary);
    signals.codeMatch = Math.min(1, signals.codeMatch / code);
  };
}

function markNeighbours(passages: readonly MeasuredPassage[], scores: readonly number[]): void {
  const best = scores.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  passages.forEach(({ passage: { file }, signals }, i) => {
    const scoreAt = (other: number): number =>
      passages[other]?.passage.file === file ? (scores[other] as number) : Number.NEGATIVE_INFINITY;
    signals.neighbour = Math.exp((Math.max(scoreAt(i - 1), scoreAt(i + 1)) - best) / 2);
  });
}

function startsAmong(passages: readonly MeasuredPassage[], scores: readonly number[]): Start[] {
  const best = new Map<unknown, Start>();
  passages.forEach(({ passage: { file, definition } }, i) => {
    const share = Math.exp(scores[i] as number);
    if (definition && share > (best.get(definition)?.share ?? 0)) best.set(definition, { file, definition, share });
  });
  const starts = [...best.values()].sort((a, b) => b.share - a.share).slice(0, WALK.starts);
  const total = sumOf(starts, ({ share }) => share);
  return starts.map((start) => ({ ...start, share: start.share / total }));
}

function filesReached(steps: readonly Step[], known: ReadonlySet<IndexedFile>): IndexedFile[] {
  const weights = new Tally<IndexedFile>();
  for (const { file, weight, kind } of steps)
    if (!known.has(file) && (kind === 'callee' || file.role === 'source')) weights.add(file, weight);
  return weights.top(SHORTLIST.filesReached, byPlace);
}

/** A step to a definition's name counts for all its passages, and a step to a use for the one that holds it. */
function markSteps(passages: readonly MeasuredPassage[], steps: readonly Step[]): Map<Passage, Step> {
  const byFile = groupBy(steps, ({ file }) => file);
  const strongest = new Map<Passage, Step>();
  for (const { passage, signals } of passages) {
    for (const step of byFile.get(passage.file) ?? []) {
      const { kind, line, weight } = step;
      if (kind === 'callee' && passage.definition ? line !== passage.definition.nameLine : !hasLine(passage, line))
        continue;
      signals[kind] =
        kind === 'callee' ? Math.sqrt(signals.callee ** 2 + weight) : Math.max(signals.caller, Math.sqrt(weight));
      if (weight > (strongest.get(passage)?.weight ?? 0)) strongest.set(passage, step);
    }
  }
  return strongest;
}
