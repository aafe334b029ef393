import { GermaneError } from '@germane/core';
import { signalOf } from '@germane/service/internal/cancellation';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import { troubleOf } from '../requests/trouble.js';
import { checkedInput, TOOLS } from './tools.js';

const UNTRUSTED = {
  title: 'Let Germane read this workspace?',
  message: 'It is not trusted, and what is found goes to the model.',
};

export function registerTools(engines: Engines): vscode.Disposable[] {
  return TOOLS.map((tool) =>
    vscode.lm.registerTool<unknown>(`germane_${tool.name}`, {
      prepareInvocation: () => ({
        invocationMessage: `Germane: ${tool.title}`,
        confirmationMessages: vscode.workspace.isTrusted ? undefined : UNTRUSTED,
      }),
      async invoke({ input }, token) {
        try {
          const { folder, ...options } = checkedInput(tool, input);
          const paragraphs = await tool.run(engineNamed(engines, folder), options, signalOf(token));
          return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(paragraphs.join('\n\n'))]);
        } catch (cause) {
          if (token.isCancellationRequested) throw new vscode.CancellationError();
          const { message, remedy } = troubleOf(cause);
          throw new Error(`${message} ${remedy}`, { cause });
        }
      },
    }),
  );
}

function engineNamed(engines: Engines, name: string | undefined): FolderEngine {
  const engine = name ? engines.all.find(({ folder }) => folder.name === name) : engines.nearest();
  if (engine) return engine;
  const names = engines.all.map(({ folder }) => folder.name).join(', ');
  throw new GermaneError('usage', `There is no workspace folder named ${name}.`, `Choose one of: ${names}.`);
}
