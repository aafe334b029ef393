import type { RequestView } from '@germane/panel/protocol';
import type { Job } from '../requests/job.js';
import type { Run } from '../requests/run.js';
import type { FinishedAnswer } from '../requests/run-state.js';
import { shownPack } from '../requests/shown-answer.js';

/** It names its prompts and holds none, so the request log stays the only place that has them. */
export interface SavedRun {
  readonly folder: string;
  readonly job: Job;
  readonly view: RequestView;
  readonly logIds: readonly number[];
  readonly finished?: FinishedAnswer;
}

export function savedRun({ engine, options: { job }, view, logIds, finished }: Run): SavedRun | undefined {
  const folder = engine.folder.uri.toString();
  const withoutAnswer = finished && { answer: '', findings: undefined, diff: undefined };
  return job && { folder, job, view: { ...view, packs: [], ...withoutAnswer }, logIds, finished };
}

/** A prompt that has left the log is left out. */
export async function resumeRun(run: Run, { view, logIds, finished }: SavedRun): Promise<void> {
  const entries = await Promise.allSettled(logIds.map((id) => run.engine.call('log.get', id)));
  const packs = entries.flatMap((entry) => (entry.status === 'fulfilled' ? shownPack(entry.value.pack) : []));
  run.resume({ ...view, packs }, packs.length > 0 ? logIds : [], finished);
}
