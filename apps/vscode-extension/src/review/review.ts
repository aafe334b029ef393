import { GermaneError } from '@germane/core';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { InlineEdit } from '../edit/inline-edit.js';
import type { Panel } from '../panel/panel.js';
import type { ReviewJob } from '../requests/job.js';
import type { Run } from '../requests/run.js';
import type { Runs } from '../requests/runs.js';
import type { Annotations } from './annotations.js';
import { placeFinding } from './finding-places.js';
import { MODES, pickChange, pickMode } from './pick-change.js';

/** Asks which change to review and what to look for, then shows the review in the panel and its findings in the editor. */
export class Review {
  constructor(
    private readonly engines: Engines,
    private readonly runs: Runs,
    private readonly panel: Panel,
    private readonly annotations: Annotations,
    private readonly edit: InlineEdit,
  ) {}

  /** `repository` is given when the command comes from the Source Control view. */
  async start(repository?: vscode.Uri): Promise<void> {
    const engine = this.engines.of(repository) ?? (await this.engines.pick());
    const picked = engine && (await pickChange(engine.folder.uri));
    const mode = picked && (await pickMode());
    if (engine && picked && mode) await this.panel.send(this.runOf(engine, { task: 'review', ...picked, mode }));
  }

  runOf(engine: FolderEngine, job: ReviewJob): Run {
    const { task, title, change, mode } = job;
    const run: Run = this.runs.create(engine, {
      task,
      job,
      title,
      subtitle: MODES[mode].label,
      prepare: async () => ({ request: { task, change, mode } }),
      onAnswer: () => this.annotations.show(run),
      fixFinding: (index) => this.fix(run, index),
    });
    return run;
  }

  /** Asks for a fix of the symbol around the finding's line, wherever that is now. */
  private async fix(run: Run, index: number): Promise<void> {
    const placed = await placeFinding(run, index);
    if (!placed || placed.finding.now.hasChanged) {
      const message = "The finding's line has changed since the review.";
      throw new GermaneError('range-out-of-bounds', message, 'Send the review again, or select code and edit it.');
    }
    const { title, reason, suggestedFix, now } = placed.finding;
    const instruction = [`/fix ${title}`, reason, suggestedFix].filter(Boolean).join('\n');
    await this.edit.at(placed.document, new vscode.Range(now.line - 1, 0, now.line - 1, 0), instruction);
  }
}
