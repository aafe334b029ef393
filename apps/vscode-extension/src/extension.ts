import * as vscode from 'vscode';
import { registerMcpServers } from './agent/mcp-servers.js';
import { registerTools } from './agent/register-tools.js';
import { chatHandler } from './chat/participant.js';
import { commandsOf } from './commands.js';
import { Engines } from './connection/engines.js';
import { InlineEdit } from './edit/inline-edit.js';
import { Proposals } from './edit/proposals.js';
import { quickFixes } from './edit/quick-fixes.js';
import { Indexing } from './index/indexing.js';
import { Notices } from './notices.js';
import { Panel } from './panel/panel.js';
import { Runs } from './requests/runs.js';
import { Annotations } from './review/annotations.js';
import { Review } from './review/review.js';
import { ApiKeys } from './settings/api-keys.js';
import { SideBar } from './side-bar/side-bar.js';

let engines: Engines | undefined;

/** Wires the parts and registers them. No engine has started when it returns. */
export function activate({ extension, extensionUri, secrets, subscriptions }: vscode.ExtensionContext): void {
  const file = (path: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, path);
  const log = vscode.window.createOutputChannel('Germane', { log: true });
  const notices = new Notices(log);
  const keys = new ApiKeys(secrets);
  engines = new Engines(file('dist/engine.js').fsPath, keys, log);

  const panel = new Panel(file('media'), notices);
  const runs = new Runs(log);
  const proposals = new Proposals(notices);
  const annotations = new Annotations(file('media/icon.png'));
  const indexing = new Indexing(engines, notices);
  const sideBar = new SideBar(engines, notices);
  const edit = new InlineEdit(engines, runs, panel, proposals, notices);
  const review = new Review(engines, runs, panel, annotations, notices);
  const commands = commandsOf({
    engines,
    keys,
    log,
    panel,
    runs,
    proposals,
    annotations,
    indexing,
    sideBar,
    edit,
    review,
  });
  const participant = vscode.chat.createChatParticipant('germane.chat', chatHandler(engines, runs));
  participant.iconPath = file('media/icon.png');

  const starting = setTimeout(() => indexing.restart());
  subscriptions.push(
    { dispose: () => clearTimeout(starting) },
    ...[keys, panel, proposals, annotations, indexing, sideBar, participant],
    ...Object.entries(commands).map(([id, run]) =>
      vscode.commands.registerCommand(`germane.${id}`, notices.showingErrors(run)),
    ),
    ...registerTools(engines, extension.packageJSON.contributes.languageModelTools),
    registerMcpServers(engines, file('dist/cli.js').fsPath, extension.packageJSON.version),
    vscode.languages.registerCodeActionsProvider({ scheme: 'file' }, quickFixes, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    runs.onDidEnd(() => sideBar.refresh()),
  );
}

export async function deactivate(): Promise<void> {
  await engines?.close();
}
