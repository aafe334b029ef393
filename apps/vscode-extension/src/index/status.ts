import { sumOf } from '@germane/core';
import { warningsOf } from '../requests/editor-words.js';
import type { IndexState } from './index-keeper.js';

export interface Status {
  readonly text: string;
  readonly tooltip: string;
}

export const count = (number: number): string => number.toLocaleString('en');

/** The status bar's words for the indexes of all the folders, by name. */
export function statusOf(folders: readonly (readonly [string, IndexState])[]): Status {
  const lines = folders.map(([name, state]) => (folders.length > 1 ? `${name}: ${describe(state)}` : describe(state)));
  return { text: summary(folders.map(([, state]) => state)), tooltip: lines.join('\n') };
}

export function isBusy(state: IndexState): boolean {
  return state.phase === 'starting' || ('total' in state && state.done < state.total);
}

function summary(states: readonly IndexState[]): string {
  for (const phase of ['parsing', 'embedding']) {
    const steps = states.flatMap((state) => ('total' in state && state.phase === phase && isBusy(state) ? state : []));
    const share = sumOf(steps, ({ done }) => done) / sumOf(steps, ({ total }) => total);
    if (steps.length > 0) return `$(sync~spin) Germane: ${phase} ${Math.floor(100 * share)}%`;
  }
  if (states.some(isBusy)) return '$(sync~spin) Germane';
  if (states.some((state) => state.phase === 'failed' || (state.phase === 'done' && state.report.warnings.length > 0)))
    return '$(warning) Germane';
  return states.every(({ phase }) => phase === 'paused') ? '$(debug-pause) Germane' : '$(check) Germane';
}

function describe(state: IndexState): string {
  switch (state.phase) {
    case 'starting':
      return 'Looking for changes.';
    case 'paused':
      return 'Background indexing is paused. Each request indexes what it needs.';
    case 'parsing':
      return `Read ${count(state.done)} of ${count(state.total)} files.`;
    case 'embedding':
      return `Embedded ${count(state.done)} of ${count(state.total)} chunks. Keywords answer meanwhile.`;
    case 'failed':
      return `${state.message} ${state.remedy}`;
    case 'done':
      return [`${count(state.report.files)} files are indexed.`, ...warningsOf(state.report)].join(' ');
  }
}
