import type { Pack } from '@germane/core';
import type { Answer } from '@germane/engine';
import type { RequestView } from '@germane/panel/protocol';
import { warningsOf } from './editor-words.js';

/** The fields of a view that belong to one answer, and are replaced together. */
export type ShownAnswer = Pick<RequestView, 'answer' | 'findings' | 'notices' | 'diff'>;

export function shownAnswer(answer: Answer, diff: RequestView['diff']): ShownAnswer {
  const inPacks = new Set(answer.packs.flatMap(({ warnings }) => warnings));
  const verdict = answer.findings && !answer.complete ? ['The review is incomplete.', ...answer.gaps] : [];
  const notices = new Set([...verdict, ...answer.warnings.filter((warning) => !inPacks.has(warning))]);
  // The panel shows an empty list as an all-clear, which an incomplete review has not earned.
  const findings = answer.complete || answer.findings?.length ? answer.findings : undefined;
  return { answer: answer.text, findings, diff, notices: warningsOf({ ...answer, warnings: [...notices] }) };
}

export function shownPack(pack: Pack): Pack {
  return { ...pack, warnings: warningsOf(pack) };
}

/** Every file that a view can link to. */
export function linkedPaths({ packs, diff = [], findings = [] }: RequestView): string[] {
  return [
    ...[...packs.flatMap(({ items }) => items), ...diff].flatMap(({ path }) => path ?? []),
    ...findings.flatMap(({ file, anchored }) => (anchored && file) || []),
  ];
}
