import { existsSync, statSync } from 'node:fs';
import type { IndexedFile, IndexView } from '@germane/code-index';
import { didYouMean, GermaneError, isSkipped, type SkippedFile, type Snapshot, type SourceFile } from '@germane/core';
import { platform, UnsavedText, Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { Places } from '../host/places.js';
import { refusal } from './user-input.js';

/** Turns the paths that a user writes into files, or into errors that say why not. */
@injectable()
export class NamedFiles {
  constructor(
    private readonly places: Places,
    private readonly workspace: Workspace,
    private readonly unsaved: UnsavedText,
  ) {}

  exists(written: string): boolean {
    return existsSync(this.places.absolute(written));
  }

  isFolder(written: string): boolean {
    return this.exists(written) && statSync(this.places.absolute(written)).isDirectory();
  }

  /** The path from the workspace's root. The root itself is the empty string. */
  inWorkspace(written: string): string {
    const path = this.workspace.relativePath(this.places.absolute(written));
    if (platform.isInside(path)) return path === '.' ? '' : path;
    throw new GermaneError(
      'file-withheld',
      `${written} is outside the workspace, ${this.places.root}.`,
      'Choose its workspace with -C.',
    );
  }

  /** A path filter as it reads from the root. A glob with no `/` matches a name in any folder, so it stays as it is. */
  patternFromRoot(pattern: string): string {
    return pattern.includes('/') || this.exists(pattern) ? this.inWorkspace(pattern) : pattern;
  }

  /** Checks the file before anything is indexed, so that a typo is reported at once. Returns its path from the root. */
  async admitted(written: string, snapshot: Snapshot): Promise<string> {
    this.refuseFolder(written);
    const path = this.inWorkspace(written);
    const file = await snapshot.read(path);
    if (!isSkipped(file)) return path;
    const paths = [...snapshot.files.keys()];
    const elsewhere = paths.find((other) => other.endsWith(`/${path}`));
    const suggestion =
      file.skipped === 'missing' && (elsewhere ? `Did you mean ${elsewhere}?` : didYouMean(path, paths));
    throw suggestion ? new GermaneError('file-not-found', `${path} ${file.reason}.`, suggestion) : refusal(file);
  }

  indexed(path: string, view: IndexView): IndexedFile {
    const file = view.file(path);
    if (file) return file;
    throw new GermaneError('file-unreadable', `${path} changed while it was being read.`, 'Try again.');
  }

  async attached(written: string): Promise<SourceFile> {
    this.refuseFolder(written);
    if (this.exists(written) ? !statSync(this.places.absolute(written)).isFile() : written === '-') {
      const remedy = 'Save it to a file first, or give it as the log.';
      throw new GermaneError('file-unreadable', `${written} is a stream, and only files can be attached.`, remedy);
    }
    const file = await this.current(this.places.absolute(written));
    if (isSkipped(file)) throw refusal(file);
    return file;
  }

  /** Reads a file, with the editor's unsaved changes if it has any. */
  async current(absolute: string): Promise<SourceFile | SkippedFile> {
    const path = this.workspace.relativePath(absolute);
    const edited = this.unsaved.byPath().has(path) ? await (await this.workspace.workTree()).read(path) : undefined;
    return edited && !isSkipped(edited) ? edited : this.workspace.readNamed(absolute);
  }

  private refuseFolder(written: string): void {
    if (this.isFolder(written))
      throw new GermaneError('file-not-found', `${written} is a folder.`, 'Name a file in it.');
  }
}
