import type { Candidate } from '@germane/core';
import type { Commit } from '@germane/workspace';
import { textCandidate } from '../renderings.js';
import { ANY_TASK } from '../weights.js';

export const NO_COMMITS = { unavailable: 'the workspace has no commits' };

export function commitList(commits: readonly Omit<Commit, 'paths'>[], reason: string): Candidate[] {
  const lines = commits.map(({ id, date, subject }) => `${date} ${id.slice(0, 7)} ${subject}`);
  return lines.length > 0 ? [textCandidate('history', ANY_TASK.history, reason, lines.join('\n'))] : [];
}
