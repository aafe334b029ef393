import * as vscode from 'vscode';
import { ACTIONS, type Action } from './actions.js';

/** What a click on the status bar offers. */
export async function showMenu(isIndexing: boolean): Promise<void> {
  const groups: Record<string, readonly Action[]> = {
    '': ACTIONS,
    Requests: [
      { icon: 'checklist', label: 'Check what the uncommitted change breaks', command: 'germane.check' },
      { icon: 'history', label: 'Inspect the last request', command: 'germane.inspectLast' },
      { icon: 'sparkle', label: 'Choose the model that answers', command: 'germane.chooseModel' },
    ],
    Index: [
      isIndexing
        ? { icon: 'debug-pause', label: 'Cancel indexing', command: 'germane.pauseIndex' }
        : { icon: 'sync', label: 'Update the index', command: 'germane.updateIndex' },
      { icon: 'info', label: 'Inspect the index', command: 'germane.inspectIndex' },
      { icon: 'compass', label: 'Choose the embedding model', command: 'germane.chooseEmbedder' },
    ],
    Help: [
      { icon: 'mortar-board', label: 'Get started', command: 'germane.getStarted' },
      { icon: 'output', label: 'Show the output', command: 'germane.showOutput' },
    ],
  };
  const items = Object.entries(groups).flatMap(([name, actions]): (vscode.QuickPickItem & { command?: string })[] => [
    { label: name, kind: vscode.QuickPickItemKind.Separator },
    ...actions.map(({ icon, label, command }) => ({ label: `$(${icon}) ${label}`, command })),
  ]);
  const item = await vscode.window.showQuickPick(items, { title: 'Germane' });
  if (item?.command) await vscode.commands.executeCommand(item.command);
}
