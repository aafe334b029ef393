import { byPlace, type IndexedFile, type IndexedSymbol, type IndexView, roleOfFile } from '@germane/code-index';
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
  const from = resolver.vantage(file);
  const inInstruction = shareSaidIn(view, instruction);
  const inEither = shareSaidIn(view, [instruction, ...linesIn(view.lines(file.path), range)].join('\n'));
  const usedIn = groupBy(evidence.usedBySelection, ([symbol]) => symbol.file);
  const aboutName = memoize((name: string) => ({
    homes: view.countImplementing(name),
    said: inEither(name),
    words: termsOfName(name).length,
  }));
  const aboutFile = memoize((home: IndexedFile) => ({
    stemSaid: inInstruction(stemOf(home.path)),
    isInReach: home === file || from.imported.has(home.path) || from.open.has(home.path),
    isOpen: home === file || from.open.has(home.path),
    isAside: roleOfFile(home) !== 'source' && roleOfFile(home) !== roleOfFile(file),
    used: usedIn.get(home) ?? [],
  }));
  const isOnOffer = (symbol: IndexedSymbol): boolean =>
    (symbol.file !== file || !overlaps(symbol, range)) &&
    evidence.usedBySelection.of(symbol) < 0.5 &&
    familyOf(symbol.file.language) === familyOf(file.language);

  return new Map(
    nominate(view, evidence, [file.path, ...from.imported])
      .filter(isOnOffer)
      .map((symbol) => {
        const { name, kind, file: home } = symbol;
        const { homes, said, words } = aboutName(name);
        const { stemSaid, isInReach, isOpen, isAside, used } = aboutFile(home);
        const signals = {
          mentioned: evidence.mentioned.of(symbol),
          instructionMatch: evidence.instructionMatch.of(symbol.id),
          selectionMatch: evidence.selectionMatch.of(symbol.id),
          nameSaid: said ** 2,
          stemSaid,
          likeSelection: Math.log1p(evidence.likeSelection.of(name)),
          likeInstruction: Math.log1p(evidence.likeInstruction.of(name)),
          likeFile: Math.log1p(evidence.likeFile.of(name)),
          voted: Number(evidence.likeSelection.has(name) || evidence.likeInstruction.has(name)),
          popularity: Math.log1p(view.countUsingElsewhere(symbol)) / 3,
          ambiguity: Math.log(Math.max(1, homes)),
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
          oneWord: Number(words <= 1),
        };
        return [symbol, signals];
      }),
  );
}

function nominate(view: IndexView, evidence: Evidence, inReach: readonly string[]): IndexedSymbol[] {
  const { mentioned, instructionMatch, selectionMatch, likeSelection, likeInstruction, likeFile } = evidence;
  const matched = [instructionMatch, selectionMatch].flatMap((scores) => scores.top(NOMINEES.byKeywords));
  const voted = [likeSelection, likeInstruction, likeFile].flatMap((votes) => votes.top(NOMINEES.byVotes, compareText));
  const files = new Tally<IndexedFile>();
  for (const [{ file }, chance] of evidence.usedBySelection) files.add(file, chance);
  for (const file of inReach.flatMap((path) => view.file(path) ?? [])) files.add(file, 0.1);
  const symbols = [
    ...mentioned.keys(),
    ...matched.map((id) => view.symbol(id)),
    ...[...new Set(voted)].filter((name) => view.countNamed(name) <= NOMINEES.ofOneName).flatMap(view.symbolsNamed),
    ...files.top(NOMINEES.files, byPlace).flatMap(view.symbolsOf),
  ];
  return [...new Set(symbols)].sort(byPlace);
}

/** For a name, the share of its words that the text says, the rare ones counting most. */
function shareSaidIn(view: IndexView, text: string): (name: string) => number {
  const said = new Set(termsIn(text));
  const rarity = (word: string): number => view.symbolTerms.rarity(word);
  return memoize((name: string) => {
    const terms = termsOfName(name);
    const words = terms.length > 1 ? terms.slice(1) : terms;
    const shared = words.filter((word) => said.has(word));
    return shared.length === 0 ? 0 : sumOf(shared, rarity) / sumOf(words, rarity);
  });
}

/** How few definitions lie between a symbol and one, in the same file, that is in use. */
function closeness(symbol: IndexedSymbol, used: readonly (readonly [IndexedSymbol, number])[]): number {
  return Math.max(
    0,
    ...used.map(([other, chance]) => (other === symbol ? 0 : chance / Math.sqrt(Math.abs(other.id - symbol.id)))),
  );
}
