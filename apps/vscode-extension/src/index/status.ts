import { sumOf } from '@germane/core';
import { warningsOf } from '../requests/editor-words.js';
import type { IndexState } from './folder-indexer.js';

export interface Status {
  readonly text: string;
  readonly tooltip: string;
}

export const formatCount = (number: number): string => number.toLocaleString('en');

/** The status bar's text and tooltip, from each folder's name and state. */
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
      return `Read ${formatCount(state.done)} of ${formatCount(state.total)} files.`;
    case 'embedding':
      return `Embedded ${formatCount(state.done)} of ${formatCount(state.total)} chunks. Keywords answer meanwhile.`;
    case 'failed':
      return `${state.message} ${state.remedy}`;
    case 'done':
      return [`${formatCount(state.report.files)} files are indexed.`, ...warningsOf(state.report)].join(' ');
  }
}
