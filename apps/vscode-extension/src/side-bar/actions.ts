import * as vscode from 'vscode';

export interface Action {
  readonly icon: string;
  readonly label: string;
  readonly command: string;
}

/** What Germane is for. The side view and the status bar's menu both start with these. */
export const ACTIONS: readonly Action[] = [
  { icon: 'edit', label: 'Edit the selection', command: 'germane.edit' },
  { icon: 'eye', label: 'Show context for the selection', command: 'germane.inspectSelection' },
  { icon: 'code-review', label: 'Review changes', command: 'germane.review' },
  { icon: 'comment', label: 'Ask a question', command: 'germane.ask' },
];

export const actionsView: vscode.TreeDataProvider<Action> = {
  getChildren: () => [...ACTIONS],
  getTreeItem: ({ icon, label, command }) => ({
    label,
    iconPath: new vscode.ThemeIcon(icon),
    command: { title: label, command },
  }),
};
