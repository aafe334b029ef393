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
import { type Signals } from '../signals.js';
import { Tally } from '../tally.js';
import type { Evidence, PlannedEdit } from './evidence.js';
import type { DefinitionSignal } from './weights.js';

/** How many definitions, names or files each kind of evidence may put forward. */
const NOMINEES = { byKeywords: 250, byVotes: 400, files: 20, ofOneName: 12 };

/** Measures the definitions that any evidence puts forward. */
export function definitionSignals(
  view: IndexView,
  resolver: NameResolver,
  { file, range, instruction }: PlannedEdit,
  evidence: Evidence,
): Map<IndexedSymbol, Signals<DefinitionSignal>> {
  const from = resolver.contextOf(file);
  const inInstruction = shareSaidIn(view, instruction);
  const inEither = shareSaidIn(view, [instruction, ...linesIn(view.lines(file.path), range)].join('\n'));
  const usedIn = groupBy(evidence.usedBySelection, ([symbol]) => symbol.file);
  const family = familyOf(file.language);
  const aboutFile = memoize((home: IndexedFile) => ({
    stemSaid: inInstruction(termsOfName(stemOf(home.path))),
    isInReach: home === file || from.imported.has(home.path) || from.open.has(home.path),
    isOpen: home === file || from.open.has(home.path),
    isAside: home.role !== 'source' && home.role !== file.role,
    used: usedIn.get(home) ?? [],
  }));
  const signalsOf = (symbol: IndexedSymbol): Signals<DefinitionSignal> => {
    const { name, kind, file: home } = symbol;
    const terms = termsOfName(name);
    const { stemSaid, isInReach, isOpen, isAside, used } = aboutFile(home);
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
  for (const id of nominate(view, evidence, [file.path, ...from.imported])) {
    if (familyOf(view.fileOfSymbol(id).language) !== family) continue;
    const symbol = view.symbol(id);
    const isOnOffer = (symbol.file !== file || !overlaps(symbol, range)) && evidence.usedBySelection.of(symbol) < 0.5;
    if (isOnOffer) measured.set(symbol, signalsOf(symbol));
  }
  return measured;
}

/** Their ids, in order. */
function nominate(view: IndexView, evidence: Evidence, inReach: readonly string[]): Uint32Array {
  const { mentioned, instructionMatch, selectionMatch, likeSelection, likeInstruction, likeFile } = evidence;
  const nominees = new Set<number>();
  const add = (symbols: Iterable<IndexedSymbol>): void => {
    for (const { id } of symbols) nominees.add(id);
  };
  add(mentioned.keys());
  for (const scores of [instructionMatch, selectionMatch])
    for (const id of scores.top(NOMINEES.byKeywords)) nominees.add(id);
  for (const votes of [likeSelection, likeInstruction, likeFile]) {
    for (const name of votes.size > NOMINEES.byVotes ? votes.top(NOMINEES.byVotes, compareText) : votes.keys()) {
      const count = view.countNamed(name);
      if (count > 0 && count <= NOMINEES.ofOneName) add(view.symbolsNamed(name));
    }
  }
  const files = new Tally<IndexedFile>();
  for (const [{ file }, chance] of evidence.usedBySelection) files.add(file, chance);
  for (const file of inReach.flatMap((path) => view.file(path) ?? [])) files.add(file, 0.1);
  for (const file of files.top(NOMINEES.files, byPlace)) add(view.symbolsOf(file));
  return Uint32Array.from(nominees).sort();
}

/** For the terms of a name, the share of its words that the text says, the rare ones counting most. */
function shareSaidIn(view: IndexView, text: string): (terms: readonly string[]) => number {
  const said = new Set(termsIn(text));
  const isSaid = (word: string): boolean => said.has(word);
  const rarity = (word: string): number => view.symbolTerms.rarity(word);
  return (terms) => {
    if (!terms.some(isSaid)) return 0;
    const words = terms.length > 1 ? terms.slice(1) : terms;
    return sumOf(words.filter(isSaid), rarity) / sumOf(words, rarity);
  };
}

/** How few definitions lie between a symbol and one, in the same file, that is in use. */
function closeness(symbol: IndexedSymbol, used: readonly (readonly [IndexedSymbol, number])[]): number {
  let most = 0;
  for (const [other, chance] of used)
    if (other !== symbol) most = Math.max(most, chance / Math.sqrt(Math.abs(other.id - symbol.id)));
  return most;
}
