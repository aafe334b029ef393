import type { IndexedFile, IndexedSymbol, IndexView, RowIds } from '@germane/code-index';
import { isType, memoizeWeakly, subjectOfTest, sumOf } from '@germane/core';
import { filesMatching } from '../keywords.js';
import { Scores } from '../scores.js';
import { Tally } from '../tally.js';
import type { Evidence } from './evidence.js';

/** How many of the best chunks are followed to the definitions that they use. */
const CHUNKS_FOLLOWED = 12;
/** A name that more files than this define does not lead anywhere. */
const MAX_HOMES = 4;

/** By the id of a file. */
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
    Scores
  >
>;

/** Sums up for each file what is known about its chunks and symbols. */
export function evidenceByFile(view: IndexView, evidence: Evidence): FileEvidence {
  const { chunks, titleChunks, quoted, meanings, mentioned } = evidence;
  const bestChunk = bestOf(chunks, view.chunkIds, view);
  return {
    bestChunk,
    titleChunk: titleChunks === chunks ? bestChunk : bestOf(titleChunks, view.chunkIds, view),
    manyChunks: manyOf(chunks, view),
    titleFile: evidence.titleFiles,
    coverage: coverage(evidence, view),
    quoted: bestOfFew(quoted, view).update(Math.log1p),
    bestSymbol: bestOf(evidence.symbols, view.symbolIds, view),
    meaning: bestOfFew(spread(meanings), view),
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

function bestOf(rows: Scores, { files: fileOf }: RowIds, view: IndexView): Scores {
  const files = new Scores(view.files.length);
  const { ids } = rows;
  for (let i = 0; i < ids.length; i++) files.raise(fileOf[ids[i] as number] as number, rows.of(ids[i] as number));
  return files;
}

function bestOfFew(chunks: Tally<number>, view: IndexView): Scores {
  const files = new Scores(view.files.length);
  for (const [id, score] of chunks) files.raise(view.fileOfChunk(id).id, score);
  return files;
}

/** Several good rows beat one, and any number of poor ones add almost nothing. */
function manyOf(chunks: Scores, view: IndexView): Scores {
  const files = new Scores(view.files.length);
  const { ids } = chunks;
  for (let i = 0; i < ids.length; i++) {
    const score = chunks.of(ids[i] as number);
    files.add(view.chunkIds.files[ids[i] as number] as number, score * score * (score * score));
  }
  return files.update(Math.sqrt).normalize();
}

/** Each model has its own range of similarities, so they are stretched to run from 0 to 1. */
function spread(meanings: Tally<number>): Tally<number> {
  const least = Math.min(...meanings.values()) * 0.95;
  return meanings.map((score) => score - least).relative();
}

/** The share of the query that is anywhere in each file. */
function coverage({ terms }: Evidence, view: IndexView): Scores {
  const total = sumOf(terms.values(), (weight) => weight);
  const files = new Scores(view.files.length);
  for (const [term, weight] of terms) {
    const { ids } = filesMatching(view, term);
    for (let i = 0; i < ids.length; i++) files.add(ids[i] as number, weight / total);
  }
  return files;
}

function definers(mentioned: readonly (readonly [IndexedSymbol, number])[], view: IndexView): Scores {
  const files = new Scores(view.files.length);
  for (const [{ file }, certainty] of mentioned) files.raise(file.id, certainty);
  return files;
}

function pointedTo({ locations }: Evidence, view: IndexView): Scores {
  const files = new Scores(view.files.length);
  for (const [rank, { file }] of locations.entries()) files.raise(file.id, 1 / Math.sqrt(1 + rank));
  return files;
}

/** A report matches the code that shows a fault, and the fault is often in what that code calls. */
function usedByMatches({ chunks }: Evidence, view: IndexView): Scores {
  const files = new Scores(view.files.length);
  for (const chunk of chunks.top(CHUNKS_FOLLOWED).map((id) => view.chunk(id))) {
    const used = new Tally<IndexedFile>();
    for (const name of view.namesReferredTo(chunk.file, chunk)) {
      if (view.countImplementing(name) > MAX_HOMES) continue;
      const homes = view.filesDefining(name);
      if (homes.length > MAX_HOMES || homes.includes(chunk.file)) continue;
      for (const home of homes) used.raise(home, 1 / homes.length / Math.log(2 + view.countUsing(name)));
    }
    for (const [home, weight] of used) files.add(home.id, weight * chunks.of(chunk.id) ** 2);
  }
  return files.normalize();
}

/** By the id of a file, a number that it shares with its tests. */
const subjectsIn = memoizeWeakly(({ files }: IndexView): Int32Array => {
  const numbers = new Map<string, number>();
  return Int32Array.from(files, ({ id, path }) => {
    const subject = subjectOfTest(path).replace(/^_/, '');
    if (!numbers.has(subject)) numbers.set(subject, id);
    return numbers.get(subject) as number;
  });
});

/** How well the tests that are named after each file match. */
function itsTests(matches: Scores, view: IndexView): Scores {
  const subjects = subjectsIn(view);
  const isTest = (id: number): boolean => view.files[id]?.role === 'test';
  const [tested, files] = [new Scores(view.files.length), new Scores(view.files.length)];
  for (const id of matches.ids) if (isTest(id)) tested.raise(subjects[id] as number, matches.of(id) ** 2);
  for (const id of matches.ids)
    if (tested.has(subjects[id] as number) && !isTest(id)) files.add(id, tested.of(subjects[id] as number));
  return files;
}
