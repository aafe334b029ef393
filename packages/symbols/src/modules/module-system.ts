import type { Import } from '@germane/core';

/** How one ecosystem finds its modules. */
export interface ModuleSystem {
  /** May hold repeats, and `undefined` for a look-up that found nothing. */
  resolve(from: string, imported: Import): readonly (string | undefined)[];
  /** What an import in another repository means here. By default, what it would mean in a file at the root. */
  offered?(imported: Import): readonly (string | undefined)[];
  neighbours?(path: string, packageName: string | undefined): readonly string[];
}
