import { ContainerModule } from 'inversify';
import { Blobs } from './blobs.js';
import { Git } from './git.js';
import { Revisions } from './revisions.js';
import { Launcher } from './system/launcher.js';

/** Needs `Folders` and `Logger`. */
export const gitModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(Launcher)
    .toSelf()
    .inSingletonScope()
    .onDeactivation((launcher) => launcher.dispose());
  for (const service of [Git, Blobs, Revisions]) bind<unknown>(service).toSelf().inSingletonScope();
});
