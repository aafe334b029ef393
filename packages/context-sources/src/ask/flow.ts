import { type Candidate, isCallable, lineCount, lineRange, qualifiedName, widen } from '@germane/core';
import type { DefinitionHit } from '@germane/search/internal';
import type { Call, Entity } from '@germane/symbols/internal';
import type { Codebase } from '../codebase.js';
import { type AskRequest, type Collection, ContextSource, type Request } from '../context-source.js';
import { largestFirst, rendering, textCandidate } from '../renderings.js';
import { ASK } from '../weights.js';
import { likeliestChain } from './call-chain.js';
import { codeForQuestion, rankFor } from './question-code.js';
import { endsOfFlow } from './routes.js';

const MAX_WHOLE_LINES = 40;
const MARGIN = 4;

/** For a question about how one thing leads to another: the chain of calls, in order, and the code of each step. */
export class Flow extends ContextSource<'ask'> {
  readonly id = 'flow';
  readonly tasks = ['ask'] as const;

  override isWanted(request: Request): boolean {
    return request.task === 'ask' && endsOfFlow(request.question) !== undefined;
  }

  async collect(request: AskRequest): Promise<Collection> {
    const { code, question } = request;
    const { from = question, to = question } = endsOfFlow(question) ?? {};
    const along = await codeForQuestion(request);
    const isLoose = from === to;
    const [starts, ends] = isLoose
      ? [functionsNamed(code, question, along), along]
      : [matchesOfEnd(code, from), matchesOfEnd(code, to)];
    if (starts.length === 0) return { none: 'the question names no function to start from' };
    // One call between two matches is no flow, unless the question gave them as its ends.
    const chain = likeliestChain(code, { starts, ends, along, minCalls: isLoose ? 2 : 1 });
    const last = chain.at(-1);
    if (!last) return { none: 'no calls link the best matches; events and reflection are not followed' };
    const relevance = isLoose ? ASK.stepOfLooseFlow : ASK.stepOfFlow;
    return [
      textCandidate(this.id, 1, 'the chain of calls between the best matches', chain.map(describe).join('\n')),
      ...chain.map(({ from: caller, line }, i) => stepCandidate(code, caller, line, `step ${i + 1}`, relevance)),
      stepCandidate(code, last.to, last.to.signature.endLine, 'the end of the chain', relevance),
    ];
  }
}

/** An end that is given by name means that definition, and not the others that mention it. */
function matchesOfEnd(code: Codebase, text: string): DefinitionHit[] {
  const hits = rankFor(code, text);
  const named = functionsNamed(code, text, hits);
  return named.length > 0 ? named : hits;
}

function functionsNamed(code: Codebase, text: string, hits: readonly DefinitionHit[]): DefinitionHit[] {
  const named = [...code.symbolsMentioned(text)].flatMap(([symbol, certainty]) =>
    certainty >= ASK.minCertaintyOfEnd && isCallable(symbol.kind) ? symbol : [],
  );
  return hits.filter(({ file, definition }) =>
    named.some((one) => one.file === file && one.nameLine === definition?.nameLine),
  );
}

function describe({ from, to, line, dispatch, isGuess, isCallback }: Call, i: number): string {
  const verb = isCallback ? 'passes on the callback' : isGuess ? 'may call' : 'calls';
  const through = dispatch ? `, one implementation of ${dispatch}` : '';
  return `${i + 1}. ${qualifiedName(from)} ${verb} ${qualifiedName(to)}${through} (${from.file.path}:${line})`;
}

function stepCandidate(code: Codebase, step: Entity, line: number, note: string, relevance: number): Candidate {
  return {
    source: 'flow',
    priority: 'found',
    relevance,
    reason: `${qualifiedName(step)}: ${note}`,
    note,
    listing: code.listing(step.file),
    renderings: largestFirst(
      lineCount(step) <= MAX_WHOLE_LINES && rendering('full', 1, [step]),
      rendering('excerpt', 0.7, [step.signature, widen(lineRange(line), MARGIN, step)]),
    ),
  };
}
