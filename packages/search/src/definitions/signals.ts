import { byPlace, type IndexedFile, type IndexedSymbol, type IndexView } from '@germane/code-index';
import {
  compareText,
  groupBy,
  isType,
  linesIn,
  memoize,
  overlaps,
  stemOf,
  sumOf,
  termsIn,
  termsOfName,
} from '@germane/core';
import { familyOf, type NameResolver } from '@germane/symbols';
import type { Signals } from '../signals.js';
import { Tally } from '../tally.js';
import type { Evidence, PlannedEdit } from './evidence.js';
import { type DefinitionSignal, REUSE, SHORTLIST } from './weights.js';

/** Measures the definitions that are among the best by any one kind of evidence. */
export function definitionSignals(
  view: IndexView,
  resolver: NameResolver,
  { file, range, instruction }: PlannedEdit,
  evidence: Evidence,
): Map<IndexedSymbol, Signals<DefinitionSignal>> {
  const from = resolver.contextOf(file);
  const inInstruction = shareFoundIn(view, instruction);
  const inEither = shareFoundIn(view, [instruction, ...linesIn(view.lines(file.path), range)].join('\n'));
  const usedIn = groupBy(evidence.usedBySelection, ([symbol]) => symbol.file);
  const family = familyOf(file.language);
  const aboutFile = memoize((definingFile: IndexedFile) => ({
    stemSaid: inInstruction(termsOfName(stemOf(definingFile.path))),
    isInReach: definingFile === file || from.imported.has(definingFile.path) || from.open.has(definingFile.path),
    isOpen: definingFile === file || from.open.has(definingFile.path),
    isAside: definingFile.role !== 'source' && definingFile.role !== file.role,
    used: usedIn.get(definingFile) ?? [],
  }));
  const signalsOf = (symbol: IndexedSymbol): Signals<DefinitionSignal> => {
    const { name, kind, file: definingFile } = symbol;
    const terms = termsOfName(name);
    const { stemSaid, isInReach, isOpen, isAside, used } = aboutFile(definingFile);
    const bySelection = evidence.likeSelection.of(name);
    const byInstruction = evidence.likeInstruction.of(name);
    return {
      mentioned: evidence.mentioned.of(symbol),
      instructionMatch: evidence.instructionMatch.of(symbol.id),
      selectionMatch: evidence.selectionMatch.of(symbol.id),
      nameSaid: inEither(terms) ** 2,
      stemSaid,
      likeSelection: Math.log1p(bySelection),
      likeInstruction: Math.log1p(byInstruction),
      likeFile: Math.log1p(evidence.likeFile.of(name)),
      voted: Number(bySelection + byInstruction > 0),
      popularity: Math.log1p(view.countUsingElsewhere(symbol)) / 3,
      ambiguity: Math.log(Math.max(1, view.countImplementing(name))),
      inReach: Number(isInReach),
      nextToUsed: closeness(symbol, used),
      field: Number(kind === 'field'),
      type: Number(isType(kind)),
      value: Number(kind === 'constant' || kind === 'variable' || kind === 'macro'),
      secondary: Number(
        symbol.declaration === true || kind === 'extension' || kind === 'constructor' || kind === 'module',
      ),
      hidden: Number(!symbol.exported && !isOpen),
      aside: Number(isAside),
      oneWord: Number(terms.length <= 1),
    };
  };

  const measured = new Map<IndexedSymbol, Signals<DefinitionSignal>>();
  for (const id of shortlist(view, evidence, [file.path, ...from.imported])) {
    if (familyOf(view.fileOfSymbol(id).language) !== family) continue;
    const symbol = view.symbol(id);
    const isUnused =
      (symbol.file !== file || !overlaps(symbol, range)) && evidence.usedBySelection.of(symbol) < REUSE.minChanceOfUse;
    if (isUnused) measured.set(symbol, signalsOf(symbol));
  }
  return measured;
}

/** The ids of the definitions to measure, in order. */
function shortlist(view: IndexView, evidence: Evidence, inReach: readonly string[]): Uint32Array {
  const { mentioned, instructionMatch, selectionMatch, likeSelection, likeInstruction, likeFile } = evidence;
  const shortlisted = new Set<number>();
  const add = (symbols: Iterable<IndexedSymbol>): void => {
    for (const { id } of symbols) shortlisted.add(id);
  };
  add(mentioned.keys());
  for (const scores of [instructionMatch, selectionMatch])
    for (const id of scores.top(SHORTLIST.byKeywords)) shortlisted.add(id);
  for (const votes of [likeSelection, likeInstruction, likeFile]) {
    for (const name of votes.size > SHORTLIST.byVotes ? votes.top(SHORTLIST.byVotes, compareText) : votes.keys()) {
      const count = view.countNamed(name);
      if (count > 0 && count <= SHORTLIST.ofOneName) add(view.symbolsNamed(name));
    }
  }
  const files = new Tally<IndexedFile>();
  for (const [{ file }, chance] of evidence.usedBySelection) files.add(file, chance);
  for (const file of inReach.flatMap((path) => view.file(path) ?? [])) files.add(file, 0.1);
  for (const file of files.top(SHORTLIST.files, byPlace)) add(view.symbolsOf(file));
  return Uint32Array.from(shortlisted).sort();
}

/** For the terms of a name, the share of its words that are in the text, the rare ones counting most. */
function shareFoundIn(view: IndexView, text: string): (terms: readonly string[]) => number {
  const said = new Set(termsIn(text));
  const isSaid = (word: string): boolean => said.has(word);
  const rarity = (word: string): number => view.symbolTerms.rarity(word);
  return (terms) => {
    if (!terms.some(isSaid)) return 0;
    const words = terms.length > 1 ? terms.slice(1) : terms;
    return sumOf(words.filter(isSaid), rarity) / sumOf(words, rarity);
  };
}

/** 1 for a symbol next to one that is surely used, and less the more definitions lie between them. */
function closeness(symbol: IndexedSymbol, used: readonly (readonly [IndexedSymbol, number])[]): number {
  let most = 0;
  for (const [other, chance] of used)
    if (other !== symbol) most = Math.max(most, chance / Math.sqrt(Math.abs(other.id - symbol.id)));
  return most;
}
