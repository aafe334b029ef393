import * as vscode from 'vscode';
import type { Questions } from './chat/questions.js';
import type { Checking } from './check/checking.js';
import type { Engines } from './connection/engines.js';
import type { InlineEdit } from './edit/inline-edit.js';
import type { Proposals } from './edit/proposals.js';
import { chooseEmbedder } from './index/choose-embedder.js';
import type { Indexing } from './index/indexing.js';
import { inspectIndex } from './index/inspect-index.js';
import { chooseModel } from './models/choose-model.js';
import { openCitation } from './panel/open-citation.js';
import type { Panel } from './panel/panel.js';
import { inspectLast, inspectLogged } from './requests/inspect.js';
import type { Runs } from './requests/runs.js';
import type { Annotations } from './review/annotations.js';
import type { Review } from './review/review.js';
import type { ApiKeys } from './settings/api-keys.js';
import type { Row } from './side-bar/list-view.js';
import { showMenu } from './side-bar/menu.js';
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
  readonly questions: Questions;
  readonly checking: Checking;
}

/** Each command, by what follows `germane.` in its id. Their titles, keys and menus are in manifest/contributes.json. */
export function commandsOf(parts: Parts): Record<string, (...args: never[]) => unknown> {
  const { engines, keys, log, panel, runs, proposals, annotations, indexing, sideBar } = parts;
  const { edit, review, questions, checking } = parts;

  return {
    // A key binding may pass the instruction as its argument. A menu passes the file, which is not needed.
    edit: (text: unknown) => edit.atSelection(typeof text === 'string' ? { text, isPreview: false } : undefined),
    editAt: async (uri: vscode.Uri, range: vscode.Range, text: string) =>
      edit.at(await vscode.workspace.openTextDocument(uri), range, text),
    explain: () => edit.atSelection({ text: '/explain', isPreview: false }),
    accept: () => proposals.decide('accept', 'all'),
    reject: () => proposals.decide('reject', 'all'),
    // A hunk's buttons pass their bar.
    acceptFile: (bar: unknown) => proposals.decide('accept', 'file', bar),
    rejectFile: (bar: unknown) => proposals.decide('reject', 'file', bar),
    acceptHunk: (bar: unknown) => proposals.decide('accept', 'hunk', bar),
    rejectHunk: (bar: unknown) => proposals.decide('reject', 'hunk', bar),
    refine: (bar: unknown) => edit.refine(proposals.meantBy(bar)),

    review: (source?: vscode.SourceControl) => review.start(source?.rootUri),
    fixFinding: (thread: vscode.CommentThread) => {
      const finding = annotations.findingOf(thread);
      return finding?.run.options.fixFinding?.(finding.index);
    },
    dismissFinding: (thread: vscode.CommentThread) => annotations.dismiss(thread),
    clearFindings: () => annotations.clear(),
    check: () => checking.now(),
    ask: () => questions.ask(),
    openCitation: (...args: unknown[]) => openCitation(engines, runs, args, panel.otherColumn),

    inspectSelection: () => edit.atSelection({ text: '/explain', isPreview: true }),
    inspectLast: () => inspectLast(panel, runs),
    inspectLogged: (folder: string, id?: number) =>
      inspectLogged(panel, runs, engines.nearest(vscode.Uri.parse(folder)), id),

    pin: () => sideBar.pin([]),
    pinFiles: (...args: unknown[]) => sideBar.pin(filesIn(args)),
    learn: (...args: unknown[]) => sideBar.addKnowledge(filesIn(args)),
    refreshDocument: ({ source, engine }: Row) => source && sideBar.addKnowledge([source], engine),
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
    getStarted: showWalkthrough,
    showOutput: () => log.show(),
    restart: async () => {
      await Promise.all(engines.all.map((engine) => engine.stop()));
      indexing.restart();
    },
  };
}

/** VS Code reads the extensions' walkthroughs only when one is first asked for, and may show its own meanwhile. */
async function showWalkthrough(): Promise<void> {
  const open = (): Thenable<unknown> =>
    vscode.commands.executeCommand('workbench.action.openWalkthrough', 'germane.germane#start');
  await open();
  await open();
}

/** The Explorer passes the file that was clicked, and then all that are selected. */
function filesIn([clicked, selected]: unknown[]): vscode.Uri[] {
  return (Array.isArray(selected) ? selected : [clicked]).filter((one) => one instanceof vscode.Uri);
}
