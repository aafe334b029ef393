import type { Phase } from '@germane/panel/protocol';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Panel } from '../panel/panel.js';
import type { Runs } from './runs.js';

export function inspectLast(panel: Panel, { recent: [last] }: Runs): void {
  if (last) panel.show(last, 'context');
  else panel.reveal('context');
}

/** Shows a recent request as its run, so that it can be rebuilt, and an older one from the log. With the log off, there is no id. */
export async function inspectLogged(panel: Panel, runs: Runs, engine: FolderEngine, id?: number): Promise<void> {
  if (!id) return inspectLast(panel, runs);
  const live = runs.logged(engine, id);
  if (live) return panel.show(live, 'context');
  const { task, title, model, at, pack, answer = '', review, failure } = await engine.call('log.get', id);
  const phase: Phase = failure ? { kind: 'failed', message: failure } : { kind: 'done' };
  // The log does not say whether a review was complete, so an empty list of findings must not read as an all-clear.
  const said = { answer: review?.text ?? answer, findings: review?.findings.length ? review.findings : undefined };
  const view = { id: `log ${id}`, task, title, model, phase, packs: [pack], choices: {}, loggedAt: at, ...said };
  panel.show({ engine, view }, 'context');
}
