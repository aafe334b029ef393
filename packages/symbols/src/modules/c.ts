import { folderOf, type Import } from '@germane/core';
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join, nearest } from './paths.js';

/** The include path is in the build system, so the nearest header that fits is taken. */
export class CIncludes implements ModuleSystem {
  constructor(private readonly layout: Layout) {}

  resolve(from: string, { module }: Import): (string | undefined)[] {
    if (module.startsWith('<')) return [nearest(this.publicHeaders(join(module.slice(1, -1))), from)];
    const tail = join(module).replace(/^(\.\.\/)+/, '');
    return [this.layout.first([join(folderOf(from), module)]) ?? nearest(this.layout.endingWith(tail), from)];
  }

  /** `<string.h>` is not some util/string.h: angle brackets reach only the usual tops of an include path. */
  private publicHeaders(name: string): string[] {
    return this.layout.endingWith(name).filter((path) => {
      const top = path.slice(0, -name.length);
      return /(^|\/)(include|inc)\/$/.test(top) || (name.includes('/') && /^$|(^|\/)(src|lib)\/$/.test(top));
    });
  }
}
