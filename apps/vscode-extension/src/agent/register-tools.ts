import { GermaneError } from '@germane/core';
import { signalOf } from '@germane/service/internal/cancellation';
import { textWithWarnings } from '@germane/service/internal/tools/reply';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import { warningsOf } from '../requests/editor-words.js';
import { failureOf } from '../requests/failure.js';

const UNTRUSTED = {
  title: 'Let Germane read this workspace?',
  message: 'It is not trusted, and what is found goes to the model.',
};

/** A tool as the manifest declares it. */
interface Declared {
  readonly name: string;
  readonly displayName: string;
}

/** The tools run in the engine's process. Unlike the MCP server, that sees unsaved text and the editor's language servers. */
export function registerTools(engines: Engines, tools: readonly Declared[]): vscode.Disposable[] {
  return tools.map(({ name, displayName }) =>
    vscode.lm.registerTool<{ readonly folder?: string }>(name, {
      prepareInvocation: () => ({
        invocationMessage: displayName,
        confirmationMessages: vscode.workspace.isTrusted ? undefined : UNTRUSTED,
      }),
      async invoke({ input }, token) {
        try {
          const call = { name: name.replace('germane_', ''), input };
          const reply = await engineNamed(engines, input.folder).call('tool', call, { signal: signalOf(token) });
          const text = textWithWarnings({ text: reply.text, warnings: warningsOf(reply) });
          return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
        } catch (cause) {
          if (token.isCancellationRequested) throw new vscode.CancellationError();
          const { message, remedy } = failureOf(cause);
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
