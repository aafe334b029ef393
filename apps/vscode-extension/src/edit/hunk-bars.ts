import { counted, splitLines, sumOf } from '@germane/core';
import * as vscode from 'vscode';
import { commentOf } from '../comments.js';
import { type Hunk, type PendingFile, proposedLines } from './hunks.js';
import type { Proposal } from './proposal.js';
import type { Choice } from './workspace-edit.js';

export interface ChosenHunk extends Choice {
  readonly proposal: Proposal;
}

/**
 * The bar under each hunk of a diff, with its buttons, and the model's note under the first. They are comment threads,
 * since a diff editor hides code lenses by default.
 */
export class HunkBars implements vscode.Disposable {
  private controller?: vscode.CommentController;
  private readonly bars = new Map<vscode.CommentThread, ChosenHunk>();

  constructor(private readonly icon: vscode.Uri) {}

  /** Replaces the proposal's earlier bars. */
  show(proposal: Proposal): void {
    this.hide(proposal);
    const choices = proposal.files.flatMap(choicesIn);
    if (choices.length === 1 && !proposal.note) return;
    this.controller ??= vscode.comments.createCommentController('germane.proposal', 'Germane');
    for (const [i, choice] of choices.entries()) {
      const { file, hunks } = choice;
      const line = hunks[0] ? proposedLines(file, hunks[0]).endLine - 1 : 0;
      const note = i === 0 && proposal.note ? commentOf(proposal.note, this.icon) : summaryOf(hunks);
      const uri = proposal.diff.uriOf(file.path, 'after');
      const bar = this.controller.createCommentThread(uri, new vscode.Range(line, 0, line, 0), [note]);
      const hasFileButtons = proposal.files.length > 1 && choicesIn(file).length > 1;
      Object.assign(bar, {
        label: `Change ${i + 1} of ${choices.length}${remarkOn(file)}`,
        contextValue: hasFileButtons ? 'hunkOfSeveral' : 'hunk',
        canReply: false,
        collapsibleState: vscode.CommentThreadCollapsibleState.Expanded,
      });
      this.bars.set(bar, { proposal, ...choice });
    }
  }

  hide(proposal: Proposal): void {
    for (const [bar, about] of this.bars) if (about.proposal === proposal && this.bars.delete(bar)) bar.dispose();
  }

  hunkOf(bar: unknown): ChosenHunk | undefined {
    return this.bars.get(bar as vscode.CommentThread);
  }

  dispose(): void {
    this.controller?.dispose();
  }
}

/** The hunk nearest to the cursor or, if that is in no file with any, the first. */
export function hunkAtCursor(proposal: Proposal): ChosenHunk | undefined {
  const editor = vscode.window.activeTextEditor;
  const at = editor && proposal.diff.sideAt(editor.document.uri);
  const own = proposal.files.find(({ path }) => path === at?.path);
  const file = own ?? proposal.files[0];
  if (!file) return undefined;
  const cursor = own && editor ? editor.selection.active.line + 1 : 1;
  const distanceTo = (hunk: Hunk): number => {
    const old = { startLine: hunk.line, endLine: hunk.line + hunk.removed - 1 };
    const { startLine, endLine } = at?.side === 'before' ? old : proposedLines(file, hunk);
    return Math.max(0, startLine - cursor, cursor - endLine);
  };
  const distance = ({ hunks }: Choice): number => Math.min(...hunks.map(distanceTo));
  const [nearest] = choicesIn(file).sort((a, b) => distance(a) - distance(b));
  return nearest && { proposal, ...nearest };
}

/** What can be decided by itself. */
function choicesIn(file: PendingFile): Choice[] {
  return file.change === 'modified'
    ? file.hunks.map((hunk) => ({ file, hunks: [hunk] }))
    : [{ file, hunks: file.hunks }];
}

/** A bar must say something: VS Code gives an empty thread a bin, which looks like Reject and only hides the bar. */
function summaryOf(hunks: readonly Hunk[]): vscode.Comment {
  const [removed, added] = [sumOf(hunks, (one) => one.removed), sumOf(hunks, (one) => splitLines(one.added).length)];
  const body = `${counted(removed, 'line')} removed, ${added} added`;
  return { author: { name: '' }, body, mode: vscode.CommentMode.Preview };
}

function remarkOn({ change, oldPath }: PendingFile): string {
  return { modified: '', added: ': a new file', deleted: ': deletes the file', renamed: `: renames ${oldPath}` }[
    change
  ];
}
