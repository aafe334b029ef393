import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { currentModel } from '../models/current-model.js';
import { type ChosenModel, Run, type RunOptions } from './run.js';

type NewRun = Omit<RunOptions, 'model' | 'maySend' | 'onError'> & { readonly model?: ChosenModel };

const MAX_RECENT = 20;

/** Creates runs, each with the user's model and the question whether to send, and remembers the recent ones. */
export class Runs {
  private readonly ended = new vscode.EventEmitter<void>();
  /** Fires when a request has ended, so the log may have a new entry. */
  readonly onDidEnd = this.ended.event;

  /** The latest first. Unlike entries of the log, these can be rebuilt with other choices. */
  recent: readonly { readonly engine: FolderEngine; readonly run: Run }[] = [];

  constructor(private readonly log: vscode.LogOutputChannel) {}

  create(engine: FolderEngine, options: NewRun): Run {
    const run = new Run(engine, {
      ...options,
      model: async () => options.model ?? currentModel(engine),
      maySend,
      onError: (error) => this.log.error(error instanceof Error ? error : String(error)),
    });
    run.listen((message) => {
      const kind = message.kind === 'update' ? message.changes.phase?.kind : undefined;
      if (kind && kind !== 'gathering' && kind !== 'streaming') this.ended.fire();
    });
    this.recent = [{ engine, run }, ...this.recent].slice(0, MAX_RECENT);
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
