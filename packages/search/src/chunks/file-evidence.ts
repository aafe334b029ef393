import type { IndexedFile, IndexedSymbol, IndexView, RowIds } from '@germane/code-index';
import { isType, memoizeWeakly, subjectOfTest, sumOf } from '@germane/core';
import { filesMatching } from '../keywords.js';
import { Scores } from '../scores.js';
import { Tally } from '../tally.js';
import type { Evidence } from './evidence.js';
import { FILE_SEARCH, type FileSignal, type KINDS_OF_FILE } from './weights.js';

/** The signals that follow from a file's path and kind alone. */
type PathSignal = 'stemSaid' | 'folderSays' | 'package' | 'size' | 'depth' | keyof typeof KINDS_OF_FILE;

/** The other signals, each by the id of a file. */
export type FileEvidence = Readonly<Record<Exclude<FileSignal, PathSignal>, Scores>>;

/** Sums up for each file what is known about its chunks and symbols. */
export function evidenceByFile(view: IndexView, evidence: Evidence): FileEvidence {
  const { chunks, quoted, meanings, mentioned } = evidence;
  const types = [...mentioned].filter(([{ kind }]) => isType(kind) || kind === 'module');
  const bestChunk = bestOf(chunks, view.chunkIds, view);
  return {
    bestChunk,
    manyChunks: combined(chunks, view),
    titleFile: evidence.titleFiles,
    coverage: coverage(evidence, view),
    quoted: bestOfTally(quoted, view).update(Math.log1p),
    bestSymbol: bestOf(evidence.symbols, view.symbolIds, view),
    meaning: bestOfTally(stretched(meanings), view),
    defines: definingFiles([...mentioned], view),
    definesType: definingFiles(types, view),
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

function bestOfTally(chunks: Tally<number>, view: IndexView): Scores {
  const files = new Scores(view.files.length);
  for (const [id, score] of chunks) files.raise(view.fileOfChunk(id).id, score);
  return files;
}

/** Several good chunks beat one, and any number of poor ones add almost nothing. */
function combined(chunks: Scores, view: IndexView): Scores {
  const files = new Scores(view.files.length);
  const { ids } = chunks;
  for (let i = 0; i < ids.length; i++) {
    const score = chunks.of(ids[i] as number);
    files.add(view.chunkIds.files[ids[i] as number] as number, score * score * (score * score));
  }
  return files.update(Math.sqrt).normalize();
}

/** Each model has its own range of similarities, so they are stretched to run from 0 to 1. */
function stretched(meanings: Tally<number>): Tally<number> {
  const least = Math.min(...meanings.values()) * FILE_SEARCH.zeroMeaning;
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

function definingFiles(mentioned: readonly (readonly [IndexedSymbol, number])[], view: IndexView): Scores {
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
  for (const chunk of chunks.top(FILE_SEARCH.chunksFollowed).map((id) => view.chunk(id))) {
    const used = new Tally<IndexedFile>();
    for (const name of view.namesReferredTo(chunk.file, chunk)) {
      if (view.countImplementing(name) > FILE_SEARCH.maxDefiningFiles) continue;
      const defining = view.filesDefining(name);
      if (defining.length > FILE_SEARCH.maxDefiningFiles || defining.includes(chunk.file)) continue;
      for (const file of defining) used.raise(file, 1 / defining.length / Math.log(2 + view.countUsing(name)));
    }
    for (const [file, weight] of used) files.add(file.id, weight * chunks.of(chunk.id) ** 2);
  }
  return files.normalize();
}

/** By the id of a file, a number that it shares with its tests. */
const subjectsIn = memoizeWeakly((paths: readonly string[]): Int32Array => {
  const numbers = new Map<string, number>();
  return Int32Array.from(paths, (path, id) => {
    const subject = subjectOfTest(path).replace(/^_/, '');
    if (!numbers.has(subject)) numbers.set(subject, id);
    return numbers.get(subject) as number;
  });
});

/** How well the tests that are named after each file match. */
function itsTests(matches: Scores, view: IndexView): Scores {
  const subjects = subjectsIn(view.paths);
  const isTest = (id: number): boolean => view.files[id]?.role === 'test';
  const [tested, files] = [new Scores(view.files.length), new Scores(view.files.length)];
  for (const id of matches.ids) if (isTest(id)) tested.raise(subjects[id] as number, matches.of(id) ** 2);
  for (const id of matches.ids)
    if (tested.has(subjects[id] as number) && !isTest(id)) files.add(id, tested.of(subjects[id] as number));
  return files;
}
