import * as vscode from 'vscode';

/** What a click on the status bar offers. */
export async function showMenu(isIndexing: boolean): Promise<void> {
  const items = [
    isIndexing ? ['$(debug-pause) Cancel indexing', 'pauseIndex'] : ['$(sync) Update the index', 'updateIndex'],
    ['$(info) Inspect the index', 'inspectIndex'],
    ['$(compass) Choose the embedding model', 'chooseEmbedder'],
    ['$(sparkle) Choose the model that answers', 'chooseModel'],
    ['$(eye) Inspect the last request', 'inspectLast'],
    ['$(output) Show the output', 'showOutput'],
  ].map(([label = '', command]) => ({ label, command }));
  const item = await vscode.window.showQuickPick(items, { title: 'Germane' });
  if (item) await vscode.commands.executeCommand(`germane.${item.command}`);
}
