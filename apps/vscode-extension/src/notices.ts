import * as vscode from 'vscode';
import { withoutLinks } from './inert-text.js';
import { type Failure, failureOf } from './requests/failure.js';

/** The one place that turns errors and warnings into notifications. */
export class Notices {
  constructor(private readonly log: vscode.LogOutputChannel) {}

  /** Wraps a function so that it shows its error instead of rejecting. A cancellation is not shown. */
  showingErrors<Args extends unknown[]>(work: (...args: Args) => unknown): (...args: Args) => Promise<unknown> {
    return async (...args) => {
      try {
        return await work(...args);
      } catch (error) {
        if (error instanceof vscode.CancellationError || (error as Error | undefined)?.name === 'AbortError')
          return undefined;
        this.log.error(error instanceof Error ? error : String(error));
        void this.fail(failureOf(error));
        return undefined;
      }
    };
  }

  /** Resolves to the action that the user chose. */
  async fail<Action extends string>(
    { message, remedy = '' }: Partial<Failure>,
    ...actions: Action[]
  ): Promise<Action | undefined> {
    return vscode.window.showErrorMessage(withoutLinks(`${message} ${remedy}`), ...actions);
  }

  warn(...warnings: readonly string[]): void {
    for (const warning of warnings) void vscode.window.showWarningMessage(withoutLinks(warning));
  }
}
