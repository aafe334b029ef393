import { gitModule } from '@germane/git/internal';
import { ContainerModule } from 'inversify';
import { CleanFilters } from './diff/clean-filters.js';
import { GitChanges } from './diff/git-changes.js';
import { IndexDiff } from './diff/index-diff.js';
import { CommitLog } from './history/commit-log.js';
import { History } from './history/history.js';
import { Listing } from './snapshots/listing.js';
import { Scanner } from './snapshots/scanner.js';
import { StatCache } from './snapshots/stat-cache.js';
import { StoredTrees } from './snapshots/stored-trees.js';
import { WorkTree } from './snapshots/work-tree.js';
import { UnsavedText } from './unsaved-text.js';
import { WatchedScanner } from './watch/watched-scanner.js';
import { Workspace } from './workspace.js';

/** Needs `Folders` and `Logger`. */
export const workspaceModule: ContainerModule = new ContainerModule((options) => {
  const { bind } = options;
  void gitModule.load(options);
  for (const service of [Listing, StatCache, Scanner, WorkTree, StoredTrees])
    bind<unknown>(service).toSelf().inSingletonScope();
  for (const service of [IndexDiff, CleanFilters, GitChanges, History])
    bind<unknown>(service).toSelf().inSingletonScope();
  for (const service of [WatchedScanner, CommitLog, Workspace])
    bind<{ dispose(): Promise<void> | void }>(service)
      .toSelf()
      .inSingletonScope()
      .onDeactivation((each) => each.dispose());
  bind(UnsavedText).toConstantValue({ byPath: () => new Map() });
});
