import type { RequestView, Tab } from './protocol.js';

export interface TabLabel {
  readonly id: Tab;
  readonly name: string;
  readonly count?: number;
}

const CONTEXT: TabLabel = { id: 'context', name: 'Context' };

export function tabsOf({ task, answer, findings, diff, earlier, loggedAt }: RequestView): TabLabel[] {
  if (task !== 'review') return answer || earlier?.length ? [{ id: 'answer', name: 'Answer' }, CONTEXT] : [CONTEXT];
  const tabs: TabLabel[] = [{ id: 'answer', name: 'Analysis', count: findings?.length }, CONTEXT];
  return loggedAt && !diff ? tabs : [...tabs, { id: 'diff', name: 'Diff', count: diff?.length }];
}

/** Until the user chooses a tab, a review that has or awaits an analysis shows it. All else shows the inspector. */
export function tabToShow(request: RequestView, chosen: Tab | undefined): Tab {
  if (chosen) return tabsOf(request).some(({ id }) => id === chosen) ? chosen : 'context';
  const { task, answer, findings, phase } = request;
  const isComing = phase.kind === 'gathering' || phase.kind === 'streaming';
  return task === 'review' && (answer || findings || isComing) ? 'answer' : 'context';
}
