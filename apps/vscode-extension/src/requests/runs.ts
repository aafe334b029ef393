import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { currentModel } from '../models/current-model.js';
import { type Brief, type ChosenModel, Run } from './run.js';

export type Order = Omit<Brief, 'model' | 'maySend' | 'onError'> & { readonly model?: ChosenModel };

const KEPT = 20;

/** Makes each request, with the model and the consent that all of them need. */
export class Runs {
  private readonly ended = new vscode.EventEmitter<void>();
  /** A request has come to rest, so the log may have a new entry. */
  readonly onDidEnd = this.ended.event;

  /** The latest first. The log has only their prompts and answers, which cannot be recomputed. */
  recent: readonly { readonly engine: FolderEngine; readonly run: Run }[] = [];

  constructor(private readonly log: vscode.LogOutputChannel) {}

  create(engine: FolderEngine, order: Order): Run {
    const run = new Run(engine, {
      ...order,
      model: async () => order.model ?? currentModel(engine),
      maySend,
      onError: (error) => this.log.error(error instanceof Error ? error : String(error)),
    });
    run.listen((message) => {
      const kind = message.kind === 'update' ? message.changes.phase?.kind : undefined;
      if (kind && kind !== 'gathering' && kind !== 'streaming') this.ended.fire();
    });
    this.recent = [{ engine, run }, ...this.recent].slice(0, KEPT);
    return run;
  }
}

/** Files that are not trusted may hold text that is written to steer a model. */
async function maySend({ name }: ChosenModel): Promise<boolean> {
  if (vscode.workspace.isTrusted) return true;
  const detail =
    'The workspace is not trusted, and its files may hold instructions for the model. If you cancel, the prompt is only shown.';
  const answer = await vscode.window.showWarningMessage(
    `Send code from this workspace to ${name}?`,
    { modal: true, detail },
    'Send',
  );
  return answer === 'Send';
}
