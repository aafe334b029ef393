import { folderOf } from '@germane/core';
// Ecosystems in which one rule turns a module's name into its path.
import type { Layout } from './layout.js';
import type { ModuleSystem } from './module-system.js';
import { join, nearest, upwards } from './paths.js';

export function rubyModules(layout: Layout): ModuleSystem {
  return byRule((from, module) => {
    const file = module.endsWith('.rb') ? module : `${module}.rb`;
    if (module.startsWith('.')) return layout.first([join(folderOf(from), file)]);
    const onLoadPath = ['lib', 'test', 'spec'].flatMap((folder) => layout.endingWith(join(folder, file)));
    return nearest(onLoadPath, from) ?? layout.first([join(file)]);
  });
}

export function luaModules(layout: Layout): ModuleSystem {
  return byRule((from, module) => {
    const path = module.replaceAll('.', '/');
    const roots = upwards(folderOf(from)).flatMap((folder) => [folder, join(folder, 'lua'), join(folder, 'src')]);
    return layout.first(roots.flatMap((root) => [join(root, `${path}.lua`), join(root, path, 'init.lua')]));
  });
}

export function zigModules(layout: Layout): ModuleSystem {
  return byRule((from, module) => layout.first([join(folderOf(from), module)]));
}

/** A leading expansion, as in `"$(dirname "$0")/lib.sh"`, nearly always stands for the script's folder or one above. */
export function shellModules(layout: Layout): ModuleSystem {
  return byRule((from, module) => {
    const path = module.replace(/["']/g, '').replace(/^\$(\(.*\)|\{.*\}|\w+)\//, '');
    return /^[/~]/.test(path) ? undefined : layout.first(upwards(folderOf(from)).map((folder) => join(folder, path)));
  });
}

export function haskellModules(layout: Layout): ModuleSystem {
  return byRule((from, module) => {
    const tail = `${module.replaceAll('.', '/')}.hs`;
    // `App/Data/Map.hs` is the module `App.Data.Map`, not `Data.Map`.
    const fits = (path: string): boolean => !/(^|\/)[A-Z][^/]*\/$/.test(path.slice(0, -tail.length));
    return nearest(layout.endingWith(tail).filter(fits), from);
  });
}

/** `alias Shop.{Cart, Tax}` names a module for each name; `import Shop.Tax, only: […]` names functions. */
export function elixirModules(layout: Layout): ModuleSystem {
  const find = (from: string, module: string): string | undefined => {
    const path = module.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4').toLowerCase();
    const conventional = layout.endingWith(`lib/${path.replaceAll('.', '/')}.ex`);
    return nearest(layout.files.pathsInPackage(module), from) ?? nearest(conventional, from);
  };
  return {
    resolve(from, { module, names }) {
      const nested = names.map(({ name }) => find(from, `${module}.${name}`));
      const isOnlyPrefix = names.length > 0 && names.every(({ name }) => /^[A-Z]/.test(name));
      return isOnlyPrefix ? nested : [find(from, module)];
    },
  };
}

function byRule(find: (from: string, module: string) => string | undefined): ModuleSystem {
  return { resolve: (from, { module }) => [find(from, module)] };
}
