import { groupBy, isType, lineRange, linesIn, qualifiedName, uniqueBy } from '@germane/core';
import { type Call, CallGraph } from '../call-graph.js';
import type { Entity } from '../graph/entities.js';
import { describe, type Page, type SymbolAnswer } from './find-symbol.js';
import type { Subject, Surroundings } from './inquiry.js';
import { locate } from './locate.js';
import type { Locator } from './locator.js';
import type { SourceContext } from './source-contexts.js';
import { ambiguous, notFound } from './subjects.js';

const MAX_CHAINS = 5;
/** The search gives up after reading the calls of this many definitions. */
const MAX_VISITED = 10_000;

/** The shortest chains of calls from one symbol to another. Each result is one call, and they come chain by chain. */
export function findPaths(from: Locator, to: string, { offset, limit }: Page, where: Surroundings): SymbolAnswer {
  const [start, end] = [locate(from, where), locate({ name: to }, where)];
  const [subject] = start.subjects;
  if (!subject || start.subjects.length > 1) throw ambiguous(from.name, start.subjects);
  const [origins, goals] = [entitiesOf([subject], where), entitiesOf(end.subjects, where)];
  const calls = new CallGraph(where.view, where.names);
  const resolved = (entity: Entity): Call[] => calls.callsFrom(entity).filter(({ isGuess }) => !isGuess);
  const certain = shortestChains(origins, goals, resolved);
  const { chains: called, visited } =
    certain.chains.length > 0 ? certain : shortestChains(origins, goals, calls.callsFrom);
  // A chain through a callback is less sure, so it follows the others even where it is shorter.
  const handedOn = shortestChains(origins, goals, (entity) => [
    ...resolved(entity),
    ...calls.callbacksOf(entity),
  ]).chains;
  const chains = [...called, ...handedOn.filter((chain) => chain.some(({ isCallback }) => isCallback))];
  const hops = chains.flatMap((chain, i) => chain.map((call) => hopOf(call, i + 1, where)));
  const stopped = visited >= MAX_VISITED ? 'stopped after' : 'covered all';
  const none = `No chain was found. The search ${stopped} ${visited} definitions that ${subject.name} reaches by calls. It does not follow events or reflection.`;
  return {
    resolved: describe(subject, start.confidence === 'high' && hops.length === 0 ? 'medium' : start.confidence),
    results: hops.slice(offset, offset + limit),
    total: hops.length,
    complete: false,
    warnings: [...start.warnings, ...end.warnings, ...(hops.length === 0 ? [none] : [])],
  };
}

function entitiesOf(subjects: readonly Subject[], { names, view }: Surroundings): Entity[] {
  const definitions = subjects.flatMap((subject) => subject.definitions);
  if (definitions.length === 0) throw notFound(subjects[0]?.name ?? '', view);
  return definitions.flatMap((definition) => names.graph.entities.find(definition) ?? []);
}

/** A search by breadth, which keeps every call that reaches a definition in the fewest steps. */
function shortestChains(
  origins: readonly Entity[],
  goals: readonly Entity[],
  callsFrom: (entity: Entity) => readonly Call[],
): { chains: Call[][]; visited: number } {
  const arrivals = new Map<Entity, Call[]>(origins.map((origin) => [origin, []]));
  const chainsTo = (entity: Entity): Call[][] =>
    origins.includes(entity)
      ? [[]]
      : (arrivals.get(entity) ?? []).slice(0, MAX_CHAINS).flatMap(endingWith).slice(0, MAX_CHAINS);
  const known = new Map<Entity, Call[][]>();
  const endingWith = (call: Call): Call[][] => {
    known.set(call.from, known.get(call.from) ?? chainsTo(call.from));
    return (known.get(call.from) as Call[][]).map((chain) => [...chain, call]);
  };
  let visited = 0;
  for (let level = origins; level.length > 0 && visited < MAX_VISITED; ) {
    visited += level.length;
    const calls = uniqueBy(level.flatMap(callsFrom), ({ from, to }) => `${keyOf(from)} ${keyOf(to)}`);
    const last = calls.filter(({ to }) => goals.includes(to));
    if (last.length > 0) return { chains: last.flatMap(endingWith).slice(0, MAX_CHAINS), visited };
    // Calling a type runs its constructor, and not all its methods.
    const next = groupBy(
      calls.filter(({ to }) => !arrivals.has(to) && !isType(to.kind)),
      ({ to }) => to,
    );
    for (const [entity, reaching] of next) arrivals.set(entity, reaching);
    level = [...next.keys()];
  }
  return { chains: [], visited };
}

function keyOf({ file, index }: Entity): string {
  return `${file.id}:${index}`;
}

function hopOf(
  { from, to, line, dispatch, isGuess, isCallback }: Call,
  chain: number,
  { view }: Surroundings,
): SourceContext {
  const range = lineRange(line);
  return {
    path: from.file.path,
    line,
    ...range,
    symbol: qualifiedName(from),
    kind: from.kind,
    snippet: linesIn(view.lines(from.file.path), range).join(''),
    confidence: isGuess ? 'name-only' : 'likely',
    dispatch,
    isCallback,
    chain,
    calls: qualifiedName(to),
  };
}
