import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { Panel } from '../panel/panel.js';
import type { Runs } from './runs.js';

/** One question, answered in the panel. Unlike the chat view, it works with the user's endpoint and with no model. */
export async function ask(engines: Engines, runs: Runs, panel: Panel): Promise<void> {
  const engine = await engines.pick();
  if (!engine) return;
  const question = await vscode.window.showInputBox({
    prompt: `Ask about ${engine.folder.name}`,
    ignoreFocusOut: true,
  });
  if (!question?.trim()) return;
  await panel.send(engine, runs.create(engine, { title: question, request: { task: 'ask', question } }));
}
