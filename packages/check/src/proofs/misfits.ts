import { memoizeWeakly, uniqueBy } from '@germane/core';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Finding } from '../finding.js';
import { unfittingCalls } from './calls.js';
import { importsOfDeleted } from './deleted-files.js';
import { usesOfHidden } from './hidden.js';
import { incompleteLiterals } from './literals.js';
import { incompleteMatches } from './matches.js';
import { missingMembers } from './members.js';
import { staleOverrides } from './overrides.js';
import { usesRelease } from './pinned-modules.js';
import { usesOfRemoved } from './removed.js';

const PROOFS = [
  unfittingCalls,
  incompleteLiterals,
  usesOfRemoved,
  usesOfHidden,
  importsOfDeleted,
  missingMembers,
  staleOverrides,
  incompleteMatches,
];

/**
 * What no longer fits the change, once for each line. Every proof compares the code with what it was, so that a gap in
 * the graph, which is the same on both sides, raises no alarm. A proof with a step missing gives a `check`.
 */
export const misfitsOf = memoizeWeakly((change: ExaminedChange): Finding[] => {
  const all = PROOFS.flatMap((proof) => proof(change)).map(
    (one): Finding => (usesRelease(change, one.path, one.cause.path) ? { ...one, certainty: 'check' } : one),
  );
  const provenFirst = all.sort((a, b) => Number(b.certainty === 'breaks') - Number(a.certainty === 'breaks'));
  return uniqueBy(provenFirst, ({ path, line }) => `${path}:${line}`);
});
