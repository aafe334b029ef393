import { type IndexedFile, type IndexedSymbol, type IndexView, roleOfFile } from '@germane/code-index';
import { isType, memoizeWeakly, subjectOfTest, sumOf } from '@germane/core';
import { byRow, filesMatching } from '../keywords.js';
import { namesUsedIn } from '../names-used.js';
import { Scores } from '../scores.js';
import { Tally } from '../tally.js';
import type { Evidence } from './evidence.js';

/** How many of the best chunks are followed to the definitions that they use. */
const CHUNKS_FOLLOWED = 12;
/** A name that more files than this define does not lead anywhere. */
const MAX_HOMES = 4;

type FileScores = Scores<IndexedFile>;

export type FileEvidence = Readonly<
  Record<
    | 'bestChunk'
    | 'titleChunk'
    | 'manyChunks'
    | 'titleFile'
    | 'coverage'
    | 'quoted'
    | 'bestSymbol'
    | 'meaning'
    | 'defines'
    | 'definesType'
    | 'named'
    | 'usedByMatches'
    | 'itsTests',
    FileScores
  >
>;

/** Sums up for each file what is known about its chunks and symbols. */
export function evidenceByFile(view: IndexView, evidence: Evidence): FileEvidence {
  const { chunks, titleChunks, quoted, meanings, mentioned } = evidence;
  const ofChunks = (rows: Tally<number>): Scores<number> => new Scores(view.numbering.chunk, rows);
  const bestChunk = bestOf(chunks, view);
  return {
    bestChunk,
    titleChunk: titleChunks === chunks ? bestChunk : bestOf(titleChunks, view),
    manyChunks: manyOf(chunks, view),
    titleFile: evidence.titleFiles,
    coverage: coverage(evidence, view),
    quoted: bestOf(ofChunks(quoted), view).update(Math.log1p),
    bestSymbol: bestOf(evidence.symbols, view),
    meaning: bestOf(ofChunks(spread(meanings)), view),
    defines: definers([...mentioned], view),
    definesType: definers(
      [...mentioned].filter(([{ kind }]) => isType(kind) || kind === 'module'),
      view,
    ),
    named: pointedTo(evidence, view),
    usedByMatches: usedByMatches(evidence, view),
    itsTests: itsTests(bestChunk, view),
  };
}

function bestOf(rows: Scores<number>, view: IndexView): FileScores {
  const files = new Scores(view.numbering.file);
  rows.each((id, score) => files.raise(view.fileHolding(id), score));
  return files;
}

/** Several good rows beat one, and any number of poor ones add almost nothing. */
function manyOf(rows: Scores<number>, view: IndexView): FileScores {
  const files = new Scores(view.numbering.file);
  // Squaring twice is ten times as fast as a fourth power.
  rows.each((id, score) => files.add(view.fileHolding(id), (score ** 2) ** 2));
  return files.update(Math.sqrt).normalize();
}

/** Each model has its own range of similarities, so they are stretched to run from 0 to 1. */
function spread(meanings: Tally<number>): Tally<number> {
  const least = Math.min(...meanings.values()) * 0.95;
  return meanings.map((score) => score - least).relative();
}

/** The share of the query that is anywhere in each file. */
function coverage({ terms }: Evidence, view: IndexView): FileScores {
  const total = sumOf(terms.values(), (weight) => weight);
  const files = new Scores(view.numbering.file);
  for (const [term, weight] of terms) for (const { file } of filesMatching(view, term)) files.add(file, weight / total);
  return files;
}

function definers(mentioned: readonly (readonly [IndexedSymbol, number])[], view: IndexView): FileScores {
  const files = new Scores(view.numbering.file);
  for (const [{ file }, certainty] of mentioned) files.raise(file, certainty);
  return files;
}

function pointedTo({ locations }: Evidence, view: IndexView): FileScores {
  const files = new Scores(view.numbering.file);
  for (const [rank, { file }] of locations.entries()) files.raise(file, 1 / Math.sqrt(1 + rank));
  return files;
}

/** A report matches the code that shows a fault, and the fault is often in what that code calls. */
function usedByMatches({ chunks }: Evidence, view: IndexView): FileScores {
  const files = new Scores(view.numbering.file);
  for (const chunk of chunks.top(CHUNKS_FOLLOWED, byRow(view)).map((id) => view.chunk(id))) {
    const used = new Tally<IndexedFile>();
    for (const name of namesUsedIn(view, chunk)) {
      const homes = view.definersOf(name).files;
      if (homes.length > MAX_HOMES || homes.includes(chunk.file)) continue;
      for (const home of homes) used.raise(home, 1 / homes.length / Math.log(2 + view.countUsing(name)));
    }
    for (const [home, weight] of used) files.add(home, weight * chunks.of(chunk.id) ** 2);
  }
  return files.normalize();
}

const subjectOf = memoizeWeakly(({ path }: IndexedFile): string => subjectOfTest(path).replace(/^_/, ''));

/** How well the tests that are named after each file match. */
function itsTests(matches: FileScores, view: IndexView): FileScores {
  const tested = new Tally<string>();
  for (const file of matches.keys)
    if (roleOfFile(file) === 'test') tested.raise(subjectOf(file), matches.of(file) ** 2);
  const files = new Scores(view.numbering.file);
  for (const file of matches.keys)
    if (roleOfFile(file) !== 'test' && tested.has(subjectOf(file))) files.add(file, tested.of(subjectOf(file)));
  return files;
}
