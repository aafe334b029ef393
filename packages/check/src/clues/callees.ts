import { counted, isCallable, uniqueBy } from '@germane/core';
import { accepts } from '@germane/symbols/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import { cluesAt, type ExplainedClue } from './clue.js';

const MAX_CALLS = 200;

/** The untouched functions that a new call does not fit, so that the change may have meant to edit them too. */
export function calleeClues(change: ExaminedChange): ExplainedClue[] {
  const calls = change.files.flatMap(({ file }) => {
    if (!file) return [];
    const added = change.view
      .referencesOn(file, (line) => change.isAdded(file.path, line))
      .filter((use) => use.arguments);
    return uniqueBy(added, ({ name, qualifier }) => `${qualifier}.${name}`).map((use) => ({ file, use }));
  });
  return calls.slice(0, MAX_CALLS).flatMap(({ file, use }) => {
    const callees = change.graph.resolve(file, use).targets.filter(({ kind }) => isCallable(kind));
    if (callees.some((one) => accepts(change.graph.entities.factsOf(one), use.arguments))) return [];
    const { positional = 0, keywords = [] } = use.arguments ?? {};
    const reason = `the change calls it with ${counted(positional + keywords.length, 'argument')}, which do not fit`;
    const headers = callees.map((one) => ({ file: one.file, line: one.nameLine }));
    return cluesAt(headers, 'calledUnfit', { kind: 'call', reason, cause: { path: file.path, line: use.line } });
  });
}
