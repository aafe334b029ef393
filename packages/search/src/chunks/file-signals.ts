import type { IndexedFile, IndexView } from '@germane/code-index';
import { memoize } from '@germane/core';
import { bestFiles } from '../keywords.js';
import type { Scores } from '../scores.js';
import type { Signals } from '../signals.js';
import type { Evidence } from './evidence.js';
import { evidenceByFile } from './file-evidence.js';
import { packageMatcher, pathMatcher } from './path-match.js';
import type { Query } from './query.js';
import { FILE_SEARCH, type FileSignal } from './weights.js';

const ASKS_FOR = {
  test: /\b(tests?|specs?|fixtures?) (for|of|that|which|covering)\b|\b(tested|(which|what|unit) tests?)\b/i,
  example: /\b(examples?|samples?|demos?|tutorials?)\b/i,
  prose: /\b(docs?|documentation|documented|readme|guide|changelog)\b/i,
};

export interface ShortlistOptions {
  readonly admits: (file: IndexedFile) => boolean;
  readonly limit: number;
}

/** Measures the files that are among the best by any one kind of evidence. */
export function fileSignals(
  view: IndexView,
  query: Query,
  evidence: Evidence,
  options: ShortlistOptions,
): Map<IndexedFile, Signals<FileSignal>> {
  const found = evidenceByFile(view, evidence);
  // Being used by a match can lift a file that matches, but is no match in itself.
  const matches = [...new Set(Object.values(found))].filter((scores) => scores !== found.usedByMatches);
  const shortlisted = new Set(matches.flatMap((scores) => shortlist(view, scores, options)));
  const matchPath = pathMatcher(evidence.terms, view.chunkTerms);
  const isInNamedPackage = packageMatcher(query.text);
  const isAsked = memoize(
    (what: keyof typeof ASKS_FOR) => query.shape === 'sentence' && ASKS_FOR[what].test(query.text),
  );
  const unasked = (what: keyof typeof ASKS_FOR, is: boolean): number => Number(is && !isAsked(what));

  return new Map(
    [...shortlisted].map((file) => {
      const role = file.role;
      const { stemSaid, folderSays } = matchPath(file);
      const signals = {
        bestChunk: found.bestChunk.of(file.id),
        manyChunks: found.manyChunks.of(file.id),
        titleFile: found.titleFile.of(file.id),
        coverage: found.coverage.of(file.id),
        quoted: found.quoted.of(file.id),
        bestSymbol: found.bestSymbol.of(file.id),
        meaning: found.meaning.of(file.id),
        defines: found.defines.of(file.id),
        definesType: found.definesType.of(file.id),
        named: found.named.of(file.id),
        usedByMatches: found.usedByMatches.of(file.id),
        itsTests: found.itsTests.of(file.id),
        stemSaid,
        folderSays,
        package: Number(isInNamedPackage(file.path)),
        size: Math.log1p(file.lines) / 10,
        depth: Math.log(file.path.split('/').length),
        test: unasked('test', role === 'test'),
        example: unasked('example', role === 'example' && file.kind === 'code'),
        prose: unasked('prose', file.kind === 'prose'),
        vendored: Number(role === 'vendored'),
        data: Number(file.kind === 'data'),
      };
      return [file, signals];
    }),
  );
}

/** Source files get a list of their own as well, so that many matching tests cannot keep them out. */
function shortlist(view: IndexView, scores: Scores, { admits, limit }: ShortlistOptions): IndexedFile[] {
  const isSource = (file: IndexedFile): boolean => file.kind === 'code' && file.role === 'source' && admits(file);
  return [
    ...bestFiles(view, scores, Math.max(FILE_SEARCH.shortlist, limit), admits),
    ...bestFiles(view, scores, FILE_SEARCH.shortlist, isSource),
  ];
}
