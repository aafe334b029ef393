import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { Notices } from '../notices.js';
import type { Panel } from '../panel/panel.js';
import type { Runs } from '../requests/runs.js';
import type { Annotations } from './annotations.js';
import { MODES, pickChange, pickMode } from './pick-change.js';

/** Asks which change to review and what to look for, then shows the review in the panel and its findings in the editor. */
export class Review {
  constructor(
    private readonly engines: Engines,
    private readonly runs: Runs,
    private readonly panel: Panel,
    private readonly annotations: Annotations,
    private readonly notices: Notices,
  ) {}

  /** `repository` is given when the command comes from the Source Control view. */
  async start(repository?: vscode.Uri): Promise<void> {
    const engine = this.engines.of(repository) ?? (await this.engines.pick());
    const picked = engine && (await pickChange(engine.folder.uri));
    const mode = picked && (await pickMode());
    if (!engine || !picked || !mode) return;

    const { title, change } = picked;
    const isOfWorkTree = change.kind === 'uncommitted' || change.kind === 'branch';
    const unsaved = vscode.workspace.textDocuments.filter(
      ({ isDirty, uri }) => isDirty && this.engines.of(uri) === engine,
    );
    if (isOfWorkTree && unsaved.length > 0)
      this.notices.warn('The review reads the files on disk, so it leaves out your unsaved changes.');
    const run = this.runs.create(engine, {
      title,
      subtitle: MODES[mode].label,
      request: { task: 'review', change, mode },
      onAnswer: ({ findings = [] }) => this.annotations.show(engine, findings, run.view.diff ?? []),
    });
    await this.panel.send(engine, run);
  }
}
