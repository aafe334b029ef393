import { Folders, GermaneError } from '@germane/core';
import {
  type ApplyOptions as Applying,
  applyReply,
  type Outcome,
  type Proposal,
  proposeReply,
  undoLast,
} from '@germane/edits';
import { UnsavedText, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { NamedFiles } from '../input/named-files.js';

/** `defaultPath` is relative to the engine's directory. Paths in the reply are relative to the root, as in the prompt. */
export type ApplyOptions = Omit<Applying, 'unsaved' | 'notCheckedOut' | 'listFiles'>;
export type ProposeOptions = Omit<ApplyOptions, 'dryRun'> & {
  /** A reply with no edits is then not refused: it gives a proposal of no files. */
  readonly mayBeEmpty?: boolean;
};

/** Turns a model's reply into changes to this workspace. */
@injectable()
export class Editing {
  constructor(
    private readonly folders: Folders,
    private readonly files: NamedFiles,
    private readonly unsaved: UnsavedText,
    private readonly workspace: Workspace,
  ) {}

  async apply(options: ApplyOptions): Promise<Outcome> {
    return applyReply(this.folders, await this.inWorkspace(options));
  }

  async propose(options: ProposeOptions): Promise<Proposal> {
    return proposeReply(this.folders.root, await this.inWorkspace(options));
  }

  undo(): Promise<Outcome> {
    return undoLast(this.folders);
  }

  private async inWorkspace({ defaultPath, ...options }: ApplyOptions): Promise<Applying> {
    return {
      ...options,
      defaultPath: defaultPath && this.files.inWorkspace(defaultPath),
      unsaved: this.unsaved.byPath(),
      notCheckedOut: await this.workspace.outsideSparseCheckout(options.signal),
      listFiles: () => this.listFiles(options.signal),
    };
  }

  /** A reply that gives its paths in full can be applied even in a workspace that cannot be listed. */
  private async listFiles(signal?: AbortSignal): Promise<string[]> {
    try {
      return [...(await this.workspace.workTree({ signal })).files.keys()];
    } catch (error) {
      if (error instanceof GermaneError) return [];
      throw error;
    }
  }
}
