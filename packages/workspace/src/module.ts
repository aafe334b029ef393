import { ContainerModule } from 'inversify';
import { CleanFilters } from './diff/clean-filters.js';
import { GitChanges } from './diff/git-changes.js';
import { IndexDiff } from './diff/index-diff.js';
import { Blobs } from './git/blobs.js';
import { Git } from './git/git.js';
import { Launcher } from './git/launcher.js';
import { Revisions } from './git/revisions.js';
import { CommitLog } from './history/commit-log.js';
import { History } from './history/history.js';
import { Follower } from './snapshots/follower.js';
import { Listing } from './snapshots/listing.js';
import { Scanner } from './snapshots/scanner.js';
import { StatCache } from './snapshots/stat-cache.js';
import { StoredTrees } from './snapshots/stored-trees.js';
import { WorkTree } from './snapshots/work-tree.js';
import { UnsavedText } from './unsaved-text.js';
import { Workspace } from './workspace.js';

/** Needs `Folders` and `Logger`. */
export const workspaceModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(Launcher)
    .toSelf()
    .inSingletonScope()
    .onDeactivation((launcher) => launcher.dispose());
  bind(Git).toSelf().inSingletonScope();
  bind(Blobs).toSelf().inSingletonScope();
  bind(Revisions).toSelf().inSingletonScope();
  bind(Listing).toSelf().inSingletonScope();
  bind(StatCache).toSelf().inSingletonScope();
  bind(Scanner).toSelf().inSingletonScope();
  bind(Follower)
    .toSelf()
    .inSingletonScope()
    .onDeactivation((follower) => follower.stop());
  bind(WorkTree).toSelf().inSingletonScope();
  bind(StoredTrees).toSelf().inSingletonScope();
  bind(IndexDiff).toSelf().inSingletonScope();
  bind(CleanFilters).toSelf().inSingletonScope();
  bind(GitChanges).toSelf().inSingletonScope();
  bind(UnsavedText).toConstantValue({ byPath: () => new Map() });
  bind(Workspace)
    .toSelf()
    .inSingletonScope()
    .onDeactivation((workspace) => workspace.dispose());
  bind(CommitLog)
    .toSelf()
    .inSingletonScope()
    .onDeactivation((log) => log.dispose());
  bind(History).toSelf().inSingletonScope();
});
