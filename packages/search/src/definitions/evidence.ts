import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { hasLine, type LineRange, linesIn } from '@germane/core';
import { familyOf, type NameResolver } from '@germane/symbols';
import { similarChunks } from '../chunks/similar-chunks.js';
import { informativeTerms, scoreRows, termsOf } from '../keywords.js';
import { symbolsMentioned } from '../mentions.js';
import { Scores } from '../scores.js';
import { Tally } from '../tally.js';
import { REUSE, VOTING } from './weights.js';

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
  /** Votes for the names that are used by code like the selection, the instruction and the file. */
  readonly likeSelection: Tally<string>;
  readonly likeInstruction: Tally<string>;
  readonly likeFile: Tally<string>;
  /** The chance that the selection already uses each definition. */
  readonly usedBySelection: Tally<IndexedSymbol>;
}

const MAX_NAMES_RESOLVED = 600;

export function gatherEvidence(
  view: IndexView,
  resolver: NameResolver,
  { file, range, instruction }: PlannedEdit,
): Evidence {
  const selection = linesIn(view.lines(file.path), range).join('\n');
  const isPeer = (other: IndexedFile): boolean =>
    other !== file && familyOf(other.language) === familyOf(file.language);
  const match = (text: string): Scores =>
    scoreRows(view.symbolTerms, informativeTerms(view.symbolTerms, termsOf(text), REUSE.maxTerms)).normalize();
  return {
    mentioned: symbolsMentioned(instruction, view),
    instructionMatch: match(instruction),
    selectionMatch: match(selection),
    likeSelection: votesOfChunksLike(view, selection, isPeer),
    likeInstruction: votesOfChunksLike(view, instruction, isPeer),
    likeFile: votesOfFiles(view, filesLike(view, file, isPeer)),
    usedBySelection: symbolsUsed(view, resolver, file, range),
  };
}

function votesOfChunksLike(view: IndexView, text: string, admits: (file: IndexedFile) => boolean): Tally<string> {
  const votes = new Tally<string>();
  for (const [rank, { chunk }] of similarChunks(view, text, { limit: VOTING.chunks, admits }).entries()) {
    const weight = (chunk.file.role === 'test' ? VOTING.inTest : 1) / Math.sqrt(1 + rank);
    for (const name of view.namesReferredTo(chunk.file, chunk)) votes.add(name, weight);
  }
  return votes;
}

/** Two files are alike as far as they use the same rare names. */
function filesLike(view: IndexView, file: IndexedFile, admits: (file: IndexedFile) => boolean): Scores {
  const shared = new Scores(view.files.length);
  const names = view.namesReferredTo(file);
  for (const name of [...names].slice(0, MAX_NAMES_RESOLVED)) {
    if (view.countUsing(name) > VOTING.maxFilesUsingName) continue;
    const users = view.filesUsing(name);
    const rarity = Math.log(1 + view.files.length / users.length);
    for (const user of users) shared.add(user.id, rarity);
  }
  const likeness = new Scores(view.files.length);
  for (const id of shared.ids) {
    const other = view.files[id] as IndexedFile;
    if (admits(other)) likeness.add(id, shared.of(id) / Math.sqrt(50 + other.lines));
  }
  return likeness.normalize();
}

function votesOfFiles(view: IndexView, likeness: Scores): Tally<string> {
  const votes = new Tally<string>();
  for (const voter of likeness.top(VOTING.files).map((id) => view.files[id] as IndexedFile)) {
    for (const name of view.namesReferredTo(voter)) votes.add(name, likeness.of(voter.id));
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
  const references = view.referencesOn(file, (line) => hasLine(range, line));
  for (const reference of references.slice(0, MAX_NAMES_RESOLVED)) {
    for (const { symbol, chance } of resolver.resolve(file, reference)) used.raise(symbol, chance);
  }
  return used;
}
