// Every command that could use the service runs this, so it is kept free of the engine and of the protocol.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { userFoldersOf, workspaceFolderIn } from '@germane/engine/internal/user-folders';
import { type Address, ServiceFiles } from '@germane/service/internal/resident/service-files';

export function serviceFilesOf(root: string): ServiceFiles {
  return new ServiceFiles(workspaceFolderIn(userFoldersOf(process.env).cache, root));
}

/** The address of a service whose root is likely to be this folder's. The service checks that by the engine's own rule. */
export function addressFor(directory: string): Address | undefined {
  if (process.env.GERMANE_SERVICE?.trim() === 'off' || !existsSync(directory)) return undefined;
  const real = realpathSync.native(directory);
  const roots = new Set([repositoryAround(real) ?? real, real]);
  return [...roots].flatMap((root) => serviceFilesOf(root).readAddress() ?? [])[0];
}

function repositoryAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}
