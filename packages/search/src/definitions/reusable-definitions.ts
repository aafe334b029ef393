import { byPlace, type IndexedSymbol, type IndexView } from '@germane/code-index';
import { sumOf } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { strongest, weigh } from '../signals.js';
import { gatherEvidence, type PlannedEdit } from './evidence.js';
import { definitionSignals } from './signals.js';
import { DEFINITION_WEIGHTS, REUSE } from './weights.js';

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
      const isInFile = names.has(symbol.name);
      const discount = isInFile ? REUSE.alreadyInFile + Math.max(signals.mentioned, signals.instructionMatch) ** 2 : 1;
      return { symbol, signals, isInFile, odds: Math.exp(weigh(signals, DEFINITION_WEIGHTS)) * discount };
    })
    .sort((a, b) => b.odds - a.odds || byPlace(a.symbol, b.symbol));
  const newToFile = weighed.filter(({ isInFile }) => !isInFile);
  const inFile = weighed.filter(({ isInFile }) => isInFile).slice(0, REUSE.maxAlreadyInFile);
  const total = sumOf(newToFile, ({ odds }) => odds);
  const hits = new Map<string, DefinitionHit>();
  for (const { symbol, signals, isInFile, odds } of [...inFile, ...newToFile]) {
    if (hits.size >= limit) break;
    const overloads = `${symbol.file.path}\0${symbol.container ?? ''}\0${symbol.name}`;
    if (hits.has(overloads)) continue;
    const reason = REASONS[strongest(signals, DEFINITION_WEIGHTS, REASONS)];
    hits.set(overloads, { symbol, chance: odds / (total + (isInFile ? odds : 0)), reason });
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
