import type { IndexedFile, IndexView } from '@germane/code-index';
import {
  contains,
  groupBy,
  hasLine,
  isCallable,
  type LineRange,
  lineCount,
  linesIn,
  splitLines,
  sumOf,
} from '@germane/core';
import type { Evidence } from '../chunks/evidence.js';
import type { Query } from '../chunks/query.js';
import { termsOf, type WeightedTerms } from '../keywords.js';
import { type Passage, passagesOf } from './passages.js';
import { keywordScore, shareSaid, TermCounter, topicalWeights } from './term-counts.js';
import type { PassageSignal } from './weights.js';

/** A passage and its signals, which the steps of the ranking fill in. */
export interface MeasuredPassage {
  readonly passage: Passage;
  readonly signals: Record<PassageSignal, number>;
}

/** What a search found out about a file. */
export interface FileStanding {
  /** Its log-odds, less those of the best file. */
  readonly odds: number;
  readonly usedByMatches: number;
}

/** In names. */
const USUAL_LENGTH = { passage: 50, definition: 120 };
/** A shorter line, such as `return null;`, is no quotation. */
const MIN_QUOTED_LENGTH = 16;
const COMMENT = /^(?:\/\/|\/?\*|# )/;

/** Measures passages against the words of one question. Keyword scores are raw, until the best of each is known. */
export class WordSignals {
  private readonly counter: TermCounter;
  private readonly title: WeightedTerms;
  private readonly weights: readonly number[];
  private readonly titleWeights: readonly number[];
  private readonly quoted: ReadonlySet<string>;
  private readonly surestMention: number;

  constructor(
    private readonly view: IndexView,
    query: Query,
    private readonly evidence: Evidence,
  ) {
    const terms = [...evidence.terms.keys()];
    const lines = splitLines(query.text).map((line) => line.replace(/^[-+>] /, '').trim());
    this.counter = new TermCounter(view, terms);
    this.title = termsOf(query.title);
    this.weights = topicalWeights(view, evidence.terms);
    this.titleWeights = this.weights.map((weight, i) => weight * Number(this.title.has(terms[i] as string)));
    this.quoted = new Set(lines.filter(({ length }) => length >= MIN_QUOTED_LENGTH));
    this.surestMention = Math.max(0, ...evidence.mentioned.values());
  }

  measure(file: IndexedFile, { odds, usedByMatches }: FileStanding): MeasuredPassage[] {
    const { view, counter, weights, evidence } = this;
    const counted = passagesOf(view, file).map((passage) => ({ passage, ...counter.count(passage) }));
    const localWeights = [...evidence.terms.values()].map((weight, i) => {
      const holders = sumOf(counted, ({ counts }) => Number((counts[i] as number) > 0));
      return weight * Math.log(1 + (counted.length - holders + 0.5) / (holders + 0.5));
    });
    const bestLocal = counted.reduce(
      (best, one) => Math.max(best, keywordScore(one, localWeights, USUAL_LENGTH.passage)),
      0,
    );
    const mentions = [...evidence.mentioned].filter(([symbol]) => symbol.file === file);
    const certaintyOf = (fits: (symbol: (typeof mentions)[number][0]) => boolean): number =>
      Math.sqrt(Math.max(0, ...mentions.flatMap(([symbol, certainty]) => (fits(symbol) ? certainty : []))));
    const { imports } = view.syntax(file.path);
    const lines = view.lines(file.path);
    const places = evidence.locations.flatMap((place) => (place.file === file && place.line) || []);

    const measured = [...groupBy(counted, ({ passage }) => passage.definition ?? passage).values()].flatMap((parts) => {
      const { definition, startLine, endLine } = (parts[0] as { passage: Passage }).passage;
      const whole = counter.total(parts);
      const named = certaintyOf(({ nameLine }) =>
        definition ? nameLine === definition.nameLine : hasLine({ startLine, endLine }, nameLine),
      );
      const ownerNamed = definition
        ? certaintyOf(
            (owner) =>
              owner.nameLine !== definition.nameLine &&
              (contains(owner, definition) || owner.name === definition.container),
          )
        : 0;
      const isTest = Number(file.role === 'test' || /^tests?\b/.test(definition?.container ?? ''));
      const definitionMatch = keywordScore(whole, weights, USUAL_LENGTH.definition);
      const titleMatch = keywordScore(whole, this.titleWeights, USUAL_LENGTH.definition);
      const nameSaid = definition ? shareSaid(view, definition.name, this.title) : 0;
      return parts.map((part): MeasuredPassage => {
        const { passage } = part;
        const texts = linesIn(lines, passage).flatMap((text) => text.trim() || []);
        const comments = Math.max(
          sharedLines(passage, definition?.doc),
          texts.filter((text) => COMMENT.test(text)).length,
        );
        const signals = {
          match: keywordScore(part, weights, USUAL_LENGTH.passage),
          definitionMatch,
          titleMatch,
          bestInFile: keywordScore(part, localWeights, USUAL_LENGTH.passage) / (bestLocal || 1),
          nameSaid,
          named,
          namedTest: named * isTest,
          ownerNamed,
          pointedAt: Number(
            places.some((line) => hasLine(passage, line)) || texts.some((text) => this.quoted.has(text)),
          ),
          file: odds,
          fileIfUnnamed: odds * (1 - this.surestMention),
          fileUsed: usedByMatches,
          fileSize: Math.log1p(file.lines),
          size: Math.log(texts.length),
          parts: Math.log(parts.length),
          function: Number(isCallable(definition?.kind)),
          comment: Math.min(1, comments / texts.length),
          imports: Math.min(1, sumOf(imports, (imported) => sharedLines(passage, imported)) / texts.length),
          test: isTest,
          notCode: Number(file.kind !== 'code'),
          callee: 0,
          caller: 0,
          neighbour: 0,
        };
        return { passage, signals };
      });
    });
    return measured.sort((a, b) => a.passage.startLine - b.passage.startLine);
  }
}

function sharedLines(a: LineRange, b: LineRange | undefined): number {
  return b
    ? Math.max(0, lineCount({ startLine: Math.max(a.startLine, b.startLine), endLine: Math.min(a.endLine, b.endLine) }))
    : 0;
}
