import type { IndexView } from '@germane/code-index';
import { examineFiles, type ReviewRequest } from '@germane/context-sources';
import { type ChangeSpec, messageOf } from '@germane/core';
import { Indexer } from '@germane/indexer';
import { type Change, type Commit, HISTORY_DEPTH, History, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { TIMED_OUT, withDeadline } from './fallback/deadline.js';
import { patching } from './patched-tree.js';

const HISTORY_DEADLINE_MS = 5000;
const MAX_NAMED = 5;

/** Reads the change that a review is about. */
@injectable()
export class Changes {
  constructor(
    private readonly workspace: Workspace,
    private readonly history: History,
    private readonly indexer: Indexer,
  ) {}

  /** A patch that is not yet in the work tree is applied in memory, so that its context is the code that it would make. */
  async read(spec: ChangeSpec, signal?: AbortSignal): Promise<Change> {
    const change = await this.workspace.change(spec, signal);
    if (spec.kind !== 'patch') return change;
    const steps = await Promise.all(change.files.map((diff) => patching(diff, change.after)));
    const buffers = new Map(
      steps.flatMap(({ diff, text }) => (text === undefined ? [] : [[diff.path, text] as const])),
    );
    const without = steps.flatMap(({ gone }) => gone ?? []);
    const isApplied = buffers.size + without.length === 0;
    const after = isApplied ? change.after : await this.workspace.workTree({ buffers, without, signal });
    return { ...change, files: steps.map(({ diff }) => diff), after };
  }

  async examine(
    change: Change,
    view: IndexView,
  ): Promise<{ files: ReviewRequest['change']['files']; warnings: string[] }> {
    const files = await examineFiles(change.files, view, (text, language) => this.indexer.parse({ text, language }));
    const strays = files.filter(({ diff, file }) => !file && diff.change !== 'deleted' && diff.hunks.length > 0);
    const warnings = strays
      .slice(0, MAX_NAMED)
      .map(
        ({ diff }) =>
          `The diff does not match ${diff.path} in this workspace, so its hunks are shown without their surroundings.`,
      );
    if (strays.length > MAX_NAMED) warnings.push(`Nor does it match ${strays.length - MAX_NAMED} more files.`);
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
