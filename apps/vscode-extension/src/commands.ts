import * as vscode from 'vscode';
import type { Engines } from './connection/engines.js';
import type { InlineEdit } from './edit/inline-edit.js';
import type { Proposals } from './edit/proposals.js';
import { chooseEmbedder } from './index/choose-embedder.js';
import type { Indexing } from './index/indexing.js';
import { inspectIndex } from './index/inspect-index.js';
import { showMenu } from './index/menu.js';
import { chooseModel } from './models/choose-model.js';
import type { Panel } from './panel/panel.js';
import { ask } from './requests/ask.js';
import { inspectLast, inspectLogged } from './requests/inspect.js';
import type { Runs } from './requests/runs.js';
import type { Annotations } from './review/annotations.js';
import type { Review } from './review/review.js';
import type { ApiKeys } from './settings/api-keys.js';
import type { Row } from './side-bar/list-view.js';
import type { SideBar } from './side-bar/side-bar.js';

interface Parts {
  readonly engines: Engines;
  readonly keys: ApiKeys;
  readonly log: vscode.LogOutputChannel;
  readonly panel: Panel;
  readonly runs: Runs;
  readonly proposals: Proposals;
  readonly annotations: Annotations;
  readonly indexing: Indexing;
  readonly sideBar: SideBar;
  readonly edit: InlineEdit;
  readonly review: Review;
}

/** Each command, by what follows `germane.` in its id. Their titles, keys and menus are in manifest/contributes.json. */
export function commandsOf(parts: Parts): Record<string, (...args: never[]) => unknown> {
  const { engines, keys, log, panel, runs, proposals, annotations, indexing, sideBar, edit, review } = parts;
  const editAt = async (uri: vscode.Uri, range: vscode.Range, text: string): Promise<void> =>
    edit.at(await vscode.workspace.openTextDocument(uri), range, { text, isPreview: false });

  return {
    // A key binding may pass the instruction as its argument. A menu passes the file, which is not needed.
    edit: (text: unknown) => edit.atSelection(typeof text === 'string' ? { text, isPreview: false } : undefined),
    editAt,
    explain: () => edit.atSelection({ text: '/explain', isPreview: false }),
    accept: () => proposals.accept(),
    reject: () => proposals.reject(),

    review: (source?: vscode.SourceControl) => review.start(source?.rootUri),
    fixFinding: (thread: vscode.CommentThread) => {
      const { title, reason, suggestedFix } = annotations.findingOf(thread) ?? {};
      const text = [`/fix ${title}`, reason, suggestedFix].filter(Boolean).join('\n');
      return thread.range && editAt(thread.uri, new vscode.Range(thread.range.start, thread.range.start), text);
    },
    dismissFinding: (thread: vscode.CommentThread) => annotations.dismiss(thread),
    clearFindings: () => annotations.clear(),
    ask: () => ask(engines, runs, panel),

    inspectSelection: () => edit.atSelection({ text: '/explain', isPreview: true }),
    inspectLast: () => inspectLast(panel, runs),
    inspectLogged: (folder: string, id?: number) =>
      inspectLogged(panel, runs, engines.nearest(vscode.Uri.parse(folder)), id),

    pin: () => sideBar.pin([]),
    pinFiles: (...args: unknown[]) => sideBar.pin(filesIn(args)),
    learn: (...args: unknown[]) => sideBar.addKnowledge(filesIn(args)),
    remove: (row: Row) => sideBar.remove(row),
    refresh: () => sideBar.refresh(),
    clearLog: () => sideBar.clearLog(),

    chooseModel,
    setApiKey: () => keys.ask(),
    chooseEmbedder,
    updateIndex: () => indexing.update({}),
    rebuildIndex: () => indexing.update({ rebuild: true }),
    optimizeIndex: () => indexing.update({ optimize: true }),
    pauseIndex: () => indexing.pause(),
    inspectIndex: () => inspectIndex(engines),
    menu: () => showMenu(indexing.isBusy),
    showOutput: () => log.show(),
    restart: async () => {
      await Promise.all(engines.all.map((engine) => engine.stop()));
      indexing.restart();
    },
  };
}

/** The Explorer passes the file that was clicked, and then all that are selected. */
function filesIn([clicked, selected]: unknown[]): vscode.Uri[] {
  return (Array.isArray(selected) ? selected : [clicked]).filter((one) => one instanceof vscode.Uri);
}
