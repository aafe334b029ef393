import { isCallable, isType, roleOf } from '@germane/core';
import type { ClueSignal } from '@germane/search/internal';
import type { Entity } from '@germane/symbols/internal';
import type { ExaminedChange, Site } from '../change/examined-change.js';
import type { Revision } from '../change/revisions.js';
import { behaviourChange, signatureChange } from '../change/signature-changes.js';
import { cluesAt, type ExplainedClue } from './clue.js';

/** Of the definitions whose bodies alone changed, the uses of no more than this many are found. */
const MAX_BODIES = 12;
/** So many files use a name that a changed body says nothing about any of them. */
const MAX_USERS_OF_BODY = 60;

/** The uses of what the change edits. */
export function useClues(change: ExaminedChange): ExplainedClue[] {
  let bodies = 0;
  return change.revisions.flatMap((revision) => {
    const { after, name, cause } = revision;
    const [signal, what] = noticeOf(change, revision) ?? [];
    if (!after || !signal || roleOf(cause.path) === 'test') return [];
    const entity = after.definition;
    const isMinor = signal === 'usesEdited' || signal === 'usesGrown';
    if (isMinor && (change.view.countUsing(entity.name) > MAX_USERS_OF_BODY || ++bodies > MAX_BODIES)) return [];
    const sites = change.nearSitesOf(entity).filter((site) => !site.isImport && mayMean(change, site, entity));
    const spots = sites
      .filter(({ file, use }) => !change.isAdded(file.path, use.line))
      .map(({ file, use }) => ({ file, line: use.line }));
    return cluesAt(spots, signal, { kind: 'use', reason: `it uses ${name}, which ${what}`, cause });
  });
}

function noticeOf(change: ExaminedChange, { before, after }: Revision): [ClueSignal, string] | undefined {
  if (!before || !after) return undefined;
  const signature = signatureChange(before, after);
  if (signature) return ['usesRetyped', signature];
  const behaviour = behaviourChange(before, after);
  if (behaviour) return ['usesBehaviour', behaviour];
  const { kind } = after.definition;
  if (!isType(kind))
    return kind === 'module' ? undefined : ['usesEdited', isCallable(kind) ? 'changed inside' : 'changed'];
  const field = change.revisions.find(
    (one) =>
      !one.before &&
      one.after?.definition.kind === 'field' &&
      change.graph.entities.parentOf(one.after.definition) === after.definition,
  );
  return field && ['usesGrown', `has a new field ${field.after?.definition.name}`];
}

/** By its types, by dispatch, or as a fair guess where its receiver is unknown. */
export function mayMean(
  { graph, names }: ExaminedChange,
  { file, use, targets, receivers, isInDoubt }: Site,
  entity: Entity,
): boolean {
  if (!isInDoubt)
    return (
      targets.includes(entity) ||
      receivers.some((type) => use.name === entity.name && graph.dispatch.reaches(type, entity))
    );
  const symbol = graph.entities.symbolOf(entity);
  return names.guess(file, use).some((meaning) => meaning.symbol === symbol && meaning.chance >= 0.3);
}
