import { GermaneError } from '@germane/core';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Notices } from '../notices.js';
import type { Panel } from '../panel/panel.js';
import { withoutLinks } from '../requests/failure.js';
import type { Run } from '../requests/run.js';
import type { Runs } from '../requests/runs.js';
import { askInstruction, type TypedInstruction } from './ask-instruction.js';
import { parseInstruction } from './instruction.js';
import type { Proposals } from './proposals.js';
import { isReadOnly } from './read-only.js';
import { selectedLines } from './selected-lines.js';

/** Turns a selection and an instruction into a proposed change, or into an explanation. */
export class InlineEdit {
  /** The last instruction, offered again until it has been answered. */
  private draft = '';

  constructor(
    private readonly engines: Engines,
    private readonly runs: Runs,
    private readonly panel: Panel,
    private readonly proposals: Proposals,
    private readonly notices: Notices,
  ) {}

  /** Asks for the instruction unless it is given. */
  async atSelection(given?: TypedInstruction): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (!editor) throw new GermaneError('usage', 'No file is open.', 'Select some code first.');
    const { document, selection, selections } = editor;
    const { version } = document;
    refuseUnlessOnDisk(document);
    if (selections.length > 1)
      this.notices.warn(`There are ${selections.length} selections, and Germane uses only the first.`);
    const typed = given ?? (await askInstruction(`Germane: ${placeOf(document, selection)}`, this.draft));
    if (!typed) return;
    if (!given) this.draft = typed.text;
    // If the text changed while the user typed, the editor has moved the selection with it.
    await this.at(document, document.version === version ? selection : editor.selection, typed);
  }

  async at(document: vscode.TextDocument, range: vscode.Range, { text, isPreview }: TypedInstruction): Promise<void> {
    refuseUnlessOnDisk(document);
    const { intent, instruction } = parseInstruction(text);
    const engine = this.engines.nearest(document.uri);
    const [file, lines] = [document.uri.fsPath, selectedLines(range, document.getText())];
    if (intent !== 'explain' && intent !== 'test' && (await isReadOnly(document))) {
      const name = vscode.workspace.asRelativePath(document.uri);
      throw new GermaneError(
        'edit-refused',
        `${name} is read-only.`,
        'It can be explained, with /explain, but not edited.',
      );
    }
    const path = (await engine.paths()).fromRoot(file);
    const run = this.runs.create(engine, {
      title: instruction.replace(/\n.*/s, ''),
      subtitle: placeOf(document, range),
      request: { task: 'edit', target: `${file}:${lines}`, instruction, intent },
      // A library's file is not in the index, so it can only be attached to a question.
      fallback:
        intent === 'explain'
          ? { task: 'ask', question: `${instruction}\n\nThe code is at ${path}:${lines}.`, attach: [file] }
          : undefined,
      onAnswer: async ({ text: reply, finish, packs: [pack] }) => {
        if (intent !== 'explain')
          await this.proposals.offer(engine, { reply, finish, pack, defaultPath: file }, this.panel.otherColumn);
        if (this.draft === text) this.draft = '';
      },
    });
    if (isPreview) {
      this.panel.show(engine, run, 'context');
      await run.build();
    } else await (intent === 'explain' ? this.panel.send(engine, run) : this.sendQuietly(engine, run));
  }

  /** The panel opens only if there is no change to show. */
  private async sendQuietly(engine: FolderEngine, run: Run): Promise<void> {
    const title = withoutLinks(`Germane is working on ${run.view.subtitle}`);
    const phase = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (_, token) => {
        token.onCancellationRequested(() => run.cancel());
        return run.send();
      },
    );
    if (phase.kind === 'no-model' || phase.kind === 'ready') this.panel.show(engine, run, 'context');
    if (phase.kind === 'failed')
      void this.notices.fail(phase, 'Retry', 'Show Details').then((action) => {
        if (action === 'Retry') void this.sendQuietly(engine, run);
        else if (action) this.panel.show(engine, run, 'answer');
      });
  }
}

function placeOf(document: vscode.TextDocument, range: vscode.Range): string {
  return `${vscode.workspace.asRelativePath(document.uri)}:${selectedLines(range, document.getText()).replace(/^(\d+)-\1$/, '$1')}`;
}

function refuseUnlessOnDisk({ uri }: vscode.TextDocument): void {
  if (uri.scheme !== 'file')
    throw new GermaneError('file-not-found', 'This text is not a file on disk.', 'Save it, or open the file itself.');
}
