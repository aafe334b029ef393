import { Git, parseRaw, RAW, type RawChange, type RunOptions } from '@germane/git/internal';
import { injectable } from 'inversify';
import { WatchedScanner } from '../watch/watched-scanner.js';

/** Git matches every entry of its index against each path, so more than these save nothing. */
const MAX_PATHS = 50;

/** Asks git what differs between a commit and the work tree. */
@injectable()
export class IndexDiff {
  /** What the last look at every file found. */
  private whole?: { readonly base: string; readonly touched: ReadonlySet<string>; readonly paths: readonly string[] };

  constructor(
    private readonly git: Git,
    private readonly watchedScanner: WatchedScanner,
  ) {}

  /** Where folders are watched, git need only look at what differed before or was touched since, as `scanned` tells. */
  async against(base: string, scanned: Promise<unknown>, options: RunOptions): Promise<RawChange[]> {
    if (this.watchedScanner.isWatching) await scanned;
    const { touched } = this.watchedScanner;
    const { whole } = this;
    const isKnown = touched && whole?.touched === touched && whole.base === base;
    const suspects = isKnown ? [...new Set([...whole.paths, ...touched])] : [];
    // A name that is not UTF-8 cannot be given back to git.
    const isNarrow = suspects.length > 0 && suspects.length <= MAX_PATHS && !suspects.join().includes('\uFFFD');
    const args = ['diff-index', ...RAW, base, '--', ...(isNarrow ? suspects : [])];
    const changes = parseRaw(await this.git.fields(args, { ...options, env: { GIT_LITERAL_PATHSPECS: '1' } }));
    if (touched && !isNarrow)
      this.whole = { base, touched, paths: changes.flatMap(({ oldPath, path }) => [oldPath, path]) };
    return changes;
  }
}
