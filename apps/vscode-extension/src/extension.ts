import * as vscode from 'vscode';
import { registerMcpServers } from './agent/mcp-servers.js';
import { registerTools } from './agent/register-tools.js';
import { chatHandler } from './chat/participant.js';
import { Questions } from './chat/questions.js';
import { Checking } from './check/checking.js';
import { commandsOf } from './commands.js';
import { Engines } from './connection/engines.js';
import { InlineEdit } from './edit/inline-edit.js';
import { Proposals } from './edit/proposals.js';
import { quickFixes } from './edit/quick-fixes.js';
import { Indexing } from './index/indexing.js';
import { Notices } from './notices.js';
import { PANEL, Panel } from './panel/panel.js';
import { Runs } from './requests/runs.js';
import { Annotations } from './review/annotations.js';
import { Review } from './review/review.js';
import { Drafts } from './session/drafts.js';
import { Session } from './session/session.js';
import { ApiKeys } from './settings/api-keys.js';
import { SideBar } from './side-bar/side-bar.js';

let engines: Engines | undefined;

/** Wires the parts and registers them. No engine has started when it returns. */
export function activate(context: vscode.ExtensionContext): void {
  const { extension, extensionUri, globalStorageUri, secrets, subscriptions } = context;
  const file = (path: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, path);
  const log = vscode.window.createOutputChannel('Germane', { log: true });
  const notices = new Notices(log);
  const keys = new ApiKeys(secrets);
  engines = new Engines(file('dist/engine.js').fsPath, keys, log);

  const panel = new Panel(file('media'), notices);
  const runs = new Runs(log);
  const drafts = new Drafts();
  const icon = file('media/icon.png');
  const proposals = new Proposals(icon, notices);
  const annotations = new Annotations(icon);
  const indexing = new Indexing(engines, notices);
  const sideBar = new SideBar(engines, runs, notices);
  const checking = new Checking(engines);
  const edit = new InlineEdit(engines, runs, panel, proposals, drafts, notices);
  const review = new Review(engines, runs, panel, annotations, edit);
  const questions = new Questions(engines, runs, panel, drafts);
  const session = new Session(globalStorageUri, {
    ...{ engines, runs, panel, proposals, annotations, drafts, log },
    runOf(engine, job) {
      if (job.task === 'edit') return edit.runOf(engine, job);
      return job.task === 'review' ? review.runOf(engine, job) : questions.runOf(engine, job);
    },
  });
  const commands = commandsOf({
    ...{ engines, keys, log, panel, runs, proposals, annotations, indexing, sideBar },
    ...{ edit, review, questions, checking },
  });
  const participant = vscode.chat.createChatParticipant('germane.chat', chatHandler(engines, runs));
  participant.iconPath = icon;

  const starting = setTimeout(() => indexing.restart());
  subscriptions.push(
    { dispose: () => clearTimeout(starting) },
    ...[session, keys, panel, proposals, annotations, indexing, sideBar, checking, participant],
    ...Object.entries(commands).map(([id, run]) =>
      vscode.commands.registerCommand(`germane.${id}`, notices.showingErrors(run)),
    ),
    ...registerTools(engines, extension.packageJSON.contributes.languageModelTools),
    registerMcpServers(engines, file('dist/cli.js').fsPath, extension.packageJSON.version),
    vscode.languages.registerCodeActionsProvider({ scheme: 'file' }, quickFixes, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    vscode.window.registerWebviewPanelSerializer(PANEL, {
      deserializeWebviewPanel: async (tab) => panel.adopt(tab),
    }),
  );
}

export async function deactivate(): Promise<void> {
  await engines?.close();
}
