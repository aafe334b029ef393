import type { IndexView } from '@germane/code-index';
import { examineFiles, type ReviewRequest } from '@germane/context-sources';
import { messageOf } from '@germane/core';
import { Indexer } from '@germane/indexer';
import { type Change, type Commit, HISTORY_DEPTH, History } from '@germane/workspace';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from '../fallback/deadline.js';

const HISTORY_DEADLINE_MS = 5000;
const MAX_NAMED = 5;

/** Prepares what a review's sources need besides the diff: the changed files as parsed code, and the history. */
@injectable()
export class ReviewInputs {
  constructor(
    private readonly history: History,
    private readonly indexer: Indexer,
  ) {}

  async examine(
    change: Change,
    view: IndexView,
  ): Promise<{ files: ReviewRequest['change']['files']; warnings: string[] }> {
    const files = await examineFiles(change.files, view, (text, language) => this.indexer.parse({ text, language }));
    const unmatched = files.filter(({ diff, file }) => !file && diff.change !== 'deleted' && diff.hunks.length > 0);
    const warnings = unmatched
      .slice(0, MAX_NAMED)
      .map(
        ({ diff }) =>
          `The diff does not match ${diff.path} in this workspace, so its hunks are shown without their surroundings.`,
      );
    if (unmatched.length > MAX_NAMED) warnings.push(`Nor does it match ${unmatched.length - MAX_NAMED} more files.`);
    return { files, warnings };
  }

  /** Never rejects: without history a review is only a little worse. */
  async historyBefore(
    { before, after }: Pick<Change, 'before' | 'after'>,
    signal?: AbortSignal,
  ): Promise<{ commits?: Commit[]; warning?: string }> {
    const { commit } = before ?? after;
    if (!commit) return {};
    try {
      const commits = await withDeadline(HISTORY_DEADLINE_MS, signal, (inTime) =>
        this.history.recent(commit, HISTORY_DEPTH, inTime, after),
      );
      return commits === TIMED_OUT
        ? { warning: 'Git took too long to list the history, so it was not used.' }
        : { commits };
    } catch (error) {
      return { warning: `The history could not be read, so it was not used: ${messageOf(error)}` };
    }
  }
}
