import type { Candidate } from '@germane/core';
import type { Commit } from '@germane/workspace';

export const NO_COMMITS = { unavailable: 'the workspace has no commits' };

export function commitList(commits: readonly Omit<Commit, 'paths'>[], reason: string): Candidate[] {
  const lines = commits.map(({ id, date, subject }) => `${date} ${id.slice(0, 7)} ${subject}`);
  const renderings = [{ detail: 'full', worth: 1, text: lines.join('\n') } as const];
  return lines.length > 0 ? [{ source: 'history', priority: 'found', relevance: 0.08, reason, renderings }] : [];
}
