import * as vscode from 'vscode';

const MAX_FIXES = 3;

/** Offers to fix, or to explain, any diagnostic. */
export const quickFixes: vscode.CodeActionProvider = {
  provideCodeActions(document, _, { diagnostics }) {
    const worst = diagnostics.toSorted((a, b) => a.severity - b.severity).slice(0, MAX_FIXES);
    const action = (title: string, command: string, diagnostic: vscode.Diagnostic): vscode.CodeAction => {
      const { range, message, relatedInformation = [] } = diagnostic;
      const related = relatedInformation.map(
        ({ location: { uri, range }, message }) =>
          `${vscode.workspace.asRelativePath(uri, false)}:${range.start.line + 1}: ${message}`,
      );
      const instruction = [`${command}: ${message}`, ...related].join('\n');
      // An empty range would stand for the whole symbol.
      const lines = new vscode.Range(range.start.line, 0, range.end.line, Math.max(1, range.end.character));
      return Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
        diagnostics: [diagnostic],
        command: { title, command: 'germane.editAt', arguments: [document.uri, lines, instruction] },
      });
    };
    const suffix = ({ message }: vscode.Diagnostic): string =>
      worst.length > 1 ? `: ${message.split('\n', 1)[0]?.slice(0, 60)}` : '';
    return [
      ...worst.map((one) => action(`Fix with Germane${suffix(one)}`, '/fix Fix this problem', one)),
      ...worst.slice(0, 1).map((one) => action('Explain with Germane', '/explain Explain this problem', one)),
    ];
  },
};
