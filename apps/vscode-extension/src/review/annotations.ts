import { extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fixAsMarkdown, remarkAsMarkdown } from '@germane/panel/finding-text';
import * as vscode from 'vscode';
import { commentOf } from '../comments.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import { onDidEditFiles } from '../places/documents.js';
import type { Run } from '../requests/run.js';
import { type PlacedFinding, placeFinding } from './finding-places.js';

interface AnnotatedReview {
  readonly run: Run;
  /** These are by a finding's position in the review. */
  readonly threads: Map<number, vscode.CommentThread>;
  readonly dismissed: Set<number>;
  /** The addresses of the files that have findings. */
  readonly files: Set<string>;
}

/** Each folder's last review, with its findings as comments. They and the panel's cards follow their lines. */
export class Annotations implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private controller?: vscode.CommentController;
  private readonly reviews = new Map<FolderEngine, AnnotatedReview>();
  private readonly listening = onDidEditFiles((uris) => {
    for (const review of this.reviews.values())
      if ([...review.files].some((uri) => uris.has(uri))) void this.follow(review);
  });

  constructor(private readonly icon: vscode.Uri) {}

  /** Replaces the folder's earlier findings. */
  async show(run: Run, dismissed: readonly number[] = []): Promise<void> {
    for (const thread of this.reviews.get(run.engine)?.threads.values() ?? []) thread.dispose();
    const review = { run, threads: new Map(), dismissed: new Set(dismissed), files: new Set<string>() };
    this.reviews.set(run.engine, review);
    await this.follow(review);
  }

  /** The reviews that still have comments. */
  get runs(): Run[] {
    return [...this.reviews.values()].flatMap(({ run, threads }) => (threads.size > 0 ? run : []));
  }

  dismissedOf(run: Run): number[] | undefined {
    const review = this.reviews.get(run.engine);
    return review?.run === run ? [...review.dismissed] : undefined;
  }

  findingOf(thread: vscode.CommentThread): { readonly run: Run; readonly index: number } | undefined {
    for (const { run, threads } of this.reviews.values())
      for (const [index, own] of threads) if (own === thread) return { run, index };
    return undefined;
  }

  dismiss(thread: vscode.CommentThread): void {
    for (const { threads, dismissed } of this.reviews.values())
      for (const [index, own] of threads) if (own === thread && threads.delete(index)) dismissed.add(index);
    thread.dispose();
    this.changed.fire();
  }

  clear(): void {
    for (const { threads } of this.reviews.values()) for (const thread of threads.values()) this.dismiss(thread);
  }

  dispose(): void {
    this.listening.dispose();
    this.controller?.dispose();
  }

  private async follow(review: AnnotatedReview): Promise<void> {
    const { run } = review;
    const findings = run.finished?.shown.findings ?? [];
    const placed = await Promise.all(findings.map((_, index) => placeFinding(run, index)));
    if (this.reviews.get(run.engine) !== review) return;
    for (const one of placed) if (one) this.comment(review, one);
    const moved = findings.map((finding, index) => placed[index]?.finding ?? { ...finding, now: undefined });
    if (!isDeepStrictEqual(moved, findings)) run.moveFindings(moved);
    this.changed.fire();
  }

  private comment({ threads, dismissed, files }: AnnotatedReview, { finding, document }: PlacedFinding): void {
    const { severity, title, reason, suggestedFix, now } = finding;
    files.add(document.uri.toString());
    if (dismissed.has(now.index)) return;
    const { range } = document.lineAt(Math.min(now.line, document.lineCount) - 1);
    let thread = threads.get(now.index);
    if (!thread) {
      const fix = suggestedFix && fixAsMarkdown(suggestedFix, extname(document.fileName).slice(1));
      const text = [remarkAsMarkdown(reason), ...(fix ? ['**Suggested fix**', fix] : [])].join('\n\n');
      this.controller ??= vscode.comments.createCommentController('germane', 'Germane');
      thread = this.controller.createCommentThread(document.uri, range, [commentOf(text, this.icon, severity)]);
      thread.canReply = false;
      thread.collapsibleState = vscode.CommentThreadCollapsibleState.Expanded;
      threads.set(now.index, thread);
    }
    thread.range = range;
    thread.label = now.hasChanged ? `Line changed since the review: ${title}` : title;
    thread.contextValue = now.hasChanged ? 'changed' : 'current';
  }
}
