import { createHash } from 'node:crypto';
import { createReadStream, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Blobs, Git, type RawChange, type RunOptions } from '@germane/git/internal';
import { injectable } from 'inversify';
import { sizeLimit } from '../gate/content.js';
import { readRegularFile } from '../gate/disk.js';
import { cellSources, isNotebook } from '../gate/notebook.js';
import { isRefusal } from '../gate/refusal.js';
import { firstFew } from '../limits.js';
import { pathIn } from '../root.js';
import type { JudgedChange } from './changed-paths.js';

type Options = RunOptions & { readonly folder: string };

/** `comparable` means that the file has changed, and that its stored version is in the same form as that on disk. */
type Verdict = 'unchanged' | 'changed' | 'comparable' | 'unknown';

const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:([\da-f]{64})\nsize (\d+)\n$/;

/**
 * Judges work-tree files that git stores through a clean filter, such as Git LFS or git-crypt. Germane never runs the
 * filter, so such a file differs from its blob even when it is unchanged, and a diff of the two would mean nothing.
 */
@injectable()
export class CleanFilters {
  constructor(
    private readonly git: Git,
    private readonly blobs: Blobs,
  ) {}

  /** Withholds each filtered file that has changed and drops the others, with a warning for any that may have. */
  async sortOut(
    changes: readonly RawChange[],
    submodule: string,
    options: Options,
  ): Promise<{ kept: JudgedChange[]; warnings: string[] }> {
    const filters = await this.filtersOf(changes, options);
    const [kept, unknown]: [JudgedChange[], string[]] = [[], []];
    for (const change of changes) {
      const filter = filters.get(change.path);
      const verdict = filter ? await this.judge(change, submodule, options) : 'comparable';
      if (verdict === 'comparable') kept.push(change);
      if (verdict === 'changed')
        kept.push({ ...change, withheld: `is stored through git's ${filter} filter, which Germane does not run` });
      if (verdict === 'unknown') unknown.push(pathIn(submodule, change.path));
    }
    return { kept, warnings: unknown.length > 0 ? [unknownWarning(unknown)] : [] };
  }

  /** The name of each file's clean filter. `options.config` has the key of every filter setting. */
  private async filtersOf(changes: readonly RawChange[], options: Options): Promise<Map<string, string>> {
    const defined = new Set(
      options.config?.flatMap(([key]) => /^filter\.(.+)\.(?:clean|process)$/.exec(key)?.[1] ?? []),
    );
    const paths = changes.filter(({ status, mode }) => /[MR]/.test(status) && mode.startsWith('100'));
    const filters = new Map<string, string>();
    if (defined.size === 0 || paths.length === 0) return filters;
    const input = paths.map(({ path }) => `${path}\0`).join('');
    const fields = await this.git.fields(['check-attr', '-z', '--stdin', 'filter'], { ...options, input });
    for (let i = 0; i < fields.length; i += 3) {
      const [path = '', , filter = ''] = fields.slice(i, i + 3);
      if (defined.has(filter)) filters.set(path, filter);
    }
    return filters;
  }

  private async judge(change: RawChange, submodule: string, options: Options): Promise<Verdict> {
    const { path, status, mode, oldMode, hash, oldHash } = change;
    const file = join(options.folder, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return 'comparable';
    const blob = await this.blobs.read(oldHash, sizeLimit(path), submodule);
    const stored = typeof blob === 'object' ? `${blob}` : '';
    // Filters for notebooks strip their outputs, which the gate does too.
    const storedCells = isNotebook(path) ? cellSources(stored) : undefined;
    const isCertain = status === 'R' || mode !== oldMode || !/^0+$/.test(hash);
    if (storedCells !== undefined) return !isCertain && storedCells === cellsIn(file) ? 'unchanged' : 'comparable';
    if (isCertain) return 'changed';
    const [, sha256, size] = LFS_POINTER.exec(stored) ?? [];
    if (sha256) return Number(size) === stats.size && sha256 === (await sha256Of(file)) ? 'unchanged' : 'changed';
    const staged = await this.stagedAs(path, options);
    // `git status` too takes another size for a change, without running the filter. A size of 0 was never recorded.
    const isResized = staged.size !== 0 && staged.size !== stats.size % 2 ** 32;
    return isResized || staged.hash !== oldHash ? 'changed' : 'unknown';
  }

  /** The blob in git's index, and the size that the file had on disk when git last looked. */
  private async stagedAs(path: string, options: Options): Promise<{ hash?: string; size: number }> {
    const entry = await this.git.run(['ls-files', '--stage', '--debug', '--', `:(literal)${path}`], options);
    return { hash: entry.split(' ')[1], size: Number(/^ {2}size: (\d+)/m.exec(entry)?.[1] ?? 0) };
  }
}

function unknownWarning(paths: readonly string[]): string {
  return `Left out of the review: ${firstFew(paths)}. Only git's clean filter, which Germane does not run, could tell whether such a file was changed or just touched. Stage it if you changed it.`;
}

function cellsIn(file: string): string | undefined {
  const bytes = readRegularFile(file);
  return isRefusal(bytes) ? undefined : cellSources(`${bytes}`);
}

/** Nothing for a file that cannot be read, which then counts as changed. */
function sha256Of(file: string): Promise<string | undefined> {
  const hash = createHash('sha256');
  return pipeline(createReadStream(file), hash).then(
    () => hash.digest('hex'),
    () => undefined,
  );
}
