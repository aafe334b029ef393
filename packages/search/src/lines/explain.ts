import type { IndexView } from '@germane/code-index';
import { namesIn, type Span, wordsOf } from '@germane/core';
import { isBuiltIn } from '@germane/symbols';
import { isDefinedByChange, type Role } from './change.js';
import { spelled } from './idioms.js';
import type { MeasuredLine } from './line-signals.js';
import type { ChangedName } from './vocabulary.js';
import { RELATED_LINES } from './weights.js';

export type Evidence = 'idiom' | 'name' | 'words';

interface Explanation {
  readonly tie: 'use' | 'likeness';
  readonly evidence: Evidence;
  readonly reason: string;
  readonly hunk?: Span;
}

const ROLE_PHRASES: Record<Role, string> = {
  redefined: 'whose definition changed',
  introduced: 'which the change declares',
  enclosing: 'which holds a changed line',
  gone: 'which a removed line had',
  fresh: 'which an added line has',
  kept: 'which is on a changed line',
  nearby: 'which is next to a changed line',
  tested: 'which a changed test uses',
  described: 'which a changed comment names',
};

/** The best reason for a line that a reader could verify at a glance. `isClash` tells a name that means something else there. */
export function explain(
  { signals, text, names, twin, idiom }: MeasuredLine,
  view: IndexView,
  isClash: (name: ChangedName) => boolean,
): Explanation {
  const written = namesIn(text);
  const name = names.find((one) => written.includes(one.name) && isTelling(one, view) && !isClash(one));
  const isUse = name !== undefined && isDefinedByChange(name.role);
  const replaced = { tie: 'likeness', evidence: 'idiom' } as const;
  if (twin && signals.likeRemoved >= (isUse ? RELATED_LINES.copy : RELATED_LINES.similar))
    return { ...replaced, reason: 'resembles a line that the change replaces', hunk: twin.span };
  const hasWord = namesIn(idiom.run).some((word) => word.length > 2 && !isBuiltIn(word));
  if (!isUse && hasWord && idiom.share >= RELATED_LINES.idiom && !signals.comment)
    return {
      ...replaced,
      reason: `still has \`${spelled(idiom)}\`, which the change replaces`,
      hunk: idiom.hunk?.span,
    };
  if (name) {
    const reason = `mentions ${name.name}, ${ROLE_PHRASES[name.role]}`;
    return { tie: isUse ? 'use' : 'likeness', evidence: 'name', reason, hunk: name.hunk.span };
  }
  const hunk = (twin ?? names[0]?.hunk)?.span;
  if (Math.max(signals.likeAdded, signals.likeContextAround) >= RELATED_LINES.similar)
    return { tie: 'likeness', evidence: 'name', reason: 'resembles the changed code', hunk };
  return { tie: 'likeness', evidence: 'words', reason: 'shares words with the change', hunk };
}

/** A name of several words is no coincidence. A single word counts only if the change defines or edits a thing of that name. */
function isTelling({ name, role }: ChangedName, view: IndexView): boolean {
  if (wordsOf(name).length > 1) return true;
  const isOnChangedCode = role !== 'nearby' && role !== 'described' && role !== 'tested';
  const definitions = view.countNamed(name);
  return isOnChangedCode && !isBuiltIn(name) && definitions > 0 && definitions <= RELATED_LINES.maxNamesakes;
}
