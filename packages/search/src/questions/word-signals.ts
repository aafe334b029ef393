import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { contains, type Definition, groupBy, hasLine, isCallable, isType, linesIn, memoize } from '@germane/core';
import type { Evidence } from '../chunks/evidence.js';
import type { Query } from '../chunks/query.js';
import { termsOf, type WeightedTerms } from '../keywords.js';
import { type Passage, passagesOf } from './passages.js';
import { keywordScore, shareHeld, TermCounter, type TermCounts } from './term-counts.js';
import { shareSaid, type TermWeights, termWeights, weightsWithin } from './term-weights.js';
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

type Counted = TermCounts & { readonly passage: Passage };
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
const COMMENT = /^(?:\/\/|\/?\*|# )/;
const BRANCH = /^\W*(?:else )?(?:if|elif|for|while|case|match|switch)\b/;
const NOT_WALKED = { callee: 0, caller: 0, neighbour: 0 };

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
    const counted = passagesOf(this.view, file).map((passage) => ({ passage, ...this.counter.count(passage) }));
    const localWeights = weightsWithin(counted, this.evidence.terms);
    const localScore = (part: Counted): number => keywordScore(part, localWeights, USUAL_LENGTH.passage);
    const bestLocal = counted.reduce((best, part) => Math.max(best, localScore(part)), 0) || 1;
    const mentions = [...this.evidence.mentioned].filter(([symbol]) => symbol.file === file);
    const ofFile = {
      file: odds * (1 - this.surestMention),
      fileUsed: usedByMatches,
      fileSize: Math.log1p(file.lines),
      typeInFile: certaintyOf(mentions, ({ kind }) => isType(kind)),
      notCode: Number(file.kind !== 'code'),
    };
    const definitions = groupBy(counted, ({ passage }) => passage.definition ?? passage);
    const measured = [...definitions.values()].flatMap((parts) => {
      const ofDefinition = this.ofDefinition(parts, mentions);
      return parts.map((part) => {
        const own = { ...this.ofPassage(part), bestInFile: localScore(part) / bestLocal };
        return { passage: part.passage, signals: Object.assign(own, ofFile, ofDefinition, NOT_WALKED) };
      });
    });
    return measured.sort((a, b) => a.passage.startLine - b.passage.startLine);
  }

  /** `parts` are all the passages of a definition, or one that is in none. */
  private ofDefinition(parts: readonly Counted[], mentions: readonly Mention[]): Record<DefinitionSignal, number> {
    const { passage } = parts[0] as Counted;
    const { definition, file } = passage;
    const whole = this.counter.total(parts);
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

  private ofPassage(part: Counted): Record<'codeMatch' | 'pointedAt' | 'size' | 'branches' | 'comment', number> {
    const { passage } = part;
    const doc = passage.definition?.doc;
    let [filled, comments, branches] = [0, 0, 0];
    for (const [i, line] of linesIn(this.view.lines(passage.file.path), passage).entries()) {
      const text = line.trim();
      if (text) filled++;
      if (text && ((doc && hasLine(doc, passage.startLine + i)) || COMMENT.test(text))) comments++;
      else if (BRANCH.test(text)) branches++;
    }
    const { locations } = this.evidence;
    return {
      codeMatch: keywordScore(part, this.weights.code, USUAL_LENGTH.passage),
      pointedAt: Number(locations.some(({ file, line }) => file === passage.file && line && hasLine(passage, line))),
      size: Math.log(filled),
      branches: Math.min(1, (3 * branches) / filled),
      comment: comments / filled,
    };
  }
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
