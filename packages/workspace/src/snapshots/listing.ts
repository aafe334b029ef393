import { isAbsolute, join } from 'node:path';
import { folderOf, Logger, messageOf } from '@germane/core';
import { Git, hasRepository, SUBMODULE_MODE } from '@germane/git/internal';
import { injectable } from 'inversify';
import type { Disk } from '../gate/disk.js';
import { IgnoreRules, ignoredBy } from '../gate/ignore-rules.js';
import { type Refusal, SUBMODULE } from '../gate/refusal.js';
import { foldersAbove, pathIn } from '../root.js';
import { guardAgainstPipes, refusePipes } from './named-pipes.js';
import { walk } from './walk.js';

/** Paths, with a refusal for those that are known not to be files of the workspace. */
export type Listed = Map<string, Refusal | undefined>;

/** Receives a part of the list. For untracked files, `untrackedIn` is the folder of their repository. */
export type OnListed = (part: Listed, untrackedIn?: string) => Promise<void>;

export interface ListingNotes {
  /** One for each repository that git could not list. */
  readonly warnings: readonly string[];
  /** The tracked paths that git does not expect on disk, which is how it marks those outside a sparse checkout. */
  readonly skipWorktree: readonly string[];
}

/** Lists the files that git tracks, and the untracked ones that it does not ignore. */
@injectable()
export class Listing {
  constructor(
    private readonly git: Git,
    private readonly logger: Logger,
  ) {}

  /** The list comes in parts, so that the caller can work on the tracked files while git looks for others. */
  async list(disk: Disk, onListed: OnListed, signal?: AbortSignal): Promise<ListingNotes> {
    if (hasRepository(disk.root)) return this.listRepository(disk, '', onListed, signal);
    const repositories: string[] = [];
    await onListed(walk(disk, '', repositories));
    const rules = new IgnoreRules(disk, '.gitignore');
    const notes: ListingNotes[] = [];
    for (const folder of repositories) {
      // Git does not read the ignore files above a repository, but they are this workspace's rules too.
      const onAllowed: OnListed = (part, untrackedIn) =>
        onListed(new Map([...part].filter(([path]) => !rules.refusal(path, folderOf(folder)))), untrackedIn);
      notes.push(await this.listRepository(disk, folder, onAllowed, signal));
    }
    return merged(notes);
  }

  private async listRepository(
    disk: Disk,
    folder: string,
    onListed: OnListed,
    signal?: AbortSignal,
  ): Promise<ListingNotes> {
    const parts = [
      this.untracked(disk, folder, signal).then((part) => onListed(part, folder)),
      this.listTracked(disk, folder, onListed, signal),
    ] as const;
    try {
      const [, notes] = await Promise.all(parts);
      return notes;
    } catch (error) {
      await Promise.allSettled(parts);
      signal?.throwIfAborted();
      await onListed(walk(disk, folder));
      const warning = `Git could not list the files of ${folder || 'the workspace'}, so its folders were walked, and some files may be wrongly in or out. ${messageOf(error)}`;
      return { warnings: [warning], skipWorktree: [] };
    }
  }

  private async untracked(disk: Disk, folder: string, signal?: AbortSignal): Promise<Listed> {
    const args = ['ls-files', '-z', '--others', '--exclude-standard', '--exclude=node_modules/'];
    const names = await guardAgainstPipes(disk, folder, signal, (until) =>
      this.git.fields(args, { folder: join(disk.root, folder), signal: until }),
    );
    return new Map(
      names.map((name) => [pathIn(folder, name.replace(/\/$/, '')), name.endsWith('/') ? NESTED : undefined]),
    );
  }

  /** Why git leaves a path out, whether or not it exists. */
  async refusal(disk: Disk, path: string): Promise<Refusal | undefined> {
    const rules = new IgnoreRules(disk, '.gitignore');
    const [outermost, ...nested] = foldersAbove(path)
      .reverse()
      .filter((folder) => hasRepository(join(disk.root, folder)));
    if (outermost === undefined) return rules.refusal(path);
    const ignoredAbove = outermost === '' ? undefined : rules.refusal(path, folderOf(outermost));
    if (ignoredAbove) return ignoredAbove;
    let folder = outermost;
    for (const inner of nested) {
      if (!(await this.isSubmodule(disk, folder, inner)))
        return { ...NESTED, reason: `lies in ${inner}, another repository` };
      folder = inner;
    }
    return await this.ignoredByGit(disk, folder, path).catch((error: unknown) => {
      this.logger.debug(`Reading ignore rules without git: ${messageOf(error)}`);
      return rules.refusal(path);
    });
  }

  private async listTracked(
    disk: Disk,
    folder: string,
    onListed: OnListed,
    signal?: AbortSignal,
  ): Promise<ListingNotes> {
    const args = ['ls-files', '-z', '-t', '--stage'];
    const rows = await this.git.fields(args, { folder: join(disk.root, folder), signal });
    const files: Listed = new Map();
    const skipWorktree: string[] = [];
    const submodules = new Set<string>();
    for (const row of rows) {
      const path = pathIn(folder, row.slice(row.indexOf('\t') + 1));
      if (row.startsWith('S')) skipWorktree.push(path);
      if (!row.startsWith(SUBMODULE_MODE, 'H '.length)) files.set(path, undefined);
      else if (disk.isFolder(path) && hasRepository(join(disk.root, path))) submodules.add(path);
      else files.set(path, { ...SUBMODULE, reason: 'is a submodule that is not checked out' });
    }
    await onListed(files);
    const notes: ListingNotes[] = [{ warnings: [], skipWorktree }];
    for (const submodule of submodules) notes.push(await this.listRepository(disk, submodule, onListed, signal));
    return merged(notes);
  }

  private async isSubmodule(disk: Disk, folder: string, inner: string): Promise<boolean> {
    const args = ['ls-files', '-z', '--stage', '--', `:(literal)${within(folder, inner)}`];
    const rows = await this.git.fields(args, { folder: join(disk.root, folder) }).catch(() => undefined);
    return rows?.[0]?.startsWith(SUBMODULE_MODE) ?? rows === undefined;
  }

  private async ignoredByGit(disk: Disk, folder: string, path: string): Promise<Refusal | undefined> {
    refusePipes(disk, foldersAbove(path));
    const options = { folder: join(disk.root, folder), input: `./${within(folder, path)}\0`, accept: [1] };
    const [file, line, rule] = await this.git.fields(['check-ignore', '-z', '--verbose', '--stdin'], options);
    if (!file || !rule || rule.startsWith('!')) return undefined;
    return {
      skipped: 'ignored',
      reason: ignoredBy(isAbsolute(file) ? file : pathIn(folder, file), Number(line), rule),
    };
  }
}

const NESTED: Refusal = { skipped: 'ignored', reason: 'is another repository or work tree' };

function merged(notes: readonly ListingNotes[]): ListingNotes {
  return {
    warnings: notes.flatMap(({ warnings }) => warnings),
    skipWorktree: notes.flatMap(({ skipWorktree }) => skipWorktree),
  };
}

function within(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}
