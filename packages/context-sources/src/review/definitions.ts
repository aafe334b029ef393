import { type ChangedFile, isAdded } from '@germane/check/internal';
import { hasLine, namesIn, roleOf } from '@germane/core';
import type { Codebase } from '../codebase.js';
import { definitionCandidates, type Proposal } from '../common/proposals.js';
import { describeUse, usedDefinitions } from '../common/used-definitions.js';
import { type Collection, ContextSource, type ReviewRequest } from '../context-source.js';
import { REVIEW_DEFINITIONS } from '../weights.js';

const MAX_FILES = 60;
const MAX_BODY_LINES = 20;

/** The definitions that added lines use. */
export class ReviewDefinitions extends ContextSource<'review'> {
  readonly id = 'definitions';
  readonly tasks = ['review'] as const;

  async collect({ code, change }: ReviewRequest): Promise<Collection> {
    const proposals = change.files.slice(0, MAX_FILES).flatMap((changed) => usedBy(code, changed));
    proposals.sort((a, b) => b.relevance - a.relevance);
    return definitionCandidates(code, proposals, 0.6);
  }
}

function usedBy(code: Codebase, changed: ChangedFile): Proposal[] {
  const { file, listing, spans } = changed;
  if (!file) return [];
  const usedBefore = new Set([...(listing.removed?.values() ?? [])].flat().flatMap(namesIn));
  return usedDefinitions(code, file, (line) => isAdded(changed, line))
    .filter(({ symbol, chance }) => chance >= REVIEW_DEFINITIONS.minChance && symbol.id >= 0)
    .map((found) => {
      const { symbol, chance, use } = found;
      const kind = roleOf(file.path) === 'test' ? 'inTest' : usedBefore.has(use.name) ? 'stillUsed' : 'newlyUsed';
      return {
        symbol,
        relevance: REVIEW_DEFINITIONS[kind] * chance * (use.kind === 'call' ? 1 : REVIEW_DEFINITIONS.notCalled),
        reason: `${describeUse(found)} of ${file.path}`,
        note: 'used by the change',
        beside: spans.find((span) => hasLine(span, use.line)),
        maxLines: MAX_BODY_LINES,
      };
    });
}
