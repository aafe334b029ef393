import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import { engineSettings } from '../settings/read-settings.js';

/** Offers `germane mcp` for each folder of a trusted workspace, run by the editor's own runtime. */
export function registerMcpServers(engines: Engines, script: string, version: string): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  const provideMcpServerDefinitions = (): vscode.McpStdioServerDefinition[] =>
    (vscode.workspace.isTrusted ? engines.all : []).map(({ folder }) => {
      const settings = engineSettings(folder);
      // The server reads Germane's own settings files, and must not download a model that the user switched off here.
      const embedder = settings['context.enableSemanticSearch'] === false ? 'none' : settings['index.embedder'];
      return new vscode.McpStdioServerDefinition(
        engines.all.length > 1 ? `Germane (${folder.name})` : 'Germane',
        process.execPath,
        [script, '-C', folder.uri.fsPath, 'mcp'],
        { ELECTRON_RUN_AS_NODE: '1', ...(embedder && { GERMANE_EMBEDDER: embedder }) },
        version,
      );
    });
  return vscode.Disposable.from(
    engines.onDidChange(() => changed.fire()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => changed.fire()),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('germane') && changed.fire()),
    vscode.lm.registerMcpServerDefinitionProvider('germane', {
      provideMcpServerDefinitions,
      onDidChangeMcpServerDefinitions: changed.event,
    }),
  );
}
