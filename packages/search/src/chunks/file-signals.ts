import type { IndexedFile, IndexView } from '@germane/code-index';
import { memoize } from '@germane/core';
import { bestFiles } from '../keywords.js';
import type { Scores } from '../scores.js';
import type { Signals } from '../signals.js';
import type { Evidence } from './evidence.js';
import { evidenceByFile, type FileEvidence } from './file-evidence.js';
import { packageMatcher, pathMatcher } from './path-match.js';
import type { Query } from './query.js';

/** How many files each kind of evidence may put forward, unless more results are asked for. */
const NOMINEES = 40;
const ASKS_FOR = {
  test: /\b(tests?|specs?|fixtures?) (for|of|that|which|covering)\b|\b(tested|(which|what|unit) tests?)\b/i,
  example: /\b(examples?|samples?|demos?|tutorials?)\b/i,
  prose: /\b(docs?|documentation|documented|readme|guide|changelog)\b/i,
};

export type FileSignal =
  | keyof FileEvidence
  | 'stemSaid'
  | 'folderSays'
  | 'package'
  | 'size'
  | 'depth'
  | keyof typeof ASKS_FOR
  | 'vendored'
  | 'data';

export interface Admission {
  readonly admits: (file: IndexedFile) => boolean;
  readonly limit: number;
}

/** Measures the files that any evidence puts forward. */
export function fileSignals(
  view: IndexView,
  query: Query,
  evidence: Evidence,
  admission: Admission,
): Map<IndexedFile, Signals<FileSignal>> {
  const found = evidenceByFile(view, evidence);
  // Being used by a match can lift a file that matches, but is no match in itself.
  const nominators = [...new Set(Object.values(found))].filter((scores) => scores !== found.usedByMatches);
  const nominees = new Set(nominators.flatMap((scores) => nominate(view, scores, admission)));
  const matchPath = pathMatcher(evidence.terms, view.chunkTerms);
  const isInNamedPackage = packageMatcher(query.text);
  const isAsked = memoize(
    (what: keyof typeof ASKS_FOR) => query.shape === 'sentence' && ASKS_FOR[what].test(query.text),
  );
  const unasked = (what: keyof typeof ASKS_FOR, is: boolean): number => Number(is && !isAsked(what));

  return new Map(
    [...nominees].map((file) => {
      const role = file.role;
      const { stemSaid, folderSays } = matchPath(file);
      const signals = {
        bestChunk: found.bestChunk.of(file.id),
        titleChunk: found.titleChunk.of(file.id),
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

/** Source files are also put forward apart from the rest, so that a crowd of tests cannot keep them out. */
function nominate(view: IndexView, scores: Scores, { admits, limit }: Admission): IndexedFile[] {
  const isSource = (file: IndexedFile): boolean => file.kind === 'code' && file.role === 'source' && admits(file);
  return [
    ...bestFiles(view, scores, Math.max(NOMINEES, limit), admits),
    ...bestFiles(view, scores, NOMINEES, isSource),
  ];
}
