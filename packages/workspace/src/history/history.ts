import { followLines } from '@germane/changes/internal';
import { Folders, type LineRange, type Snapshot, type SourceFile } from '@germane/core';
import {
  Blobs,
  blame,
  type Commit,
  type CommitSummary,
  commitMessages,
  FileHistory,
  Git,
  isObjectId,
  Revisions,
} from '@germane/git/internal';
import { injectable } from 'inversify';
import { gateMessages } from '../diff/change.js';
import { sizeLimit } from '../gate/content.js';
import { PathGate } from '../gate/path-gate.js';
import { decodeText } from '../text/plain-text.js';
import { CommitLog } from './commit-log.js';

/** How many commits count as recent. Edits and reviews share one list of this length. */
export const HISTORY_DEPTH = 1000;

export interface AuthoringCommit {
  readonly id: string;
  readonly date: string;
  readonly message: string;
  /** How many of the lines it wrote. */
  readonly lines: number;
}

/** Past commits, newest first and without merges. Their subjects and paths have passed the gate. */
@injectable()
export class History {
  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly blobs: Blobs,
    private readonly revisions: Revisions,
    private readonly log: CommitLog,
  ) {}

  /** `beside` is a snapshot of the same request, whose paths need not pass the gate again. */
  async recent(commit: string, limit: number, signal?: AbortSignal, beside?: Snapshot): Promise<Commit[]> {
    const tip = isObjectId(commit) ? commit : await this.revisions.resolve(commit, signal);
    return this.log.recent(tip, limit, signal, beside?.files);
  }

  /** The last commits that touched a file or some of its lines, numbered as in `tip`, which is a commit's id. */
  async lastCommits(
    tip: string,
    path: string,
    range: LineRange | undefined,
    limit: number,
    signal?: AbortSignal,
  ): Promise<CommitSummary[]> {
    if (!isObjectId(tip) || limit < 1 || new PathGate(this.folders.root).refusal(path)) return [];
    const commits = await this.log.unfiltered(tip, HISTORY_DEPTH, signal);
    const history = new FileHistory(this.git, this.blobs, sizeLimit(path), signal);
    const found: CommitSummary[] = [];
    for await (const { commit } of range ? history.ofLines(path, range, tip, commits) : history.ofFile(path, commits))
      if (found.push({ id: commit.id, date: commit.date, subject: commit.subject }) >= limit) break;
    return found;
  }

  /** The commits, from all of history, that wrote most of some lines of `text`, which is a file as it is now. */
  async authorsOf(
    tip: string,
    { path, text }: Pick<SourceFile, 'path' | 'text'>,
    range: LineRange,
    limit: number,
    signal?: AbortSignal,
  ): Promise<AuthoringCommit[]> {
    if (!isObjectId(tip) || /[\r\n]/.test(path) || new PathGate(this.folders.root).refusal(path)) return [];
    const blob = await this.blobs.read(`${tip}:${path}`, sizeLimit(path));
    const committed = typeof blob === 'object' ? decodeText(blob)?.text : undefined;
    const lines = committed === undefined ? undefined : followLines(text, range, committed).trimmed;
    const commits = lines ? (await blame(this.git, tip, path, lines, signal)).slice(0, limit) : [];
    return Promise.all(
      commits.map(async (commit) => {
        const message = await gateMessages(await commitMessages(this.git, [commit.id], 1, signal));
        return { ...commit, message: message ?? '' };
      }),
    );
  }

  /** Starts on what `lastCommits` needs first, so that git works while the caller does. */
  prepare(tip: string): void {
    if (isObjectId(tip)) void Promise.allSettled([this.log.unfiltered(tip, HISTORY_DEPTH)]);
  }
}
