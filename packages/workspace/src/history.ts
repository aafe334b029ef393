import { Folders, type LineRange, splitLines } from '@germane/core';
import { injectable } from 'inversify';
import { PathGate } from './gate/path-gate.js';
import { Git } from './git/git.js';
import { LOG } from './git/log.js';
import { Revisions } from './git/revisions.js';
import { maskText } from './secrets/mask.js';

export interface Commit {
  readonly id: string;
  /** The author's date, as YYYY-MM-DD. */
  readonly date: string;
  readonly subject: string;
  /** The changed files that the gate lets through by name. Empty for the commit at which a shallow clone is cut. */
  readonly paths: readonly string[];
}

/** How many commits `touching` looks back. Following lines costs a diff for each one that touches the file. */
const MAX_WALK = 1000;
const MAX_SUBJECT = 200;

/** Past commits, newest first and without merges. */
@injectable()
export class History {
  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly revisions: Revisions,
  ) {}

  async recent(commit: string, limit: number, signal?: AbortSignal): Promise<Commit[]> {
    return this.describe([...newest(limit), await this.revisions.resolve(commit, signal)], signal);
  }

  /** The last commits that touched a file or some of its lines, numbered as in `commit`. Renames are followed. */
  async touching(
    commit: string,
    path: string,
    range: LineRange | undefined,
    limit: number,
    signal?: AbortSignal,
  ): Promise<Commit[]> {
    if (new PathGate(this.folders.root).refusal(path)) return [];
    const tip = await this.revisions.resolve(commit, signal);
    const [walk, subject] = await Promise.all([
      this.boundedWalk(tip, signal),
      range ? this.lineFilter(tip, path, range, signal) : ['--follow', '--', path],
    ]);
    if (!subject) return [];
    const args = [...LOG, '--format=%H', '--no-patch', '--date-order', ...newest(limit), ...walk, ...subject];
    const ids = (await this.git.run(args, { env: { GIT_LITERAL_PATHSPECS: '1' }, signal })).match(
      /^[0-9a-f]{40,64}$/gm,
    );
    return ids ? this.describe(['--no-walk=unsorted', ...ids], signal) : [];
  }

  private async boundedWalk(tip: string, signal?: AbortSignal): Promise<string[]> {
    const edge = (await this.git.run(['rev-list', `--skip=${MAX_WALK}`, '-1', tip, '--'], { signal })).trim();
    return edge ? [tip, `^${edge}`] : [tip];
  }

  /** Git rejects lines that the file lacks in that commit, as it may when it has grown since. */
  private async lineFilter(
    tip: string,
    path: string,
    range: LineRange,
    signal?: AbortSignal,
  ): Promise<string[] | undefined> {
    const text = await this.git.run(['cat-file', 'blob', `${tip}:${path}`], { accept: [128], signal });
    const [first, last] = [Math.max(1, range.startLine), Math.min(range.endLine, splitLines(text).length)];
    return first <= last ? [`-L${first},${last}:${path}`] : undefined;
  }

  private async describe(selection: readonly string[], signal?: AbortSignal): Promise<Commit[]> {
    const format = ['-z', '--name-only', '--no-renames', '--date=short', '--format=%x00%H %ad %D%n%s'];
    // With no ref to show, the decoration is only ever "grafted".
    const args = [...LOG, ...format, '--decorate-refs=refs/none', ...selection, '--'];
    const records = (await this.git.run(args, { signal })).split(/(?:^|\0)\0(?=[0-9a-f]{40,64} )/).slice(1);
    const gate = new PathGate(this.folders.root);
    return Promise.all(records.map((record) => gateCommit(record, gate)));
  }
}

function newest(limit: number): string[] {
  return ['--no-merges', `--max-count=${Math.min(Math.max(0, Math.floor(limit)), 2 ** 30)}`];
}

async function gateCommit(record: string, gate: PathGate): Promise<Commit> {
  const [head = '', ...names] = record.replace('\0\n', '\0').split('\0');
  const [facts = '', subject = ''] = head.split('\n');
  const [id = '', date = ''] = facts.split(' ');
  const paths = facts.includes('grafted') ? [] : names.filter((path) => path !== '' && !gate.refusal(path));
  const { text } = await maskText(subject);
  return {
    id,
    date,
    subject: text.length > MAX_SUBJECT ? `${[...text].slice(0, MAX_SUBJECT).join('')}…` : text,
    paths,
  };
}
