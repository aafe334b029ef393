import { byPlace, type IndexedSymbol, type IndexView } from '@germane/code-index';
import { sumOf } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { strongest, weigh } from '../signals.js';
import { gatherEvidence, type PlannedEdit } from './evidence.js';
import { definitionSignals } from './signals.js';
import { DEFINITION_WEIGHTS } from './weights.js';

export interface DefinitionHit {
  readonly symbol: IndexedSymbol;
  /** If the edit uses one more definition, the chance that it is this one. */
  readonly chance: number;
  readonly reason: string;
}

const REASONS = {
  popularity: 'widely used',
  mentioned: 'named in the instruction',
  instructionMatch: "matches the instruction's words",
  selectionMatch: "matches the selection's words",
  likeSelection: 'used by code like the selection',
  likeInstruction: 'used by code that matches the instruction',
  likeFile: 'used by files like this one',
  nextToUsed: 'beside a definition that the selection uses',
};

/** Most signals are high for any name that the file has already, so only the instruction can bring one forward. */
const ALREADY_IN_FILE = 0.03;
const MAX_KNOWN = 8;

/** The definitions that an edit may want, though the selection does not use them yet. */
export function reusableDefinitions(
  view: IndexView,
  resolver: NameResolver,
  edit: PlannedEdit,
  limit: number,
): DefinitionHit[] {
  const names = resolver.contextOf(edit.file).names;
  const weighed = [...measureDefinitions(view, resolver, edit)]
    .map(([symbol, signals]) => {
      const isKnown = names.has(symbol.name);
      const discount = isKnown ? ALREADY_IN_FILE + Math.max(signals.mentioned, signals.instructionMatch) ** 2 : 1;
      return { symbol, signals, isKnown, odds: Math.exp(weigh(signals, DEFINITION_WEIGHTS)) * discount };
    })
    .sort((a, b) => b.odds - a.odds || byPlace(a.symbol, b.symbol));
  const fresh = weighed.filter(({ isKnown }) => !isKnown);
  const known = weighed.filter(({ isKnown }) => isKnown).slice(0, MAX_KNOWN);
  const total = sumOf(fresh, ({ odds }) => odds);
  const hits = new Map<string, DefinitionHit>();
  for (const { symbol, signals, isKnown, odds } of [...known, ...fresh]) {
    if (hits.size >= limit) break;
    const overloads = `${symbol.file.path}\0${symbol.container ?? ''}\0${symbol.name}`;
    if (hits.has(overloads)) continue;
    const reason = REASONS[strongest(signals, DEFINITION_WEIGHTS, REASONS)];
    hits.set(overloads, { symbol, chance: odds / (total + (isKnown ? odds : 0)), reason });
  }
  return [...hits.values()];
}

export function measureDefinitions(
  view: IndexView,
  resolver: NameResolver,
  edit: PlannedEdit,
): ReturnType<typeof definitionSignals> {
  return definitionSignals(view, resolver, edit, gatherEvidence(view, resolver, edit));
}
