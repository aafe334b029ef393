import { type Advice, GermaneError } from '@germane/core';
import type { Params } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Notices } from '../notices.js';
import type { Panel } from '../panel/panel.js';
import { documentAt } from '../places/documents.js';
import type { Prepared } from '../requests/attempt.js';
import { failureOf } from '../requests/failure.js';
import type { EditJob } from '../requests/job.js';
import type { Run } from '../requests/run.js';
import type { Runs } from '../requests/runs.js';
import type { Drafts } from '../session/drafts.js';
import { askInstruction, type TypedInstruction } from './ask-instruction.js';
import { editRequest } from './edit-request.js';
import { pendingFileOf } from './hunks.js';
import { Proposal } from './proposal.js';
import type { Proposals } from './proposals.js';
import { selectedLines } from './selected-lines.js';
import { editJobOf, placeOf, selectingEditor } from './selection.js';
import { sendQuietly } from './send-quietly.js';

/** Turns a selection and an instruction into a proposed change, or into an explanation. */
export class InlineEdit {
  constructor(
    private readonly engines: Engines,
    private readonly runs: Runs,
    private readonly panel: Panel,
    private readonly proposals: Proposals,
    private readonly drafts: Drafts,
    private readonly notices: Notices,
  ) {
    proposals.onDidClose(({ run, accepted }) => {
      const { typed } = run.options.job as EditJob;
      if (accepted.length > 0) drafts.drop('instruction', typed);
      else if (typed) drafts.keep('instruction', typed);
    });
  }

  /** Asks for the instruction unless it is given. */
  async atSelection(given?: TypedInstruction): Promise<void> {
    const editor = selectingEditor();
    const { document, selection, selections } = editor;
    const { version } = document;
    if (selections.length > 1)
      this.notices.warn(`There are ${selections.length} selections, and Germane uses only the first.`);
    const title = `Germane: ${placeOf(document.uri.fsPath, selectedLines(selection, document.getText()).lines)}`;
    const instruction = given ?? (await askInstruction(title, this.drafts));
    if (!instruction) return;
    if (!given) this.drafts.keep('instruction', instruction.text);
    // If the text changed while the user typed, the editor has moved the selection with it.
    const job = await editJobOf(
      document,
      document.version === version ? selection : editor.selection,
      instruction.text,
    );
    await this.start({ ...job, typed: given ? undefined : instruction.text }, instruction.isPreview);
  }

  async at(document: vscode.TextDocument, range: vscode.Range, instruction: string): Promise<void> {
    await this.start(await editJobOf(document, range, instruction), false);
  }

  /** Asks for a follow-up to a waiting proposal, which stays until there is a better one. */
  async refine(proposal: Proposal | undefined): Promise<void> {
    const text = proposal && (await this.drafts.ask('refinement', 'What should be different in this proposal?'));
    if (text) await sendQuietly(this.followUpTo(proposal.run, text), this.panel, this.notices);
  }

  /** `refined` is the run that this one follows up. */
  runOf(engine: FolderEngine, job: EditJob, refined?: Run): Run {
    const run: Run = this.runs.create(engine, {
      task: 'edit',
      job,
      earlier: job.earlier,
      title: job.instruction.replace(/\n.*/s, ''),
      subtitle: placeOf(job.file, job.lines),
      prepare: (purpose) => this.prepare(engine, job, purpose === 'send' && !refined),
      onAnswer: async ({ text: reply, finish, packs: [pack] }) => {
        const options = { reply, finish, pack, defaultPath: job.file, mayBeEmpty: true };
        if (job.intent === 'explain') this.drafts.drop('instruction', job.typed);
        else await this.offer(run, options, refined ? [run, refined] : [run]);
        this.drafts.drop('refinement', job.instruction);
      },
      followUp: (text) => this.panel.send(this.followUpTo(run, text)),
    });
    return run;
  }

  private async start(job: EditJob, isPreview: boolean): Promise<void> {
    const run = this.runOf(this.engines.nearest(vscode.Uri.file(job.file)), job);
    if (isPreview) {
      this.panel.show(run, 'context');
      await run.build();
    } else await (job.intent === 'explain' ? this.panel.send(run) : sendQuietly(run, this.panel, this.notices));
  }

  private followUpTo(run: Run, instruction: string): Run {
    const job = run.options.job as EditJob;
    const answered = run.finished ? [{ question: job.instruction, answer: run.finished.shown.answer }] : [];
    const { accepted = [], rejected } = this.proposals.of(run) ?? {};
    const isPartlyApplied = job.isPartlyApplied || accepted.length > 0;
    const earlier = [...(job.earlier ?? []), ...answered];
    return this.runOf(run.engine, { ...job, instruction, earlier, rejected, isPartlyApplied }, run);
  }

  private async prepare(engine: FolderEngine, job: EditJob, warnsOfChange: boolean): Promise<Prepared> {
    const path = (await engine.paths()).fromRoot(job.file);
    const document = await documentAt(vscode.Uri.file(job.file));
    if (!document) throw new GermaneError('file-not-found', `${path} is gone.`, 'Select code and ask again.');
    const { range, state, ...prepared } = editRequest(job, path, document.getText());
    const subtitle = placeOf(job.file, range);
    if (state === 'changed' && warnsOfChange)
      this.notices.warn(`The selected code has changed since you asked, so Germane takes ${subtitle} as it is now.`);
    return { ...prepared, subtitle };
  }

  /** A refusal that `force` lifts is shown with a button that does so. Any other is thrown. */
  private async offer(run: Run, reply: Params<'propose'>, replaced: readonly Run[]): Promise<void> {
    try {
      const { files, note, warnings } = await run.engine.call('propose', reply);
      if (files.length === 0) return this.panel.show(run, 'answer');
      await this.proposals.show(new Proposal(run, files.map(pendingFileOf), note), this.panel.otherColumn, replaced);
      this.notices.warn(...warnings);
    } catch (error) {
      if ((error as Advice).action !== 'force-edit') throw error;
      const showAnyway = this.notices.showingErrors(() => this.offer(run, { ...reply, force: true }, replaced));
      void this.notices.fail(failureOf(error), 'Show Anyway').then((action) => action && showAnyway());
    }
  }
}
