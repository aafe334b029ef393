import type { FolderEngine } from '../connection/folder-engine.js';
import type { Panel } from '../panel/panel.js';
import type { Runs } from './runs.js';

export function inspectLast(panel: Panel, { recent: [last] }: Runs): void {
  if (last) panel.show(last.engine, last.run, 'context');
  else panel.reveal('context');
}

/** Shows a recent request as its run, so that it can be rebuilt, and an older one from the log. With the log off, there is no id. */
export async function inspectLogged(panel: Panel, runs: Runs, engine: FolderEngine, id?: number): Promise<void> {
  if (!id) return inspectLast(panel, runs);
  const live = runs.recent.find((one) => one.engine === engine && one.run.view.packs.some(({ logId }) => logId === id));
  if (live) return panel.show(engine, live.run, 'context');
  const { task, title, model, at, pack, answer = '' } = await engine.call('log.get', id);
  const phase = { kind: 'done' } as const;
  const view = { id: `log ${id}`, task, title, model, phase, packs: [pack], choices: {}, answer, loggedAt: at };
  panel.show(engine, { view }, 'context');
}
