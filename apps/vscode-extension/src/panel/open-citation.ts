import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { Runs } from '../requests/runs.js';
import { openPlace } from './open-place.js';
import { parsePageMessage } from './page-message.js';

/** Follows a link in a chat answer. A model could have written its arguments, so they are checked like the page's. */
export async function openCitation(
  engines: Engines,
  runs: Runs,
  [folder, id, place]: readonly unknown[],
  viewColumn: vscode.ViewColumn,
): Promise<void> {
  const message = parsePageMessage({ ...Object(place), kind: 'open' });
  if (message?.kind !== 'open') return;
  const run = runs.recent.find(({ view }) => view.id === id);
  const source = run ?? { engine: engines.nearest(vscode.Uri.parse(String(folder))), view: { packs: [] } };
  await openPlace(source, message, viewColumn);
}
