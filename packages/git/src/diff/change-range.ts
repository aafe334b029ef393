import { type ChangeSpec, GermaneError } from '@germane/core';
import { shortId } from '../object-id.js';
import type { Head, Revisions } from '../revisions.js';

export type GitChangeSpec = Exclude<ChangeSpec, { kind: 'patch' }>;

/** The two versions that a change lies between. */
export interface ChangeRange {
  readonly description: string;
  /** A commit; absent for the empty tree. */
  readonly from?: string;
  readonly to: 'work-tree' | 'staged' | { readonly commit: string };
  /** Arguments with which `git log` lists the commits of the change. */
  readonly commits?: readonly string[];
  readonly warning?: string;
}

export async function changeRangeOf(
  spec: GitChangeSpec,
  head: Head,
  revisions: Revisions,
  signal?: AbortSignal,
): Promise<ChangeRange> {
  const against = head.commit ? 'against HEAD' : 'before the first commit';
  switch (spec.kind) {
    case 'uncommitted':
      return { description: `uncommitted changes ${against}`, from: head.commit, to: 'work-tree' };
    case 'staged':
      return { description: `staged changes ${against}`, from: head.commit, to: 'staged' };
    case 'branch':
      return { ...(await sinceMergeBase(spec.base, 'HEAD', 'the work tree', revisions, signal)), to: 'work-tree' };
    case 'revisions':
      return ofRange(spec.range, revisions, signal);
  }
}

function ofRange(range: string, revisions: Revisions, signal?: AbortSignal): Promise<ChangeRange> {
  const [, left, dots, right] = /^(.*?)(\.{2,3})(.*)$/.exec(range) ?? [];
  if (!dots) return ofCommit(range.replace(/\^!$/, ''), revisions, signal);
  const [a, b] = [left || 'HEAD', right || 'HEAD'];
  return dots === '..' ? betweenCommits(a, b, revisions, signal) : sinceMergeBase(a, b, b, revisions, signal);
}

/** A merge is compared with its first parent. */
async function ofCommit(name: string, revisions: Revisions, signal?: AbortSignal): Promise<ChangeRange> {
  const commit = await revisions.resolve(name, signal);
  const parent = await revisions.recordedParent(commit, signal);
  if (parent && !(await revisions.find(parent, signal))) {
    const message = `This shallow clone lacks the parent of commit ${shortId(commit)}.`;
    throw new GermaneError('unknown-revision', message, 'Fetch it with `git fetch --deepen=1`.');
  }
  return { description: `commit ${shortId(commit)}`, from: parent, to: { commit }, commits: ['-1', commit] };
}

async function betweenCommits(a: string, b: string, revisions: Revisions, signal?: AbortSignal): Promise<ChangeRange> {
  const [from, commit] = [await revisions.resolve(a, signal), await revisions.resolve(b, signal)];
  const diverged = (await revisions.mergeBase(from, commit, signal)) !== from;
  return {
    description: `changes from ${a} (${shortId(from)}) to ${b} (${shortId(commit)})`,
    from,
    to: { commit },
    commits: ['--no-merges', `${from}..${commit}`],
    warning: diverged
      ? `${a} has commits that ${b} lacks, and they show as undone; ${a}...${b} leaves them out.`
      : undefined,
  };
}

async function sinceMergeBase(
  base: string,
  tip: string,
  subject: string,
  revisions: Revisions,
  signal?: AbortSignal,
): Promise<ChangeRange> {
  const [other, commit] = [await revisions.resolve(base, signal), await revisions.resolve(tip, signal)];
  const from = await revisions.mergeBase(other, commit, signal);
  if (!from) {
    const remedy = (await revisions.isShallow(signal))
      ? 'Fetch more of this shallow clone with `git fetch --unshallow`.'
      : `Compare them directly, as ${base}..${tip}.`;
    throw new GermaneError('unknown-revision', `${base} and ${tip} have no commit in common.`, remedy);
  }
  const description = `changes in ${subject} from the merge base with ${base} (${shortId(from)})`;
  return { description, from, to: { commit }, commits: ['--no-merges', `${from}..${commit}`] };
}
