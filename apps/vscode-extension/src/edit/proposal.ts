import { documentAt } from '../places/documents.js';
import type { Fingerprint } from '../places/fingerprint.js';
import type { Run } from '../requests/run.js';
import { followHunks, hunkBasisOf, type PendingFile } from './hunks.js';
import { ProposedDiff } from './proposed-diff.js';
import { applyInEditor, type Choice, textOf } from './workspace-edit.js';

/** It has the proposed lines, and of the files only their fingerprints. */
export interface SavedProposal {
  readonly note?: string;
  readonly files: readonly (Omit<PendingFile, 'before'> & { readonly basis: Fingerprint })[];
}

/** A model's edits, which the user accepts or rejects at once, by file or by hunk. */
export class Proposal {
  readonly diff: ProposedDiff;
  /** The files with something left to decide. */
  files: readonly PendingFile[];
  /** The paths that accepted edits went to. */
  readonly accepted: string[] = [];
  /** Each as `path:line`. */
  readonly rejected: string[] = [];
  /** The text that stays in the diff for each file that has been decided. */
  private readonly decided = new Map<string, PendingFile>();

  constructor(
    readonly run: Run,
    files: readonly PendingFile[],
    /** What the model said beside its edits. */
    readonly note?: string,
  ) {
    this.files = files;
    this.diff = new ProposedDiff(files.map(({ path }) => path));
  }

  /** Hunks that no longer fit their files are left out, and `lost` has those files' paths. */
  static async resume(run: Run, { files, note }: SavedProposal): Promise<{ proposal: Proposal; lost: string[] }> {
    const [kept, lost]: [PendingFile[], string[]] = [[], []];
    for (const { basis, ...file } of files) {
      const document = await documentAt(await run.engine.uriOf(file.oldPath ?? file.path));
      const before = document ? textOf(document) : '';
      const hunks = followHunks(file.hunks, basis, before).flatMap((hunk) => hunk ?? []);
      const isWhole = hunks.length === file.hunks.length && (file.change === 'added') === !document;
      if (isWhole || (file.change === 'modified' && hunks.length > 0))
        kept.push({ ...file, before, hunks: hunks.sort((a, b) => a.line - b.line) });
      if (!isWhole) lost.push(file.path);
    }
    return { proposal: new Proposal(run, kept, note), lost };
  }

  get everything(): Choice[] {
    return this.files.map((file) => ({ file, hunks: file.hunks }));
  }

  fileAt(path: string): PendingFile | undefined {
    return this.files.find((file) => file.path === path) ?? this.decided.get(path);
  }

  async accept(choices: readonly Choice[]): Promise<void> {
    const rest = await applyInEditor(choices, await this.run.engine.paths());
    this.accepted.push(...choices.flatMap(({ file }) => (file.change === 'deleted' ? [] : file.path)));
    this.replace(rest);
  }

  reject(choices: readonly Choice[]): void {
    this.rejected.push(...choices.flatMap(({ file, hunks }) => hunks.map(({ line }) => `${file.path}:${line}`)));
    this.replace(
      choices.map(({ file, hunks }) => ({ ...file, hunks: file.hunks.filter((one) => !hunks.includes(one)) })),
    );
  }

  saved(): SavedProposal {
    return {
      note: this.note,
      files: this.files.map(({ before, ...file }) => ({ ...file, basis: hunkBasisOf(before) })),
    };
  }

  private replace(changed: readonly PendingFile[]): void {
    for (const file of changed) if (file.hunks.length === 0) this.decided.set(file.path, file);
    this.files = this.files
      .filter(({ path }) => !this.decided.has(path))
      .map((file) => changed.find(({ path }) => path === file.path) ?? file);
  }
}
