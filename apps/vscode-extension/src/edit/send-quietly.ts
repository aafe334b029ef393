import * as vscode from 'vscode';
import { withoutLinks } from '../inert-text.js';
import type { Notices } from '../notices.js';
import type { Panel } from '../panel/panel.js';
import type { Run } from '../requests/run.js';

/** Sends with progress in a notification. The panel opens only if there is no change to show. */
export async function sendQuietly(run: Run, panel: Panel, notices: Notices): Promise<void> {
  const title = withoutLinks(`Germane is working on ${run.view.subtitle}`);
  const phase = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_, token) => {
      token.onCancellationRequested(() => run.cancel());
      return run.send();
    },
  );
  if (phase.kind === 'no-model' || phase.kind === 'ready') panel.show(run, 'context');
  if (phase.kind !== 'failed') return;
  const remedies = phase.action?.startsWith('set-api-key') ? (['Set API Key'] as const) : [];
  void notices.fail(phase, ...remedies, 'Retry', 'Show Details').then(async (action) => {
    const hasNewKey = action === 'Set API Key' && (await vscode.commands.executeCommand('germane.setApiKey'));
    if (action === 'Retry' || hasNewKey) await sendQuietly(run, panel, notices);
    else if (action === 'Show Details') panel.show(run, 'answer');
  });
}
