import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { currentModel } from '../models/current-model.js';
import { basisReader } from '../places/documents.js';
import { type ChosenModel, Run, type RunOptions } from './run.js';

type NewRun = Omit<RunOptions, 'basisReader' | 'model' | 'maySend' | 'onError'> & { readonly model?: ChosenModel };

const MAX_RECENT = 20;

/** Creates runs, each with the user's model and the question whether to send, and remembers the recent ones. */
export class Runs {
  private readonly ended = new vscode.EventEmitter<void>();
  /** Fires when an attempt has ended, so the log may have a new entry. */
  readonly onDidEnd = this.ended.event;

  /** The latest first. Unlike entries of the log, these can be rebuilt with other choices. */
  recent: readonly Run[] = [];

  constructor(private readonly log: vscode.LogOutputChannel) {}

  create(engine: FolderEngine, options: NewRun): Run {
    const run = new Run(engine, {
      ...options,
      basisReader: () => basisReader(engine),
      model: async () => options.model ?? currentModel(engine),
      maySend,
      onError: (error) => this.log.error(error instanceof Error ? error : String(error)),
    });
    run.listen((message) => {
      if (message.kind === 'update' && message.changes.phase && !run.isBusy && !run.view.isPreliminary)
        this.ended.fire();
    });
    this.recent = [run, ...this.recent].slice(0, MAX_RECENT);
    return run;
  }

  /** The recent run whose latest prompt is this entry of the log. */
  logged(engine: FolderEngine, id: number): Run | undefined {
    return this.recent.find((run) => run.engine === engine && run.logIds.includes(id));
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
