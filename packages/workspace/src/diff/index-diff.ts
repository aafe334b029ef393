import { Git, parseRaw, RAW, type RawChange, type RunOptions } from '@germane/git/internal';
import { injectable } from 'inversify';
import { WatchedScanner } from '../watch/watched-scanner.js';

/** Git matches every entry of its index against each path, so naming more paths than this saves no time. */
const MAX_PATHS = 50;

/** Asks git what differs between a commit and the work tree. */
@injectable()
export class IndexDiff {
  /** The paths that differed when git last compared every file. */
  private lastFullDiff?: {
    readonly base: string;
    readonly touched: ReadonlySet<string>;
    readonly paths: readonly string[];
  };

  constructor(
    private readonly git: Git,
    private readonly watchedScanner: WatchedScanner,
  ) {}

  /** Where folders are watched, it waits for `scanned`, and compares only what differed before or was touched since. */
  async against(base: string, scanned: Promise<unknown>, options: RunOptions): Promise<RawChange[]> {
    if (this.watchedScanner.isWatching) await scanned;
    const { touched } = this.watchedScanner;
    const { lastFullDiff } = this;
    const isKnown = touched && lastFullDiff?.touched === touched && lastFullDiff.base === base;
    const candidates = isKnown ? [...new Set([...lastFullDiff.paths, ...touched])] : [];
    // A name that is not UTF-8 cannot be given back to git.
    const isNarrow = candidates.length > 0 && candidates.length <= MAX_PATHS && !candidates.join().includes('\uFFFD');
    const args = ['diff-index', ...RAW, base, '--', ...(isNarrow ? candidates : [])];
    const changes = parseRaw(await this.git.fields(args, { ...options, env: { GIT_LITERAL_PATHSPECS: '1' } }));
    if (touched && !isNarrow)
      this.lastFullDiff = { base, touched, paths: changes.flatMap(({ oldPath, path }) => [oldPath, path]) };
    return changes;
  }
}
