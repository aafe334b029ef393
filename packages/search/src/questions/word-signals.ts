import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { contains, type Definition, groupBy, hasLine, isCallable, isType, memoize } from '@germane/core';
import type { Evidence } from '../chunks/evidence.js';
import type { Query } from '../chunks/query.js';
import { termsOf, type WeightedTerms } from '../keywords.js';
import { type Passage, passagesOf } from './passages.js';
import { keywordScore, shareHeld, TermCounter, type TermCounts, totalOf } from './term-counts.js';
import { shareSaid, type TermWeights, termWeights, weightsWithin } from './term-weights.js';
import type { PassageSignal } from './weights.js';

/** A passage and its signals, which the steps of the ranking fill in. */
export interface MeasuredPassage {
  readonly passage: Passage;
  /** Of the evidence's terms. */
  readonly terms: TermCounts;
  readonly signals: Record<PassageSignal, number>;
}

/** What a search found out about a file. */
export interface FileStanding {
  /** Its log-odds, less those of the best file. */
  readonly odds: number;
  readonly usedByMatches: number;
}

type Counted = Pick<MeasuredPassage, 'passage' | 'terms'>;
type DefinitionSignal =
  | 'definitionMatch'
  | 'vocabularyMatch'
  | 'coverage'
  | 'nameSaid'
  | 'named'
  | 'namedTest'
  | 'ownerNamed'
  | 'parts'
  | 'function'
  | 'test';
type Mention = readonly [symbol: IndexedSymbol, certainty: number];

/** In names. */
const USUAL_LENGTH = { passage: 50, definition: 120 };

/** Measures passages against the words of one question. Keyword scores are raw, until the best of each is known. */
export class WordSignals {
  private readonly counter: TermCounter;
  private readonly title: WeightedTerms;
  private readonly weights: TermWeights;
  private readonly surestMention: number;

  constructor(
    private readonly view: IndexView,
    private readonly query: Query,
    private readonly evidence: Evidence,
  ) {
    this.counter = new TermCounter(view, [...evidence.terms.keys()]);
    this.title = termsOf(query.title);
    this.weights = termWeights(view, query.text, evidence.terms);
    this.surestMention = [...evidence.mentioned.values()].reduce((a, b) => Math.max(a, b), 0);
  }

  /** In order of line. */
  measure(file: IndexedFile, { odds, usedByMatches }: FileStanding): MeasuredPassage[] {
    const counted = passagesOf(this.view, file).map((passage) => ({ passage, terms: this.counter.count(passage) }));
    const localWeights = weightsWithin(
      counted.map(({ terms }) => terms),
      this.evidence.terms,
    );
    const localScores = counted.map(({ terms }) => keywordScore(terms, localWeights, USUAL_LENGTH.passage));
    const bestLocal = localScores.reduce((a, b) => Math.max(a, b), 0) || 1;
    const mentions = [...this.evidence.mentioned].filter(([symbol]) => symbol.file === file);
    const typeInFile = certaintyOf(mentions, ({ kind }) => isType(kind));
    const linesPointedAt = this.evidence.locations.flatMap((one) => (one.file === file && one.line) || []);
    const partsOf = groupBy(counted, ({ passage }) => wholeOf(passage));
    const ofWhole = memoize((whole: Definition | Passage) => this.ofDefinition(partsOf.get(whole) ?? [], mentions));
    return counted.map(({ passage, terms }, i) => {
      const whole = ofWhole(wholeOf(passage));
      const { filled, comments, branches } = passage.makeup;
      // One literal: merging objects would take longer than all the measuring.
      const signals = {
        definitionMatch: whole.definitionMatch,
        vocabularyMatch: whole.vocabularyMatch,
        coverage: whole.coverage,
        nameSaid: whole.nameSaid,
        named: whole.named,
        namedTest: whole.namedTest,
        ownerNamed: whole.ownerNamed,
        parts: whole.parts,
        function: whole.function,
        test: whole.test,
        codeMatch: keywordScore(terms, this.weights.code, USUAL_LENGTH.passage),
        bestInFile: (localScores[i] as number) / bestLocal,
        pointedAt: Number(linesPointedAt.some((line) => hasLine(passage, line))),
        size: Math.log(filled),
        branches: Math.min(1, (3 * branches) / filled),
        comment: comments / filled,
        file: odds * (1 - this.surestMention),
        fileUsed: usedByMatches,
        fileSize: Math.log1p(file.lines),
        typeInFile,
        notCode: Number(file.kind !== 'code'),
        callee: 0,
        caller: 0,
        neighbour: 0,
      };
      return { passage, terms, signals };
    });
  }

  /** `parts` are all the passages of a definition, or one that is in none. */
  private ofDefinition(parts: readonly Counted[], mentions: readonly Mention[]): Record<DefinitionSignal, number> {
    const { passage } = parts[0] as Counted;
    const { definition, file } = passage;
    const whole = totalOf(parts.map(({ terms }) => terms));
    const named = certaintyOf(mentions, ({ nameLine }) =>
      definition ? nameLine === definition.nameLine : hasLine(passage, nameLine),
    );
    // Rust keeps its tests in a module of the source file.
    const test = Number(file.role === 'test' || /^tests?\b/.test(definition?.container ?? ''));
    return {
      definitionMatch: keywordScore(whole, this.weights.topical, USUAL_LENGTH.definition),
      vocabularyMatch: keywordScore(whole, this.weights.vocabulary, USUAL_LENGTH.definition),
      coverage: shareHeld(whole, this.weights.topical),
      nameSaid: definition ? shareSaid(this.view, definition.name, this.title) : 0,
      named,
      namedTest: test && named && !this.isInSource(definition?.name) ? named : 0,
      ownerNamed: definition
        ? certaintyOf(mentions, (symbol) => isOwner(symbol, definition) && this.standsAlone(symbol.name))
        : 0,
      parts: Math.log(parts.length),
      function: Number(isCallable(definition?.kind)),
      test,
    };
  }

  private isInSource(name = ''): boolean {
    return this.view.filesDefining(name).some(({ role }) => role === 'source');
  }

  /** False for a name that the question only puts before a member's, as in `Cart.total`. */
  private readonly standsAlone = memoize((name: string): boolean => {
    const afterEach = this.query.text.split(name).slice(1);
    return afterEach.length === 0 || afterEach.some((rest) => !/^(?:\.|::|#)\w/.test(rest));
  });
}

/** What a passage is ranked with: its definition, or else only itself. */
export function wholeOf(passage: Passage): Definition | Passage {
  return passage.definition ?? passage;
}

function certaintyOf(mentions: readonly Mention[], fits: (symbol: IndexedSymbol) => boolean): number {
  return Math.sqrt(
    mentions.reduce((most, [symbol, certainty]) => (fits(symbol) ? Math.max(most, certainty) : most), 0),
  );
}

/** A method of Go's or Rust's stands outside its type. */
function isOwner(symbol: IndexedSymbol, member: Definition): boolean {
  return symbol.nameLine !== member.nameLine && (contains(symbol, member) || symbol.name === member.container);
}
