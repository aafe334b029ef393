import type { Pack } from '@germane/core';
import { citablePaths } from '@germane/panel/citations';
import type { LinkedPlace, Phase } from '@germane/panel/protocol';
import * as vscode from 'vscode';
import type { Paths } from '../connection/paths.js';
import type { Run } from '../requests/run.js';
import { CitationStream } from './citation-stream.js';

const OPEN_CITATION = 'germane.openCitation';

/** Sends the run, and shows its references, its answer and its warnings in the chat view. */
export async function respond(run: Run, stream: vscode.ChatResponseStream, notes: readonly string[]): Promise<Phase> {
  const folder = run.engine.folder.uri.toString();
  const paths = await run.engine.paths();
  const addressOf = (place: LinkedPlace): string =>
    `<command:${OPEN_CITATION}?${encodeURIComponent(JSON.stringify([folder, run.view.id, place]))}>`;
  const citations = new CitationStream(() => citablePaths(run.view), addressOf);
  // The command checks its path as it would the panel's, so a link that the model writes itself gains nothing.
  const write = (text: string): void => {
    const isTrusted = { enabledCommands: [OPEN_CITATION] };
    if (text) stream.markdown(Object.assign(new vscode.MarkdownString(text), { isTrusted }));
  };
  const listening = run.listen((message) => {
    if (message.kind === 'text') write(citations.take(message.text));
    if (message.kind === 'update') for (const pack of message.changes.packs ?? []) showReferences(pack, paths, stream);
  });
  const phase = await run.send();
  listening.dispose();
  write(citations.rest());

  const [pack] = run.view.packs;
  // `appendText` would make every space a no-break one, and lines would then break inside words.
  for (const note of [...notes, ...(pack?.warnings ?? [])])
    stream.markdown(`\n\n> ${note.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#~&!|$]/g, '\\$&')}`);
  if (pack) {
    const title = `Inspect context (${pack.prompt.tokens.toLocaleString('en')} tokens)`;
    stream.button({ title, command: 'germane.inspectLogged', arguments: [folder, pack.logId] });
  }
  if (phase.kind === 'ready') stream.markdown('Nothing was sent.');
  return phase;
}

/** The list shows few rows until it is scrolled, so what the user chose comes first. */
function showReferences({ items }: Pack, paths: Paths, stream: vscode.ChatResponseStream): void {
  const isChosen = ({ source }: Pack['items'][number]): boolean => source === 'canvas' || source === 'attachments';
  const ordered = items.toSorted((a, b) => Number(isChosen(b)) - Number(isChosen(a)));
  for (const { path, status, startLine = 1, endLine = startLine } of ordered) {
    if (!path || status === 'dropped') continue;
    const range = new vscode.Range(startLine - 1, 0, endLine - 1, 0);
    stream.reference(new vscode.Location(vscode.Uri.file(paths.inEditor(path)), range));
  }
}
