import { byPlace, type IndexedFile, type IndexedSymbol, type IndexView } from '@germane/code-index';
import { hasLine, type LineRange, linesIn, roleOf } from '@germane/core';
import { familyOf, type NameResolver } from '@germane/symbols';
import { similarChunks } from '../chunks/similar-chunks.js';
import { scoreRows, tellingTerms, termsOf } from '../keywords.js';
import { symbolsMentioned } from '../mentions.js';
import { namesUsedIn } from '../names-used.js';
import type { Scores } from '../scores.js';
import { Tally } from '../tally.js';

/** A change that is about to be made. */
export interface PlannedEdit {
  readonly file: IndexedFile;
  readonly range: LineRange;
  readonly instruction: string;
}

/** What points to the definitions that an edit might use. */
export interface Evidence {
  readonly mentioned: Tally<IndexedSymbol>;
  /** Keyword scores by symbol id, as shares of the best. */
  readonly instructionMatch: Scores;
  readonly selectionMatch: Scores;
  /** Votes for names, from the code that uses them. */
  readonly likeSelection: Tally<string>;
  readonly likeInstruction: Tally<string>;
  readonly likeFile: Tally<string>;
  /** The chance that the selection already uses each definition. */
  readonly usedBySelection: Tally<IndexedSymbol>;
}

const MAX_TERMS = 40;
const VOTING_CHUNKS = 24;
const VOTING_FILES = 12;
const MAX_NAMES_RESOLVED = 600;
/** A name that more files than this use says nothing about which files are alike. */
const MAX_FILES_FOR_LIKENESS = 200;

export function gatherEvidence(
  view: IndexView,
  resolver: NameResolver,
  { file, range, instruction }: PlannedEdit,
): Evidence {
  const selection = linesIn(view.lines(file.path), range).join('\n');
  const isPeer = (other: IndexedFile): boolean =>
    other !== file && familyOf(other.language) === familyOf(file.language);
  const match = (text: string): Scores =>
    scoreRows(view.symbolTerms, tellingTerms(view.symbolTerms, termsOf(text), MAX_TERMS)).normalize();
  const alike = filesLike(view, file, isPeer);
  return {
    mentioned: symbolsMentioned(instruction, view),
    instructionMatch: match(instruction),
    selectionMatch: match(selection),
    likeSelection: votesOfChunksLike(view, selection, isPeer),
    likeInstruction: votesOfChunksLike(view, instruction, isPeer),
    likeFile: votesOfFiles(view, alike, alike.top(VOTING_FILES, byPlace)),
    usedBySelection: symbolsUsed(view, resolver, file, range),
  };
}

function votesOfChunksLike(view: IndexView, text: string, admits: (file: IndexedFile) => boolean): Tally<string> {
  const votes = new Tally<string>();
  for (const [rank, { chunk }] of similarChunks(view, text, { limit: VOTING_CHUNKS, admits }).entries()) {
    const weight = (roleOf(chunk.file.path) === 'test' ? 0.5 : 1) / Math.sqrt(1 + rank);
    for (const name of namesUsedIn(view, chunk)) votes.add(name, weight);
  }
  return votes;
}

/** Two files are alike as far as they use the same rare names. */
function filesLike(view: IndexView, file: IndexedFile, admits: (file: IndexedFile) => boolean): Tally<IndexedFile> {
  const shared = new Tally<IndexedFile>();
  const names = new Set(view.syntax(file.path).references.map(({ name }) => name));
  for (const name of [...names].slice(0, MAX_NAMES_RESOLVED)) {
    if (view.countUsing(name) > MAX_FILES_FOR_LIKENESS) continue;
    const users = view.filesUsing(name);
    for (const user of users) shared.add(user, Math.log(1 + view.files.length / users.length));
  }
  const peers = [...shared].filter(([other]) => admits(other));
  return new Tally(peers.map(([other, sum]) => [other, sum / Math.sqrt(50 + other.lines)])).relative();
}

function votesOfFiles(view: IndexView, likeness: Tally<IndexedFile>, voters: readonly IndexedFile[]): Tally<string> {
  const votes = new Tally<string>();
  for (const voter of voters) {
    for (const name of new Set(view.syntax(voter.path).references.map(({ name }) => name)))
      votes.add(name, likeness.of(voter));
  }
  return votes;
}

function symbolsUsed(
  view: IndexView,
  resolver: NameResolver,
  file: IndexedFile,
  range: LineRange,
): Tally<IndexedSymbol> {
  const used = new Tally<IndexedSymbol>();
  const references = view.syntax(file.path).references.filter(({ line }) => hasLine(range, line));
  for (const reference of references.slice(0, MAX_NAMES_RESOLVED)) {
    for (const { symbol, chance } of resolver.resolve(file, reference)) used.raise(symbol, chance);
  }
  return used;
}
