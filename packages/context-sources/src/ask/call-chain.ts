import { isCallable, isType, memoize, sumOf } from '@germane/core';
import type { DefinitionHit } from '@germane/search/internal';
import { type Call, CallGraph, type Entity } from '@germane/symbols/internal';
import type { Codebase } from '../codebase.js';

/** The definitions that match each end of a flow, and those that match the whole question. */
export interface FlowMatches {
  readonly starts: readonly DefinitionHit[];
  readonly ends: readonly DefinitionHit[];
  readonly along: readonly DefinitionHit[];
  readonly minCalls: number;
}

const MAX_STARTS = 6;
const MAX_ENDS = 30;
/** The search from one start reads the calls of no more definitions than this. */
const MAX_VISITED = 400;
/** What a chain's score is multiplied by for each call in it, and for each that is a guess or a callback. */
const PER_CALL = 0.9;
const PER_GUESS = 0.4;
/** How much the matches that a chain passes on its way add to its score. */
const FOR_PASSING = 4;
/** A chain whose ends together are less likely than this would be an accident of the graph. */
const MIN_SCORE = 0.0003;

/** The chain of calls whose ends match best, and which passes most of the other matches. Empty if there is none. */
export function likeliestChain(code: Codebase, matches: FlowMatches): Call[] {
  const { view, names } = code.internals;
  const chancesOf = (hits: readonly DefinitionHit[], limit: number): Map<Entity, number> => {
    const functions = hits.flatMap(({ file, definition, chance }): [Entity, number][] => {
      const entity =
        definition &&
        isCallable(definition.kind) &&
        file.role !== 'test' &&
        names.graph.entities.find({ ...definition, file });
      return entity ? [[entity, chance]] : [];
    });
    return new Map(functions.slice(0, limit));
  };
  const [ends, along] = [chancesOf(matches.ends, MAX_ENDS), chancesOf(matches.along, matches.along.length)];
  const calls = new CallGraph(view, names);
  let best = { chain: [] as Call[], score: MIN_SCORE };
  for (const [start, chance] of chancesOf(matches.starts, MAX_STARTS)) {
    const chainTo = chainsFrom(start, calls);
    for (const [end, endChance] of ends) {
      const chain = chainTo(end);
      const passed = sumOf(chain.slice(1), ({ from }) => Math.sqrt(along.get(from) ?? 0));
      const guesses = chain.filter(isUncertain).length;
      const score = chance * endChance * (1 + FOR_PASSING * passed) * PER_CALL ** chain.length * PER_GUESS ** guesses;
      if (chain.length >= matches.minCalls && score > best.score) best = { chain, score };
    }
  }
  return best.chain;
}

/** The shortest chain to each definition that `start` reaches. Certain calls are followed before any other. */
function chainsFrom(start: Entity, calls: CallGraph): (end: Entity) => Call[] {
  const arrivals = new Map<Entity, Call | undefined>([[start, undefined]]);
  const [certain, guessed]: [Call[], Call[]] = [[], []];
  const leave = (entity: Entity): void => {
    // Calling a type runs its constructor, and not all its methods. No real flow passes through a test's double.
    const onward = [...calls.callsFrom(entity), ...calls.callbacksOf(entity)].filter(
      ({ to }) => !isType(to.kind) && to.file.role !== 'test',
    );
    for (const call of onward) (isUncertain(call) ? guessed : certain).push(call);
  };
  leave(start);
  while (arrivals.size < MAX_VISITED) {
    const call = certain.shift() ?? guessed.shift();
    if (!call) break;
    if (arrivals.has(call.to)) continue;
    arrivals.set(call.to, call);
    leave(call.to);
  }
  const chainTo: (end: Entity) => Call[] = memoize((end: Entity) => {
    const call = arrivals.get(end);
    return call ? [...chainTo(call.from), call] : [];
  });
  return chainTo;
}

function isUncertain({ isGuess, isCallback }: Call): boolean {
  return Boolean(isGuess || isCallback);
}
