import type { IndexedFile, IndexView } from '@germane/code-index';
import { groupBy, memoize } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { defaultNamesOf } from '../default-names.js';
import { sharedFolders } from '../modules/paths.js';
import { type Entities, type Entity, isTopLevel } from './entities.js';
import { libraryName, named, UNKNOWN, type Usage, type Values } from './values.js';

/** Finds the definitions that a file can name with no import and no shared package. */
export class GlobalNames {
  private namesByLowerCase?: ReadonlyMap<string, readonly string[]>;

  constructor(
    private readonly view: IndexView,
    private readonly entities: Entities,
  ) {}

  /** No manifest is read to tell which files are built together, so the nearest definitions are taken. */
  sharedWith(file: IndexedFile, name: string): Entity[] {
    const { filesShareNames, partsShareNames } = recordOf(file.language);
    const isPart = partsShareNames && file.package !== undefined;
    if (!filesShareNames && !isPart) return [];
    const isVisible = (one: Entity): boolean => isTopLevel(one) && (one.exported || isPart === true);
    return nearestTo(file, this.entities.everywhere(name, file).filter(isVisible));
  }

  /** A template can name the components that an app has registered, and props and options that no script binds. */
  inComponent(file: IndexedFile, name: string): Values {
    if (!/^\p{Lu}/u.test(name)) return UNKNOWN;
    const components = this.entities.everywhere('default', file, (other) => this.tagsOf(other).includes(name));
    return components.length > 0 ? named(nearestTo(file, components)) : [libraryName(name)];
  }

  /** In SQL, a name is in doubt where it may be a column of any table, or where two schemas have it. */
  inAnyCase(file: IndexedFile, name: string, usage: Usage): Values {
    this.namesByLowerCase ??= groupBy(this.view.symbolNames(), (one) => one.toLowerCase());
    const spellings = this.namesByLowerCase.get(name.toLowerCase()) ?? [];
    const all = spellings.flatMap((spelling) => this.entities.everywhere(spelling, file));
    if (all.length === 0) return [libraryName(name)];
    const objects = all.filter(({ kind }) => kind !== 'field');
    const schemas = new Set(objects.flatMap(({ container }) => container?.toLowerCase() ?? []));
    const mayBeColumn = usage.kind === 'value' && objects.length < all.length;
    return objects.length > 0 && !mayBeColumn && schemas.size < 2 ? named(objects) : UNKNOWN;
  }

  private readonly tagsOf = memoize(({ path, language }: IndexedFile): string[] =>
    recordOf(language).isComponent ? defaultNamesOf(path) : [],
  );
}

function nearestTo(file: IndexedFile, all: readonly Entity[]): Entity[] {
  const most = Math.max(...all.map((one) => sharedFolders(one.file, file)));
  return all.filter((one) => sharedFolders(one.file, file) === most);
}
