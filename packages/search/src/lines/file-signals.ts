import { byPlace, type IndexedFile, type IndexView } from '@germane/code-index';
import { groupBy, memoizeWeakly, stemOf, subjectOfTest } from '@germane/core';
import { familyOf, type NameResolver, sharedFolders } from '@germane/symbols';
import { bestFiles, filesMatching, keyOf, scoreFiles, type WeightedTerms } from '../keywords.js';
import { Scores } from '../scores.js';
import type { Signals } from '../signals.js';
import type { ChangeQuery } from './change.js';
import { agesIn, coChange } from './co-change.js';
import type { Vocabulary } from './vocabulary.js';
import { CO_CHANGE, type RelatedFileSignal, SHORTLIST } from './weights.js';

/** Measures the files in which a change may have left something undone. */
export function relatedFileSignals(
  view: IndexView,
  resolver: NameResolver,
  { hunks, history, clues = [] }: ChangeQuery,
  vocabulary: Vocabulary,
  terms: WeightedTerms,
): Map<IndexedFile, Signals<RelatedFileSignal>> {
  const paths = new Set(hunks.map(({ span }) => span.path));
  const changed = [...paths]
    .flatMap((path) => view.file(path) ?? [])
    .filter(({ kind }) => kind === 'code')
    .slice(0, SHORTLIST.changed);
  const families = new Set(hunks.filter(({ isCode }) => isCode).map(({ language }) => familyOf(language)));
  const together = coChange(history, paths);
  const subjects = new Map(changed.map((file) => [file, subjectOfTest(file.path)]));
  const byWords = scoreFiles(view, terms);
  const byNames = rarestNames(view, vocabulary, terms);
  const byHistory = new Scores(view.files.length);
  for (const [path, share] of together) {
    const file = view.file(path);
    if (file) byHistory.add(file.id, share);
  }

  const isPeer = (file: IndexedFile): boolean => families.has(familyOf(file.language)) && file.role === 'source';
  const isOutside = (file: IndexedFile): boolean => !paths.has(file.path);
  const best = (scores: Scores, limit: number, peers = true): IndexedFile[] =>
    bestFiles(view, scores, limit, (file) => isOutside(file) && isPeer(file) === peers);
  const shortlisted = new Set([
    ...best(byNames, SHORTLIST.byNames),
    ...best(byWords, SHORTLIST.byWords),
    ...best(byHistory, SHORTLIST.byHistory),
    ...best(byNames, SHORTLIST.others, false),
    ...[...new Set(subjects.values())]
      .flatMap((stem) => idsByStem(view.paths).get(stem) ?? [])
      .sort((a, b) => a - b)
      .map((id) => view.files[id] as IndexedFile)
      .filter((file) => byWords.has(file.id) && isPeer(file))
      .slice(0, SHORTLIST.others),
    ...changed,
    ...[...new Set(clues.toSorted((a, b) => a.among - b.among).map(({ path }) => path))]
      .slice(0, SHORTLIST.byClues)
      .flatMap((path) => view.file(path) ?? []),
  ]);

  const mostNames = byNames.most((id) => isOutside(view.files[id] as IndexedFile)) || 1;
  const ages = agesIn(history);
  const withStrings = new Set(clues.filter(({ signal }) => signal === 'string').map(({ path }) => path));
  const { importedBy } = resolver.imports;
  return new Map(
    [...shortlisted].sort(byPlace).map((file) => {
      const { path } = file;
      const subject = subjectOfTest(path);
      const others = changed.filter((other) => other !== file);
      const nearness = others.map((other) => (1 + sharedFolders(file, other)) / other.path.split('/').length);
      const isForeign = !families.has(familyOf(file.language)) || ['example', 'vendored'].includes(file.role);
      const signals = {
        changedFile: Number(paths.has(path)),
        fileNames: isOutside(file) ? byNames.of(file.id) / mostNames : 0,
        together: Math.sqrt(together.of(path)),
        recent: 1 / Math.sqrt(1 + (ages.get(path) ?? CO_CHANGE.ageOfUnseen)),
        nearness: Math.max(0, ...nearness),
        counterpart: Number(others.some((other) => subjects.get(other) === subject)),
        importedByChange: Number(others.some((other) => importedBy(other.path).has(path))),
        stemInChange: Math.min(1, vocabulary.weightOf(keyOf(stemOf(path))) * 3),
        fileSize: Math.log(1 + file.lines / 100),
        test: Number(file.role === 'test'),
        foreign: Number(isForeign && !withStrings.has(path)),
      };
      return [file, signals];
    }),
  );
}

const idsByStem = memoizeWeakly((paths: readonly string[]) =>
  groupBy(paths.keys(), (id) => stemOf(paths[id] as string).toLowerCase()),
);

/** Scores files by the whole names of the change that they hold, however long the file is. */
function rarestNames(view: IndexView, vocabulary: Vocabulary, terms: WeightedTerms): Scores {
  const scores = new Scores(view.files.length);
  for (const term of terms.keys()) {
    const { ids } = filesMatching(view, term);
    const share = vocabulary.weightOf(term) / Math.sqrt(ids.length);
    for (let i = 0; i < ids.length; i++) scores.add(ids[i] as number, share);
  }
  return scores;
}
