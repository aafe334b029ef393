import type { IndexedFile, IndexView } from '@germane/code-index';
import {
  type Definition,
  groupBy,
  type LineRange,
  type Neighbour,
  namesIn,
  overlaps,
  sumOf,
  uniqueBy,
} from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { keyOf } from '../keywords.js';
import { weigh } from '../signals.js';
import { type Measurements, measurePassages } from './measure-passages.js';
import { PASSAGE_WEIGHTS } from './weights.js';
import { type MeasuredPassage, wholeOf } from './word-signals.js';

/** A definition, or some lines outside any, that may answer a question. */
export interface DefinitionHit {
  readonly file: IndexedFile;
  readonly definition?: Definition;
  /** Roughly the share of the answer that lies in it. The chances of all hits add up to at most 1. */
  readonly chance: number;
  /** Its own lines in order, without those of its methods, each run with its part of `chance`. */
  readonly passages: readonly (LineRange & { readonly chance: number })[];
  /** The question names it, the graph leads to it, or it only shares words. */
  readonly tie: 'name' | 'graph' | 'words';
  readonly reason: string;
}

export interface QuestionSearch {
  readonly limit: number;
  /** The vectors nearest to the question's. */
  readonly neighbours?: readonly Neighbour[];
}

/** From these values of a signal up, it is given as the reason. */
const TELLING = { named: 0.6, step: 0.02, match: 0.8, stepOverMatch: 0.3 };
const WORDS_IN_REASON = 3;

/** The definitions that a question is about, the likeliest first. */
export function rankDefinitions(
  view: IndexView,
  names: NameResolver,
  question: string,
  { limit, neighbours }: QuestionSearch,
): DefinitionHit[] {
  const measurements = measurePassages(view, names, question, neighbours);
  const weights = PASSAGE_WEIGHTS[measurements.shape];
  const scored = measurements.passages.map(({ passage, terms, signals }) => {
    return { passage, terms, signals, odds: Math.exp(weigh(signals, weights)) };
  });
  const total = sumOf(scored, ({ odds }) => odds);
  return [...groupBy(scored, ({ passage }) => wholeOf(passage)).values()]
    .map((parts) => ({ parts, chance: sumOf(parts, ({ odds }) => odds) / total }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, limit)
    .flatMap(({ parts, chance }) => {
      const best = parts.reduce((a, b) => (b.odds > a.odds ? b : a));
      const { file, definition } = best.passage;
      const passages = parts.map(({ passage: { startLine, endLine }, odds }) => ({
        startLine,
        endLine,
        chance: odds / total,
      }));
      const why = explain(view, question, [best, ...parts], measurements);
      return why ? { file, definition, chance, passages, ...why } : [];
    });
}

/** The best of `parts` comes first. Undefined where nothing but its file ties a definition to the question. */
function explain(
  view: IndexView,
  question: string,
  parts: readonly [MeasuredPassage, ...MeasuredPassage[]],
  { shape, steps, evidence }: Measurements,
): Pick<DefinitionHit, 'tie' | 'reason'> | undefined {
  const [{ passage: best, signals }] = parts;
  if (signals.named >= TELLING.named) return { tie: 'name', reason: 'named in the question' };
  if (signals.pointedAt) return { tie: 'name', reason: 'the question points here' };
  const step = parts.map(({ passage }) => steps.get(passage)).find(Boolean);
  if (step && step.weight >= (signals.definitionMatch < TELLING.match ? TELLING.step : TELLING.stepOverMatch))
    return { tie: 'graph', reason: step.reason };
  const held = new Set([...evidence.terms.keys()].filter((_, i) => parts.some(({ terms }) => terms.counts[i])));
  const weightOf = (word: string): number => (held.has(keyOf(word)) && evidence.terms.get(keyOf(word))) || 0;
  const words = uniqueBy(namesIn(question), keyOf)
    .filter(weightOf)
    .sort((a, b) => weightOf(b) - weightOf(a));
  if (words.length > 0) return { tie: 'words', reason: `matches ${words.slice(0, WORDS_IN_REASON).join(', ')}` };
  if (step) return { tie: 'graph', reason: step.reason };
  if (signals.ownerNamed >= TELLING.named) return { tie: 'name', reason: 'in a type that the question names' };
  const isClose = view.chunksOf(best.file).some((chunk) => overlaps(chunk, best) && evidence.meanings.has(chunk.id));
  if (isClose) return { tie: 'words', reason: 'close in meaning' };
  // A question may give nothing but a path, and a report's fault often lies beside the lines that match.
  const isFileNamed = evidence.locations.some(({ file }) => file === best.file);
  if (isFileNamed) return { tie: 'name', reason: 'in a file that the question names' };
  return shape === 'issue' ? { tie: 'words', reason: 'in a file that matches' } : undefined;
}
